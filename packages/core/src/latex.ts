import { Transform } from 'unicode2latex';

const GREEK = 'αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ';

/** The characters that LaTeX sets without any package, once they are spelt as commands. */
const PLAIN = new RegExp(
  `^(?:[ -~ßæøœłÆØŒŁ${GREEK}±×≤≥−–—…°µ·²³¹⁻∞→‘’“”]|[a-zA-Z][\\u0300-\\u0304\\u0308\\u030a-\\u030c\\u0327])$`,
);

let transform: Transform | undefined;

/** `text` as LaTeX that compiles, and that shows it as text. */
export function latexText(text: string): string {
  // At the start of a row, [ and * would belong to the line break before it.
  transform ??= new Transform('bibtex', {
    math: `${GREEK}±×`,
    charmap: { '[': { text: '{[}' }, '*': { text: '{*}' }, '−': { math: '-' } },
  });
  const characters = text.replace(/\s+/g, ' ').replace(/\p{C}/gu, '').normalize('NFC');
  // pdfLaTeX stops at any other character, so it gets the code point.
  const marked = [...characters].map((each) =>
    PLAIN.test(each.normalize('NFD'))
      ? each
      : `\0{\\ifdefined\\Umathchar ${each}\\else U+${each.codePointAt(0)?.toString(16).toUpperCase()}\\fi}\0`,
  );
  return marked
    .join('')
    .split('\0')
    .map((part, i) => (i % 2 === 0 ? transform?.tolatex(part) : part))
    .join('');
}
