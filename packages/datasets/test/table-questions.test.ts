// Tables that allow several readings: each gets a question, and the answer gives the right values.
import { join } from 'node:path';
import { Random } from '@polynet/core/random';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { fingerprint, loadDataset, loadExamples, loadInputs, shapeOf } from '../src/index.ts';

const random = new Random(1);
const rows = Array.from({ length: 150 }, (_, i) => [
  random.uniform().toFixed(2),
  random.uniform().toFixed(2),
  ['ash', 'elm', 'oak'][Math.floor(i / 50)],
]);
const file = (table, separator = ',') =>
  join(scratch({ 't.csv': table.map((row) => row.join(separator)).join('\n') }), 't.csv');
const formOf = ({ train, preparation, classes }) =>
  JSON.parse(JSON.stringify({ shape: shapeOf(train), preparation, classes }));
const hashOf = ({ train, test: held }) => fingerprint(train, held);
/** The values of one feature in the table's units, sorted. */
const featureOf = ({ train, test: held, preparation: { scaling } }, column) =>
  [...train.inputs.data, ...held.inputs.data]
    .filter((_, i) => i % scaling.low.length === column)
    .map((x) => x * scaling.range[column] + scaling.low[column])
    .sort((a, b) => a - b);
const clean = await loadDataset(file([['a', 'b', 'label'], ...rows]));

describe('a counter under any name', () => {
  const withColumn = (values, order = rows.keys()) =>
    file([['Serial No.', 'a', 'b', 'label'], ...Array.from(order, (i) => [values(i), ...rows[i]])]);

  test.each([
    ['from 1', (i) => i + 1],
    ['falling', (i) => 500 - i],
    ['with gaps', (i) => 10 * i + (i % 7)],
    ['that starts again', (i) => i % 100],
    ['a time stamp', (i) => 1_700_000_000 + 61 * i],
  ])('%s is asked about', async (_, values) => {
    const path = withColumn(values);
    await expect(loadDataset(path)).rejects.toThrow(
      /Serial No\. looks like a row number.*ignoreColumns.*keepColumns/,
    );
    expect(hashOf(await loadDataset(path, { ignoreColumns: ['Serial No.'] }))).toBe(hashOf(clean));
    const kept = await loadDataset(path, { keepColumns: ['1'] });
    expect(kept.preparation.columns).toEqual(['Serial No.', 'a', 'b']);
  });

  test('is found in shuffled rows too', async () => {
    const path = withColumn((i) => i, new Random(0).permutation(150).subarray(0, 120));
    await expect(loadDataset(path)).rejects.toThrow(/looks like a row number/);
  });

  test.each([3, 50, 300, 2000, 1e6])('measurements below %d are none', async (range) => {
    for (let seed = 0; seed < 5; seed++) {
      const draws = new Random(seed);
      expect(shapeOf((await loadDataset(withColumn(() => draws.integer(range)))).train)).toEqual([3]);
    }
  });

  test('an index of refraction is a feature, and so is an id that is kept', async () => {
    const path = file([['id', 'index', 'label'], ...rows.map(([, , c], i) => [i, 1.3001 + i / 1000, c])]);
    expect((await loadDataset(path)).preparation.columns).toEqual(['index']);
    expect((await loadDataset(path, { keepColumns: ['id'] })).preparation.columns).toEqual(['id', 'index']);
  });
});

test.each([
  [['a', 'b', 'is_ash', 'is_elm'], ([a, b, c]) => [a, b, +(c === 'ash'), +(c === 'elm')], 'is_ash, is_elm'],
  [['sex', 'a', 'b', 'ill'], ([a, b, c], i) => ['MF'[i % 2], a, b, +(c === 'ash')], 'sex, ill'],
  [['a', 'ill', 'b', 'sex'], ([a, b, c], i) => [a, +(c === 'ash'), b, 'MF'[i % 2]], 'ill, sex'],
  [['a', 'ill', 'b', 'smokes'], ([a, b, c], i) => [a, +(c === 'ash'), b, i % 2], 'ill, smokes'],
])('the label among %j is asked for', async (header, row, candidates) => {
  await expect(loadDataset(file([header, ...rows.map(row)]))).rejects.toThrow(
    `labelColumn. It could be ${candidates}.`,
  );
});

