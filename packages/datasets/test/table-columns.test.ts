// Categories, empty cells, far values and free text.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Random } from '@polynet/core/random';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import {
  columnValue,
  describeInputs,
  encodeNpz,
  fingerprint,
  identityOf,
  loadDataset,
  loadExamples,
  loadInputs,
  outsideRange,
  prepareRows,
  shapeOf,
} from '../src/index.ts';

const random = new Random(3);
const header = ['size', 'colour', 'label'];
const rows = Array.from({ length: 120 }, (_, i) => [
  (10 + 5 * random.uniform()).toFixed(2),
  ['red', 'red', 'red', 'green', 'green', 'blue'][i % 6],
  i < 60 ? 'ash' : 'oak',
]);
const text = (table) => table.map((row) => row.join()).join('\n');
const file = (table) => join(scratch({ 't.csv': text(table) }), 't.csv');
const folder = (train, held) => scratch({ 'train.csv': text(train), 'test.csv': text(held) });
const formOf = ({ train, preparation, classes }) =>
  JSON.parse(JSON.stringify({ shape: shapeOf(train), preparation, classes }));
const namesOf = (dataset) => describeInputs(formOf(dataset)).map(({ name }) => name);
const hashOf = ({ train, test: held }) => fingerprint(train, held);
const edited = (row, column, cell) => [header, ...rows.with(row, rows[row].with(column, cell))];
const withColumn = (name, cell) => file([[name, ...header], ...rows.map((row, i) => [cell(i), ...row])]);
const clean = await loadDataset(file([header, ...rows]));

describe('categories and empty cells', async () => {
  const train = [header, [1, 'red', 'a'], [3, 'red', 'b'], [9, 'blue', 'a'], ['', '', 'b'], [2, 'red', 'a']];
  const held = [header, [5, 'blue', 'a'], ['n/a', 'pink', 'b'], [17, 'NA', 'a'], [1, 'BLUE', 'b']];
  const found = await loadDataset(folder(train, held));
  const form = formOf(found);
  const expected = [
    [0.5, 0, 0, 1],
    [1.5 / 8, 1, 0, 0],
    [2, 0, 1, 0],
    [0, 0, 0, 1],
  ];

  test('are learnt from the training rows alone, and an unseen level is the commonest', async () => {
    expect(namesOf(found)).toEqual(['size', 'size=missing', 'colour=missing', 'colour=blue']);
    expect(describeInputs(form).map(({ movable }) => movable)).toEqual([true, false, false, false]);
    const { inputs, notes } = await loadInputs(file(held), form);
    expect(inputs).toBeAllClose(expected);
    expect(notes.join()).toMatch(/colour: "pink" did not occur in training, .* commonest level, "red"/);
    expect((await loadDataset(folder(train, train))).preparation).toEqual(found.preparation);
  });

  test('are the same without a header, in records, and by the record of a run', async () => {
    expect((await loadInputs(file(held.slice(1)), form)).inputs).toBeAllClose(expected);
    const records = [
      { colour: 'blue', size: 5, note: 'x' },
      { colour: 'pink', size: null },
      [17, undefined],
      ['1', 'Blue'],
    ];
    expect(prepareRows(form, records)).toBeAllClose(expected);
    expect(() => prepareRows(form, [['big', 'red']])).toThrow(/"big" for size/);
    expect(hashOf(await loadDataset(folder(train, held), { recorded: form }))).toBe(hashOf(found));
  });

  test.each([
    [
      [
        ['colour', 'size'],
        ['blue', ''],
      ],
      [1.5 / 8, 1, 0, 1],
    ],
    [[['', 'blue']], [1.5 / 8, 1, 0, 1]],
    [[[5, '']], [0.5, 0, 1, 0]],
  ])('the one row %j is read', async (table, inputs) => {
    expect((await loadInputs(file(table), form)).inputs).toBeAllClose([inputs]);
  });

  test('a row outside the training range is told', () => {
    expect(expected.map((row) => outsideRange(describeInputs(form), row))).toEqual([[], [], ['size'], []]);
  });

  test('the names of levels are part of the identity, and a plain table has the one it always had', async () => {
    const renamed = await loadDataset(file([header, ...rows.map((row) => row.with(1, `${row[1]}ish`))]));
    expect(hashOf(renamed)).toBe(hashOf(clean));
    expect(identityOf(renamed)).not.toEqual(identityOf(clean));
    const plain = await loadDataset(file([header, ...rows]), { ignoreColumns: ['colour'] });
    expect(identityOf(plain)).toEqual([['ash', 'oak'], plain.preparation.scaling, ['size']]);
  });
});

