import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { byMonomial, rowsOf, sumAt } from '../../../packages/explain/test/helpers.ts';
import { scratch } from '../../../tools/scratch.ts';
import { json, polynet } from './polynet.ts';

const csv = (rows) =>
  [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => `${cells.join()}\n`).join('');

const people = rowsOf(200, {
  age: (u, z) => (u < 0.15 ? null : Math.round(400 + 100 * z) / 10),
  town: (u) => (u < 0.5 ? 'Ayr' : u < 0.8 ? 'Bude' : 'Cork'),
  year: (u) => 1995 + Math.floor(25 * u),
  label: (_, z, { age, town }) =>
    ((age ?? 30) - 40) / 5 + (town === 'Bude' ? 2 : -1) + z > 0 ? 'yes' : 'no',
});
const law = [
  { coefficient: 12, powers: {} },
  { coefficient: 0.04, powers: { dose: 1, mass: 1 } },
  { coefficient: -3e-5, powers: { mass: 1, income: 1, dose: 2 } },
];
const trials = rowsOf(600, {
  dose: (u) => 0.01 * u,
  mass: (u) => 4e4 + 4e4 * u,
  income: (u, z) => (u < 0.005 ? 9e6 : 3e4 * Math.exp(z / 2)),
  year: (u) => 1995 + Math.floor(25 * u),
  y: (_, z, row) => sumAt(law, row) + 0.05 * z,
});
const home = scratch({ 'people.csv': csv(people), 'law.csv': csv(trials) });
const QUICK = '--dataset people.csv --recipe tuned --epochs 40 --learning-rate 0.01 --width 8 --engine cpu';
beforeAll(() =>
  Promise.all([
    json(home, `train ${QUICK} --degree 3 --out people`),
    json(home, `train ${QUICK} --model mlp --degree 1 --out mlp`),
  ]),
);

test("the terms give predict's log-odds on raw rows with gaps and categories", async () => {
  const [found, { predictions, classes }] = await Promise.all([
    json(home, 'explain people --row 8'),
    json(home, 'predict people people.csv'),
  ]);
  const logOdds = predictions.map(({ probabilities: [no, yes] }) => Math.log(yes / no));
  expect(found.equations).toMatchObject([{ output: classes[1], kind: 'log-odds', complete: true }]);
  expect(found.references).toEqual(['town=Ayr']);
  for (const [i, { age, town, year }] of people.entries()) {
    const levels = { 'town=Bude': Number(town === 'Bude'), 'town=Cork': Number(town === 'Cork') };
    const row = { age, year, 'age is missing': Number(age === null), ...levels };
    expect(sumAt(found.terms, row)).toBeCloseTo(logOdds[i], 3);
  }
  expect(found.row).toMatchObject([
    { value: expect.closeTo(logOdds[6], 4), remainder: expect.closeTo(0, 4) },
  ]);
  expect(Object.keys(found.importance).at(-1)).toBe('year');
});

test('prints the leading terms, writes LaTeX, and replaces no file unasked', async () => {
  const { stdout } = await polynet(home, 'explain people --terms 4 --latex terms.tex');
  expect(stdout).toMatch(/^log-odds\(yes\) = /);
  expect(stdout).toMatch(/·\(age − \d+\) +│ \d+\.\d\d%/);
  expect(stdout).toMatch(/\+ … \(\d+ more\) +│.*│ 100\.00%/);
  expect(readFileSync(join(home, 'terms.tex'), 'utf8').match(/&/g)).toHaveLength(5);
  const [again, data] = await Promise.all([
    polynet(home, 'explain people --latex terms.tex'),
    polynet(home, 'explain people --latex people.csv --overwrite'),
  ]);
  expect(again).toMatchObject({ code: 1, stderr: expect.stringContaining('--overwrite') });
  expect([data.code, readFileSync(join(home, 'people.csv'), 'utf8')]).toEqual([1, csv(people)]);
});

test('a planted law comes back from a trained run, far outliers and all', async () => {
  await json(home, 'train --dataset law.csv --task regression --label-column y --recipe tuned --out law');
  const [whole, found] = await Promise.all([json(home, 'explain law'), json(home, 'explain law --sparse')]);
  expect([Object.keys(whole.softened), found.softened]).toEqual([['income'], {}]);
  const ratios = Object.entries(byMonomial(found.terms)).map(([key, value]) => value / byMonomial(law)[key]);
  expect(ratios).toEqual(law.map(() => expect.closeTo(1, 2)));
  expect(found.equations[0].testScore).toBeLessThan(0.06);
});

test.each([
  ['explain mlp', /no equation of its own.*--sparse/],
  ['explain people --row 202', /--row must be a row of .*people.csv, from 2 to 201/],
  ['explain people --max-terms 3', /--max-terms applies only to a sparse equation/],
])('%s says what is wrong', async (line, text) => {
  expect(await polynet(home, line)).toMatchObject({ code: 1, stderr: expect.stringMatching(text) });
});