test.each([
  [';', '.', 'comma'],
  ['\t', '.', 'comma'],
  [';', ',', 'point'],
])('between %j, the mark in 1%s006 is asked for', async (separator, mark, decimalMark) => {
  const weights = rows.map((_, i) => 900 + ((37 * i) % 61) * 3);
  const cells = weights.map((weight) => `${weight}`.replace(/^1(?=...)/, `1${mark}`));
  const path = file([['weight', 'label'], ...rows.map(([, , c], i) => [cells[i], c])], separator);
  await expect(loadDataset(path)).rejects.toThrow(
    /row 3, column weight: "1.011" could be .* Set decimalMark/,
  );
  const found = await loadDataset(path, { decimalMark });
  expect(featureOf(found, 0)).toBeAllClose(weights.sort((a, b) => a - b));
  const { low, range } = found.preparation.scaling;
  const later = await loadInputs(file([[`1${mark}200`, 'oak']], separator), formOf(found));
  expect(later.inputs).toBeAllClose([(1200 - low[0]) / range[0]]);
});

test("a later table with another separator does not take training's decimal mark", async () => {
  const path = file(
    [
      ['a', 'b'],
      ['1,250', '1'],
    ],
    ';',
  );
  await expect(loadInputs(path, formOf(clean))).rejects.toThrow(/decimalMark/);
});

test('a column of thousands is asked about, whatever mark the other columns have', async () => {
  const path = file([
    ['a', 'weight', 'label'],
    ...rows.map(([a, , c], i) => [a, i % 2 ? '993' : '1.006', c]),
  ]);
  await expect(loadDataset(path)).rejects.toThrow(/row 2, column weight: beside 993, "1.006" could be/);
  expect(featureOf(await loadDataset(path, { decimalMark: 'point' }), 1)[0]).toBeAllClose(1.006);
});

test('a first example of a rare class is not taken for a header', async () => {
  const path = file([[0.5, 0.25, 'yew'], ...rows]);
  await expect(loadDataset(path)).rejects.toThrow(/has "yew" among numbers.* Turn header on or off/);
  expect((await loadDataset(path, { header: false })).classes).toEqual(['ash', 'elm', 'oak', 'yew']);
});

test.each([
  [['a', 'b', 'label_id', 'label'], ([a, b, c]) => [a, b, c.charCodeAt(0), c], undefined, 'label_id'],
  [['a', 'b', 'is_ash', 'is_elm'], ([a, b, c]) => [a, b, +(c === 'ash'), +(c !== 'ash')], 'is_elm', 'is_ash'],
])('the label twice among %j is asked about', async (header, row, labelColumn, twin) => {
  const path = file([header, ...rows.map(row)]);
  await expect(loadDataset(path, { labelColumn })).rejects.toThrow(`${twin} looks like the label again`);
  expect(shapeOf((await loadDataset(path, { labelColumn, ignoreColumns: [twin] })).train)).toEqual([2]);
});

test('a cell far down settles the decimal mark', async () => {
  const many = Array.from({ length: 30_000 }, (_, i) => [`${1 + (i % 9)},125`, i % 2]);
  const found = await loadDataset(file([['a', 'label'], ...many, ['0,5', 0]], ';'));
  expect(featureOf(found, 0).at(-1)).toBeAllClose(9.125);
});

test.each([[[0, 1, 2]], [[1, 2, 3]]])('whether %j is a header is asked', async (first) => {
  const path = file([first, ...rows.map(([a, b], i) => [Math.round(100 * a), Math.round(100 * b), i % 4])]);
  await expect(loadDataset(path)).rejects.toThrow(/Turn header on or off/);
  for (const header of [true, false])
    expect(featureOf(await loadDataset(path, { header }), 0)).toHaveLength(header ? 150 : 151);
});