test('the penguins load whole', async () => {
  const found = await loadDataset(fileURLToPath(new URL('fixtures/penguins', import.meta.url)));
  expect([found.train.labels.length, found.test.labels.length]).toEqual([240, 104]);
  const { 0: island, 4: mass, 5: sex } = found.preparation.features;
  expect([island.levels, sex.levels]).toEqual([
    ['Biscoe', 'Dream', 'Torgersen'],
    ['male', 'female', null],
  ]);
  expect(mass).toMatchObject({ gaps: true });
});

test.each([true, false])('a table of categories alone loads (header: %s)', async (named) => {
  const body = rows.map(([, colour, label], i) => [colour, 'xy'[(i >> 2) % 2], label]);
  const found = await loadDataset(file(named ? [['colour', 'axis', 'kind'], ...body] : body), {
    labelColumn: '3',
  });
  expect(found.train.labels.length + found.test.labels.length).toBe(120);
  expect(shapeOf(found.train)).toEqual([3]);
});

test.each(['', 'n/a', '?', 'NA', 'NaN', '-', 'None', '#N/A'])(
  '%j among numbers is an empty cell, in the first row too',
  async (cell) => {
    const table = edited(0, 0, cell);
    const found = await loadDataset(file(table));
    expect(namesOf(found).filter((name) => !name.includes('missing'))).toEqual(namesOf(clean));
    expect(hashOf(await loadDataset(file(table.slice(1)), { labelColumn: '3' }))).toBe(hashOf(found));
  },
);

test.each([
  [edited(70, 0, '12 kg'), /row 72, column size: "12 kg" is not a number/],
  [[header, ...rows.map((row, i) => row.with(0, i % 4 ? i % 40 : `about ${i % 48}`))], /"about 0" is not/],
  [edited(70, 0, '1o.5'), /row 72, column size: "1o.5" is not a number/],
  [
    [header, ...rows.map((row) => row.with(0, `${row[0]} kg`))],
    /row 2, column size: ".* kg" is not a number/,
  ],
  [[header, ...rows.map((row) => row.with(0, `$${row[0]}`))], /row 2, column size: .* is not a number/],
  [[header, ...rows.map((row, i) => (i % 4 ? row.with(0, 'unknown') : row))], /"unknown" is not a number/],
  [
    [header, ...rows.map((row, i) => row.with(0, ['1', '2', '3+'][i % 3]))],
    /"3\+" is not .* categoryColumns/,
  ],
])('words among numbers make no categories (%#)', async (table, message) => {
  await expect(loadDataset(file(table))).rejects.toThrow(message);
});

test.each([
  ['name', (i) => `Person ${i}`, 'is free text or an identifier'],
  ['ticket', (i) => (i % 4 ? 10_000 + 7 * i : `PC ${i}`), 'is free text or an identifier'],
  ['patient_id', (i) => `P${i >> 2}`, 'is free text or an identifier'],
  ['day', (i) => `2024-03-${10 + (i % 9)}`, 'holds dates or times'],
  ['remark', () => '', 'is empty'],
])('the column %s is named and left out', async (name, cell, why) => {
  const found = await loadDataset(withColumn(name, cell));
  expect(hashOf(found)).toBe(hashOf(clean));
  expect(found.notes.join()).toContain(`column ${name} ${why}, and is left out`);
});

test('numeric codes are categories by name, and NA among codes is one', async () => {
  const coded = await loadDataset(
    withColumn('zone', (i) => ['7', '7.0', '30'][i % 3]),
    { categoryColumns: ['zone'] },
  );
  expect(coded.preparation.features[0].levels).toEqual(['7', '30']);
  const regions = await loadDataset(withColumn('region', (i) => ['EU', 'EU', 'NA'][i % 3]));
  expect(namesOf(regions)[0]).toBe('region=NA');
});

