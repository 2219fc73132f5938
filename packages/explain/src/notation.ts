// Writes equations as text and as LaTeX.
import { latexText } from '@polynet/core/latex';
import type { Equation, EquationTerm, Explanation, Powers } from './explanation.ts';

/** How much of an equation to write. */
export interface NotationOptions {
  /** The most terms to write. Dots stand for the rest. The default is all. */
  readonly terms?: number;
}

/** The symbols of one way to write an equation. */
interface Notation {
  word(word: string): string;
  name(name: string): string;
  indicator(name: string): string;
  number(text: string): string;
  power(power: number): string;
  readonly times: string;
  readonly minus: string;
  readonly dots: string;
}

const TEXT: Notation = {
  word: (word) => word,
  name: (name) => (/^[\p{L}_][\p{L}\p{Nd}_.]*$/u.test(name) ? name : JSON.stringify(name)),
  indicator: (name) => `[${name}]`,
  number: (text) => text,
  power: (power) => [...`${power}`].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join(''),
  times: '·',
  minus: '−',
  dots: '…',
};

const LATEX: Notation = {
  word: (word) => `\\text{${word}}`,
  name: (name) => `\\text{${latexText(name)}}`,
  indicator: (name) => `[${LATEX.name(name)}]`,
  number: (text) => text.replace(/e(-?\d+)/, ' \\times 10^{$1}'),
  power: (power) => `^{${power}}`,
  times: ' \\cdot ',
  minus: '-',
  dots: '\\cdots',
};

/** The size of `value`, to `digits` significant digits or in full. */
function magnitude(notation: Notation, value: number, digits?: number): string {
  const size = Number(Math.abs(value).toPrecision(digits));
  const [plain, scientific] = [`${size}`, size.toExponential().replace('+', '')];
  return notation.number(scientific.length < plain.length - 2 || plain.includes('e') ? scientific : plain);
}

function applied(notation: Notation, operation: string, name: string): string {
  return `${notation.word(operation)}(${notation.name(name)})`;
}

function factorsOf(
  notation: Notation,
  { centre, indicators, softened }: Explanation,
  powers: Powers,
): string[] {
  return Object.entries(powers).map(([name, power]) => {
    if (indicators.includes(name)) return notation.indicator(name);
    const shift = Object.hasOwn(centre, name) ? centre[name] : 0;
    const value = Object.hasOwn(softened, name) ? applied(notation, 'soft', name) : notation.name(name);
    const base = shift
      ? `(${value} ${shift < 0 ? '+' : notation.minus} ${magnitude(notation, shift)})`
      : value;
    return power === 1 ? base : `${base}${notation.power(power)}`;
  });
}

function signedTerm(
  notation: Notation,
  found: Explanation,
  { centred, digits, powers }: EquationTerm,
): string {
  const factors = [magnitude(notation, centred, digits), ...factorsOf(notation, found, powers)];
  return `${centred < 0 ? notation.minus : '+'} ${factors.join(notation.times)}`;
}

/** The terms of `equation` that are written. Those that only its raw form has are not. */
export function writtenTerms({ terms }: Explanation, { output }: Equation): EquationTerm[] {
  return terms.filter((term) => term.output === output).filter(({ centred }, k) => k === 0 || centred !== 0);
}

/** The left side of an equation, and its terms with their signs. */
function sidesOf(
  notation: Notation,
  found: Explanation,
  equation: Equation,
  { terms: most = Infinity }: NotationOptions,
): { left: string; right: string[] } {
  const { output, kind, complete } = equation;
  const terms = writtenTerms(found, equation);
  const right = terms.slice(0, most).map((term) => signedTerm(notation, found, term));
  if (!complete || terms.length > most) right.push(`+ ${notation.dots}`);
  right[0] = `${right[0][0] === '+' ? '' : notation.minus}${right[0].slice(2)}`;
  return { left: kind === 'target' ? notation.name(output) : applied(notation, kind, output), right };
}

/** The variables of a term as text, such as `(year − 2010)²·[island=Dream]`. The constant's are empty. */
export function productText(found: Explanation, powers: Powers): string {
  return factorsOf(TEXT, found, powers).join(TEXT.times);
}

/** A term as text with its sign, such as `− 0.25·mass·speed²`, rounded no more than its equation allows. */
export function termText(found: Explanation, term: EquationTerm): string {
  return signedTerm(TEXT, found, term);
}

/** One of the equations of `found` as a line of text. */
export function equationText(found: Explanation, equation: Equation, options: NotationOptions = {}): string {
  const { left, right } = sidesOf(TEXT, found, equation, options);
  return `${left} = ${right.join(' ')}`;
}

/** The equations of `found` as LaTeX, with a term on each line. It needs the amsmath package. */
export function latexOf(found: Explanation, options: NotationOptions = {}): string {
  const blocks = found.equations.map((equation) => {
    const { left, right } = sidesOf(LATEX, found, equation, options);
    return `\\begin{align*}\n  ${left} ={}& ${right.join(' \\\\\n  &{} ')}\n\\end{align*}\n`;
  });
  return `{\\allowdisplaybreaks\n${blocks.join('')}}\n`;
}