test.each([
  [['-1', '1', '+1'], ['-1', '1'], undefined],
  [['-1', '+1', '+1'], ['-1', '+1'], undefined],
  [['hid', 'hId', 'had'], ['had', 'hid', 'hId'], /row 3: hId and hid are two classes/],
  [['NA', 'EU', 'AS'], ['AS', 'EU', 'NA'], /NA is taken for a class/],
])('the labels %j are the classes %j', async (labels, classes, note) => {
  const found = await loadDataset(
    file([['a', 'b', 'label'], ...rows.map(([a, b], i) => [a, b, labels[i % 3]])]),
  );
  expect(found.classes).toEqual(classes);
  expect([...found.train.labels].filter((label) => label === 0)).toHaveLength(40);
  if (note) expect(found.notes.join()).toMatch(note);
});

describe('a later table', async () => {
  const numbered = rows.map((row, i) => [i, ...row]);
  const form = formOf(await loadDataset(file([['id', 'a', 'b', 'label'], ...numbered])));
  const { inputs } = await loadInputs(file([['a', 'b', 'label'], ...rows]), form);

  test('without a header, whose columns fit in two ways, is asked about', async () => {
    const withoutLabel = file(numbered.map((row) => row.slice(0, 3)));
    for (const path of [file(rows), withoutLabel])
      await expect(loadInputs(path, form)).rejects.toThrow(
        /Which of the 3 columns .* labelColumn or ignoreColumns/,
      );
    expect((await loadInputs(file(rows), form, { labelColumn: '3' })).inputs).toEqual(inputs);
    expect((await loadInputs(withoutLabel, form, { ignoreColumns: ['1'] })).inputs).toEqual(inputs);
    expect((await loadExamples(file(rows), form)).labels).toHaveLength(150);
  });

  test('with an id where training had a label is asked about', async () => {
    const path = file(numbered.map((row) => row.slice(0, 3)));
    await expect(loadInputs(path, formOf(clean))).rejects.toThrow(/Which of the 3 columns/);
  });

  test('with a feature twice, or with numbers for the names of classes, is refused', async () => {
    await expect(
      loadInputs(
        file([
          ['a', 'b', 'a'],
          [1, 2, 3],
        ]),
        form,
      ),
    ).rejects.toThrow(/two columns named a/);
    await expect(
      loadExamples(
        file([
          ['a', 'b', 'label'],
          [1, 2, 1],
        ]),
        form,
      ),
    ).rejects.toThrow(/has the class "1"/);
  });
});

test('named pixels are matched by name, whatever their order in training and later', async () => {
  const places = [...Array(256).keys()];
  const shuffled = [...new Random(0).permutation(256)];
  const table = (order, first = 0) =>
    file([
      ['label', ...order.map((i) => `pixel${i + first}`)],
      ...Array.from({ length: 10 }, (_, n) => [n % 2, ...order.map((i) => (i + n) % 256)]),
    ]);
  const trained = await loadDataset(table(places));
  expect(hashOf(await loadDataset(table(shuffled)))).toBe(hashOf(trained));
  for (const form of [formOf(trained), { shape: [16, 16, 1] }])
    for (const first of [0, 1])
      expect([...(await loadInputs(table(shuffled, first), form)).inputs.data.subarray(0, 256)]).toEqual(
        places,
      );
});

test('what a run recorded settles every question as that run read the file', async () => {
  const path = file(
    [[0, 1, 2], ...rows.map((_, i) => [i, `1.${100 + (i % 7)}`, ['1', '+1', '2'][i % 3]])],
    ';',
  );
  const preparation = { roles: 'ffl', decimalMark: '.' };
  const found = await loadDataset(path, { recorded: { shape: [2], classes: ['1', '+1', '2'], preparation } });
  expect(found.classes.toSorted()).toEqual(['+1', '1', '2']);
  expect(featureOf(found, 0)).toBeAllClose([0, ...rows.keys()], { atol: 1e-4 });
  expect(featureOf(found, 1).at(-1)).toBeAllClose(1.106);
});

test.each([
  [{ decimalMark: ',' }, /decimalMark must be point or comma/],
  [{ encoding: 'klingon' }, /encoding must name a text encoding/],
  [{ background: 'black' }, /background applies to a folder of images/],
  [{ channelAxis: 'last' }, /channelAxis applies to an array of four axes/],
])('the option %j is refused', async (options, message) => {
  await expect(loadDataset(file(rows), options)).rejects.toThrow(message);
});