test('a column that starts far down is judged by its own cells', async () => {
  const many = Array.from({ length: 20_000 }, (_, i) => [(i % 7) / 2, i < 19_000 ? '' : 'xy'[i % 2], i % 2]);
  expect(namesOf(await loadDataset(file([header, ...many]))).sort()).toEqual([
    'colour=x',
    'colour=y',
    'size',
  ]);
});

test('levels beyond the commonest hundred, and unseen ones, are one input', async () => {
  const many = Array.from({ length: 1500 }, (_, i) => [i / 8, `town${i % 150}`, i % 2]);
  const form = formOf(await loadDataset(file([header, ...many])));
  expect(form.shape).toEqual([101]);
  expect([...prepareRows(form, [[1, 'nowhere']]).data.subarray(1)]).toEqual([...new Array(99).fill(0), 1]);
});

describe('far values', () => {
  const load = (values) => {
    const table = [['x', 'label'], ...Array.from(values, (value, i) => [value, i % 2])];
    return loadDataset(folder(table, table));
  };
  const draws = (seed, count, shape) =>
    Array.from(new Random(seed).fillNormal(new Float32Array(count)), shape);
  /** The part of the inputs' range that the middle half of the rows takes. */
  const spreadOf = ({ train }) => {
    const sorted = train.inputs.data.toSorted();
    return (sorted[(3 * sorted.length) >> 2] - sorted[sorted.length >> 2]) / (sorted.at(-1) - sorted[0]);
  };

  test('one outlier of any size leaves the other rows scaled as they were', () =>
    fc.assert(
      fc.asyncProperty(
        fc.nat(),
        fc.integer({ min: 2, max: 300 }),
        fc.boolean(),
        async (seed, power, isLow) => {
          const bulk = draws(seed, 100, (z) => z);
          const found = await load([...bulk, (isLow ? -1 : 1) * 10 ** power]);
          expect(found.preparation.scaling).toEqual((await load(bulk)).preparation.scaling);
          expect(Math.max(...found.train.inputs.data.map((x) => Math.abs(x - 0.5)))).toBeLessThanOrEqual(
            0.75,
          );
        },
      ),
      { numRuns: 10, seed: 1 },
    ));

  test.each([2, 3])('a log-normal column of deviation %d keeps its spread, and its values', async (sigma) => {
    const values = draws(0, 1000, (z) => Math.exp(sigma * z));
    const found = await load(values);
    expect(spreadOf(found)).toBeGreaterThan(0.1);
    const inputs = describeInputs(formOf(found));
    const prepared = [...found.train.inputs.data.toSorted()];
    expect(prepared.filter((x) => x <= 1).length).toBeGreaterThanOrEqual(899);
    expect(prepared.map((x) => columnValue(inputs[0], x))).toBeAllClose(
      values.toSorted((a, b) => a - b),
      { rtol: 1e-3 },
    );
    expect(prepared.flatMap((x) => outsideRange(inputs, [x]))).toEqual([]);
  });

  test.each([
    ['normal', (z) => z],
    ['skewed', (z) => z * z],
    ['mostly zero', (z) => Math.max(0, z - 1.5)],
    ['rarely one', (z) => Number(z > 2.5)],
  ])('a %s column runs from 0 to 1', async (_, shape) => {
    const values = draws(0, 2000, shape);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    expect((await load(values)).preparation.scaling).toEqual({ low: [low], range: [high - low] });
  });

  test('a run that scaled by the extremes opens so again', async () => {
    const path = file([['x', 'label'], ...draws(0, 100, (z, i) => [i % 50 ? z : 1e6, i % 2])]);
    const recorded = { shape: [1], classes: ['0', '1'], preparation: { roles: 'fl', labelColumn: 'label' } };
    expect((await loadDataset(path, { recorded })).preparation.scaling.range[0]).toBeGreaterThan(1e6);
  });
});

