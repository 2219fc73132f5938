import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { needs } from '../../../tools/optional.ts';
import { scratch } from '../../../tools/scratch.ts';
import { latexText } from '../src/latex.ts';

test('commands stay text, and control characters go', () => {
  expect(latexText('a\u0007b\u001b 50% \\input{x}\nε')).toBe(
    'ab 50\\% \\textbackslash input\\textbraceleft x\\textbraceright{} $\\varepsilon$',
  );
});

test.runIf(needs('LaTeX', spawnSync('pdflatex', ['--version']).status === 0, 'They need pdflatex.'))(
  'any character compiles at the start of a row',
  () => {
    const codes = [
      ...Array(0x500).keys(),
      ...Array.from({ length: 0x300 }, (_, i) => 0x2000 + i),
      0x4e2d,
      0x1f600,
      0xd800,
    ];
    const lines = codes.map(
      (code) => `\\begin{tabular}{l}a\\\\ ${latexText(`${String.fromCodePoint(code)}a]`)}\\end{tabular}\n`,
    );
    const cwd = scratch({
      'all.tex': `\\documentclass{article}\\begin{document}\n${lines.join('\n')}\\end{document}`,
    });
    const { status, stdout } = spawnSync('pdflatex', ['-interaction=nonstopmode', 'all.tex'], {
      cwd,
      encoding: 'utf8',
    });
    expect([status, stdout.match(/^(!|l\.\d).*/gm)]).toEqual([0, null]);
  },
);
