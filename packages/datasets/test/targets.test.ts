// Real-valued targets, other splits and folds.
import { join } from 'node:path';
import { Random } from '@polynet/core/random';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import {
  batched,
  encodeNpz,
  fingerprint,
  head,
  loadDataset,
  loadExamples,
  loadInputs,
  openDataset,
  sample,
  shapeOf,
  splitValidation,
} from '../src/index.ts';

const xs = Array.from(new Random(0).permutation(100), (i) => i + 0.25);
const rows = xs.map((x) => [x, 1e9 + 2 * x, -x]);
const file = (table, separator = ',') =>
  join(scratch({ 't.csv': table.map((row) => row.join(separator)).join('\n') }), 't.csv');
const formOf = ({ train, preparation, classes }) =>
  JSON.parse(JSON.stringify({ shape: shapeOf(train), preparation, classes }));
const hashOf = ({ train, test: held }) => fingerprint(train, held);
const xsOf = ({ inputs }, { preparation: { scaling } }) =>
  Array.from(inputs.data, (u) => Math.round(4 * (scaling.low[0] + scaling.range[0] * u)) / 4);
const path = file([['x', 'up', 'down'], ...rows]);
const both = await loadDataset(path, { task: 'regression', labelColumn: ['up', 'down'] });

test('targets stay with their rows, to the last digit', async () => {
  expect([both.classes, both.preparation.targets]).toEqual([[], ['up', 'down']]);
  const { train } = both;
  const later = file([['down', 'x', 'up'], ...rows.map(([x, up, down]) => [down, x, up])]);
  const parts = [
    train,
    both.test,
    head(train, 7),
    sample(train, 9, 0),
    ...Object.values(splitValidation(train, 0.25, 0)),
    ...batched(train, { batchSize: 50, seed: 1 }).batches(0),
    await loadExamples(later, formOf(both), { task: 'auto' }),
    await loadExamples(file(rows), formOf(both), { task: 'auto' }),
  ];
  expect(parts.map(({ labels }) => labels.length)).toEqual([80, 20, 7, 9, 60, 20, 50, 30, 100, 100]);
  for (const part of parts)
    expect([...part.labels.data]).toEqual(xsOf(part, both).flatMap((x) => [1e9 + 2 * x, -x]));
  expect((await loadInputs(file([[0.25]]), formOf(both))).inputs.shape).toEqual([1, 1]);
});

test('the same targets come from a list in one string, decimal commas, arrays and the record of a run', async () => {
  const commas = file(
    [['x', 'up', 'down'], ...rows.map((row) => row.map((value) => `${value}`.replace('.', ',')))],
    ';',
  );
  const arrays = await encodeNpz({
    x: { data: Float64Array.from(xs), shape: [100, 1] },
    y: { data: Float64Array.from(rows.flatMap((row) => row.slice(1))), shape: [100, 2] },
  });
  for (const found of [
    await loadDataset(commas, { task: 'auto', labelColumn: 'up,down' }),
    await loadDataset(join(scratch({ 'a.npz': arrays }), 'a.npz'), { task: 'auto' }),
    await loadDataset(path, { recorded: formOf(both) }),
  ])
    expect(hashOf(found)).toBe(hashOf(both));
  const other = file([['x', 'up', 'down'], ...rows.with(3, rows[3].with(2, 7))]);
  expect(hashOf(await loadDataset(other, { task: 'auto', labelColumn: 'up,down' }))).not.toBe(hashOf(both));
});

const labelled = (label, name = 'target') => file([['x', name], ...xs.map((x, i) => [x, label(x, i)])]);

test.each([
  ['measurements', (x) => x / 3, 'target', 'regression'],
  ['measurements named y', (x) => x / 3, 'y', 'regression'],
  ['prices', (x) => 4000 * x, 'target', 'regression'],
  ['a few halves', (_, i) => (i % 3) / 2, 'target', 'classification'],
  ['25 numbered classes', (_, i) => i % 25, 'target', 'classification'],
  ['ages', (_, i) => 20 + (i % 40), 'target', 'a question'],
])('with no task, %s give $3', async (_, label, name, outcome) => {
  const loading = loadDataset(labelled(label, name), { task: 'auto' });
  if (outcome === 'a question') await expect(loading).rejects.toThrow(/Set task to regression/);
  else expect((await loading).classes.length === 0).toBe(outcome === 'regression');
});

test('the task that is given holds', async () => {
  const ages = labelled((_, i) => 20 + (i % 40));
  expect((await loadDataset(ages, { task: 'classification' })).classes).toHaveLength(40);
  expect(Math.min(...(await loadDataset(ages, { task: 'regression' })).train.labels.data)).toBe(20);
});

test.each([
  [() => loadDataset(labelled((x) => x / 3)), /Set task to regression/],
  [() => loadDataset(path, { task: 'regression' }), /It could be x, up, down/],
  [() => loadDataset(path, { labelColumn: ['up', 'down'] }), /several columns of labels/],
  [
    () =>
      loadDataset(
        labelled(() => 2),
        { task: 'regression' },
      ),
    /same in every row/,
  ],
  [
    () =>
      loadDataset(
        labelled((x, i) => (i === 5 ? 'high' : x)),
        { task: 'auto' },
      ),
    /row 7, column target: "high"/,
  ],
  [() => loadDataset('fashion-mnist-small', { task: 'regression' }), /has classes/],
  [() => loadExamples(path, formOf(both)), /trained for regression/],
])('what cannot be regression is refused (%#)', async (load, message) => {
  await expect(load()).rejects.toThrow(message);
});

test('rows without a target are left out', async () => {
  const gappy = file([['x', 'up', 'down'], [500, 1, ''], ...rows, [600, 'NA', 2]]);
  const found = await loadDataset(gappy, { task: 'regression', labelColumn: ['up', 'down'] });
  expect(hashOf(found)).toBe(hashOf(both));
  expect(found.notes.join()).toMatch(/rows without a target are left out: 2, 103/);
});

test('splitSeed picks other rows, in the same proportions', async () => {
  const classes = labelled((_, i) => Number(i < 30));
  const [usual, zero, other] = await Promise.all(
    [undefined, 0, 1].map((splitSeed) => loadDataset(classes, { splitSeed })),
  );
  expect(hashOf(zero)).toBe(hashOf(usual));
  expect(xsOf(other.test, other).sort()).not.toEqual(xsOf(usual.test, usual).sort());
  expect(other.test.labels.filter(Boolean)).toHaveLength(6);
});

test.each(['all', 'training'])(
  'folds divide %s rows by class, each scaled by its own training rows',
  async (within) => {
    const opened = await openDataset(labelled((_, i) => Number(i < 25)));
    const whole = await opened.split();
    const folds = await Promise.all([0, 1, 2, 3, 4].map((i) => opened.fold(i, 5, { within })));
    const expected = (within === 'all' ? [...xs] : xsOf(whole.train, whole)).sort();
    expect(folds.flatMap((fold) => xsOf(fold.test, fold)).sort()).toEqual(expected);
    for (const fold of folds) {
      expect([...xsOf(fold.train, fold), ...xsOf(fold.test, fold)].sort()).toEqual(expected);
      expect(fold.test.labels.filter(Boolean)).toHaveLength(expected.length / 20);
      expect([Math.min(...fold.train.inputs.data), Math.max(...fold.train.inputs.data)]).toEqual([0, 1]);
    }
    await expect(opened.fold(0, 101)).rejects.toThrow(/number of folds/);
  },
);