test.each([
  [[['1500', '', 'Total']], /row 122 is taken for a total/],
  [
    [
      ['1500', 'Total', 'oak'],
      ['12.5', 'Mean', 'oak'],
    ],
    /row 123 is taken for a total/,
  ],
  [[['', '', 'Source: our survey']], /row 122 is taken for a total or a remark/],
  [
    [
      ['12.5', 'red', ''],
      ['12.5', 'red', 'NA'],
    ],
    /rows without a label are left out: 122, 123/,
  ],
])('the last rows %j are no examples', async (last, note) => {
  const path = file([header, ...rows, ...last]);
  const found = await loadDataset(path);
  expect([found.classes, hashOf(found)]).toEqual([clean.classes, hashOf(clean)]);
  expect(found.notes.join()).toMatch(note);
  expect(hashOf(await loadDataset(path, { recorded: formOf(found) }))).toBe(hashOf(clean));
  expect((await loadExamples(path, formOf(clean))).labels).toHaveLength(120);
});

test('a level that is called Average is no total', async () => {
  const found = await loadDataset(withColumn('grade', (i) => (i % 2 ? 'Average' : 'Good')));
  expect(found.train.labels.length + found.test.labels.length).toBe(120);
  const later = file([
    ['grade', 'size', 'colour'],
    ['Good', 11, 'red'],
    ['Average', 11, 'red'],
  ]);
  expect((await loadInputs(later, formOf(found))).sources).toHaveLength(2);
});

test('a counter in an array is asked about, and later arrays may have it or not', async () => {
  const array = (table) => ({
    data: Float64Array.from(table.flat()),
    shape: [table.length, table[0].length],
  });
  const npz = async (arrays) => join(scratch({ 'a.npz': await encodeNpz(arrays) }), 'a.npz');
  const y = array(rows.map(([, , label]) => [Number(label === 'oak')]));
  const path = await npz({ x: array(rows.map(([size], i) => [i, size])), y });
  await expect(loadDataset(path)).rejects.toThrow(/column 1 looks like a row number/);
  expect(shapeOf((await loadDataset(path, { keepColumns: ['1'] })).train)).toEqual([2]);
  const found = await loadDataset(path, { ignoreColumns: ['1'] });
  const without = await npz({ x: array(rows.map(([size]) => [size])), y });
  expect(hashOf(found)).toBe(hashOf(await loadDataset(without)));
  expect((await loadInputs(path, formOf(found))).inputs).toEqual(
    (await loadInputs(without, formOf(found))).inputs,
  );
});

test("a run that took named pixels in the file's order still does", async () => {
  const order = [...new Random(0).permutation(256)];
  const path = file([
    ['label', ...order.map((i) => `pixel${i}`)],
    [1, ...order],
  ]);
  const preparation = { labelColumn: 'label', roles: `l${'f'.repeat(256)}`, white: 255 };
  const { inputs, notes } = await loadInputs(path, { shape: [16, 16, 1], classes: ['0', '1'], preparation });
  expect([...inputs.data]).toEqual(order);
  expect(notes.join()).toMatch(/in the file's order/);
});

test('a level is one however it is typed, but short codes keep their case', async () => {
  const slips = rows.map((row, i) => row.with(1, { 0: 'Red', 1: 'red.', 2: 'ｒｅｄ' }[i] ?? row[1]));
  expect(hashOf(await loadDataset(file([header, ...slips])))).toBe(hashOf(clean));
  const coded = await loadDataset(withColumn('gene', (i) => 'aA'[i % 2]));
  expect(coded.preparation.features[0].levels.toSorted()).toEqual(['A', 'a']);
});

test('decimals are read to the last bit', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.stringMatching(/^-?\d{1,9}\.\d{4,12}$/), { minLength: 30, maxLength: 60 }),
      async (cells) => {
        const table = [['x', 'target'], ...[0.5, ...cells].map((cell, i) => [i / 2, cell])];
        const { train } = await loadDataset(folder(table, table), { task: 'regression' });
        expect(train.labels.data.toSorted()).toEqual(Float64Array.from([0.5, ...cells], Number).sort());
      },
    ),
    { numRuns: 20, seed: 1 },
  ));
