import { join } from 'node:path';
import { planStudy, readResults } from '@polynet/experiments';
import { keyTables, overviewOf, renderReport, runsCsv } from '@polynet/report';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { amend, fabricate, fabricateRegression } from './results.ts';

const tablesOf = (results) =>
  Object.fromEntries(
    keyTables(results).map(({ title, head, rows }) => [title, [head, ...rows].map((row) => row.join('|'))]),
  );

test("a regression's tables are in its units, beside the baseline, and over its folds", async () => {
  const results = await readResults((await fabricateRegression()).folder);
  expect(tablesOf(results)).toEqual({
    'Final RMSE (units of mass)': [
      'degree|parameters|seeds|test|mean baseline|training',
      expect.stringMatching(/^1\|\d+\|2\|0.001300 ± 0.000141\|0.005000\|0.001000$/),
      expect.stringMatching(/^2\|\d+\|2\|overflow\|/),
    ],
    'Other test scores': ['degree|R²|baseline R²', '1|0.9000|-0.0100', '2|0.9000|-0.0100'],
    'Cross-validation': [
      'degree|folds|RMSE (units of mass)',
      '1|3 of 4|2.000 ± 1.000',
      '2|3 of 4|2.000 ± 1.000',
    ],
    'Movement under attack (units of mass)': expect.arrayContaining([
      'degree 1|0|7.000',
      '… certified|–|8.000',
    ]),
    'RMSE under attack (units of mass)': expect.arrayContaining(['degree 1|1.000|9.000']),
  });
  expect(runsCsv(results)).toContain('testRmse over folds,movement under PGD at 0.1,RMSE under PGD at 0.1');
});

test('a section with both tasks has the tables of each, with its cases named', async () => {
  const { results } = await fabricateRegression();
  const { dataset } = results.manifest.jobs[0].settings;
  const cases = [{ label: 'digits' }, { label: 'masses', dataset, labelColumn: 'mass', task: 'regression' }];
  const tables = keyTables((await fabricate({ cases }, () => 0.5)).results);
  expect(tables.map(({ title, rows }) => [title, rows[0][0]])).toEqual([
    ['Final accuracy (%)', 'digits'],
    ['Final RMSE (units of mass)', 'masses'],
  ]);
});

/** A study of three degrees and two seeds, whose test accuracies are 91.1%, 92.2% and 93.3%. `scores` gives validation's. */
async function selecting(select, scores) {
  const study = {
    select,
    base: { epochs: 1 },
    grid: { degree: [1, 2, 3], seed: [0, 1] },
    attacks: [{ attack: 'fgsm' }],
  };
  const at = ({ degree, seed }) => scores[degree - 1][seed];
  const { folder } = await fabricate(
    study,
    (settings) => at(settings) && 0.9 + 0.011 * settings.degree,
    () => 1,
  );
  amend(folder, 'run', ({ settings, metrics }) => {
    if (!metrics) return {};
    const [validationAccuracy, validationLogLoss = 1] = [at(settings)].flat();
    const own = { ...metrics, auc: metrics.testAccuracy };
    return {
      metrics: { ...own, validationAccuracy, validationLogLoss },
      crossValidation: { folds: [own], mean: own },
    };
  });
  return readResults(folder);
}

test('only the selected setting has a test score anywhere in a report', async () => {
  const results = await selecting(true, [
    [0.8, 0.5],
    [0.7, 0.7],
    [0.6, 0.6],
  ]);
  const [{ best, text }] = overviewOf(results).selections;
  expect([best.values, best.metrics.testAccuracy]).toEqual([{ degree: 2 }, 0.922]);
  expect(text).toContain('validation accuracy of 70.00%. Its test accuracy is 92.20');
  const page = renderReport(results);
  const figures = page.slice(page.indexOf('<body>'), page.lastIndexOf('<script>'));
  for (const shown of [figures, JSON.stringify(results)]) {
    expect(shown).toMatch(/92\.2|0\.922/);
    expect(shown.match(/91\.1|93\.3|0\.911|0\.933/g)).toBeNull();
  }
});

test.each([
  [
    'the lowest log-loss',
    'logLoss',
    [
      [
        [0.9, 2],
        [0.9, 2],
      ],
      [
        [0.8, 3],
        [0.8, 3],
      ],
      [
        [0.7, 1],
        [0.7, 1],
      ],
    ],
    3,
  ],
  [
    'log-loss in a tie',
    true,
    [
      [
        [0.1, 2],
        [0.5, 2],
      ],
      [
        [0.2, 1],
        [0.4, 1],
      ],
      [0.1, 0.1],
    ],
    2,
  ],
  [
    'no setting that diverged',
    true,
    [
      [0.9, undefined],
      [undefined, undefined],
      [0.5, 0.5],
    ],
    3,
  ],
  ['nothing if all diverged', true, [[], [], []], undefined],
])('selects %s', async (_, select, scores, degree) => {
  expect(overviewOf(await selecting(select, scores)).selections[0].best?.values.degree).toBe(degree);
});

test.each([
  [{ grid: { validation: [0.1, 0.2] } }, 'differ in validation'],
  [{ grid: { trainLimit: [100, 200] } }, 'differ in trainLimit'],
  [{ grid: { trainSnr: ['none', 5] } }, 'differ in trainSnr'],
  [{ select: 'rmse' }, 'must be true or accuracy or logLoss'],
  [{ include: [{ study: 'demo' }] }, "applies to this file's own grid"],
])('select with %j is refused', async (more, message) => {
  const folder = scratch({ 'study.json': JSON.stringify({ select: true, ...more }) });
  await expect(planStudy(join(folder, 'study.json'))).rejects.toThrow(message);
});
