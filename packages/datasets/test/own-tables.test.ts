import { join } from 'node:path';
import { Random } from '@polynet/core/random';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { loadDataset, loadExamples, loadInputs } from '../src/index.ts';

const random = new Random(0);
const header = ['length', 'mass', 'species'];
const rows = Array.from({ length: 30 }, (_, i) => [
  `${i}.${random.integer(9) + 1}`,
  `${1000 + 37 * i}.25`,
  ['setosa', 'virginica', 'épine'][Math.floor(i / 10)],
]);
const text = (table, separator = ',', end = '\n') => table.map((row) => row.join(separator) + end).join('');
const clean = text([header, ...rows]);
const file = (content) => join(scratch({ 'data.csv': content }), 'data.csv');
const load = (content, options) => loadDataset(file(content), options);
const essence = ({ classes, train, test: held }) => ({ classes, train, held });
const edited = (row, column, cell) => text([header, ...rows.with(row, rows[row].with(column, cell))]);
const commas = rows.map((row) => row.map((cell) => cell.replace('.', ',')));
const reference = await load(clean);

test('a table is split by class, and scaled by its training rows alone', async () => {
  const { classes, train, test: held, preparation } = reference;
  expect(classes).toEqual(['épine', 'setosa', 'virginica']);
  expect([...held.labels].sort()).toEqual([0, 0, 1, 1, 2, 2]);
  const lengths = ({ inputs }) =>
    [...inputs.data]
      .filter((_, i) => i % 2 === 0)
      .map((x) => x * preparation.scaling.range[0] + preparation.scaling.low[0]);
  expect([...lengths(train), ...lengths(held)].sort((a, b) => a - b)).toBeAllClose(
    rows.map(([length]) => Number(length)),
  );
  expect(lengths(train).map((length) => rows[Math.floor(length)][2])).toEqual(
    [...train.labels].map((label) => classes[label]),
  );
  expect([Math.min(...train.inputs.data), Math.max(...train.inputs.data)]).toEqual([0, 1]);

  const outlier = await load(edited(Math.floor(lengths(held)[0]), 1, '1e6'));
  expect([outlier.preparation, outlier.train]).toEqual([preparation, train]);
  expect(outlier.test.inputs.data[1]).toBeGreaterThan(900);
});

test.each(
  Object.entries({
    'a byte-order mark and CRLF': `\uFEFF${text([header, ...rows], ',', '\r\n')}`,
    'bare carriage returns': text([header, ...rows], ',', '\r'),
    'UTF-16 with tabs': Buffer.from(`\uFEFF${text([header, ...rows], '\t')}`, 'utf16le'),
    'semicolons with decimal commas': text([header, ...commas], ';'),
    'the same without a header': text(commas, ';'),
    'quoted decimal commas': text([header, ...commas].map((row) => row.map((cell) => `"${cell}"`))),
    'marks between thousands': text(
      [header, ...commas.map(([a, b, c]) => [a, b.replace(/^\d/, '$&.'), c])],
      ';',
    ),
    'a title and blank rows': `Measurements, 2024\n\n${text([header, ...rows], ',', '\n,,\n\n')}`,
    'a padded title': `Measurements;;\n${text([header, ...commas], ';')}`,
    "Excel's separator line": `sep=;\n${text([header, ...rows], ';')}`,
    'spaces and a trailing separator': text([header, ...rows], ' , ', ',\n'),
    'capitals, with the label first': text([
      ['SPECIES', 'Length', 'Mass'],
      ...rows.map(([a, b, c]) => [c, a, b]),
    ]),
    "pandas's index": text([['', ...header], ...rows.map((row, i) => [i, ...row])]),
    'an Id column': text([['Id', ...header], ...rows.map((row, i) => [i + 1, ...row])]),
    "R's row names": text([header, ...rows.map((row, i) => [i + 1, ...row])], '\t'),
    'an index that repeats, and an earlier one': text([
      ['', 'Unnamed: 0.1', ...header],
      ...rows.map((row, i) => [i % 7, i, ...row]),
    ]),
    "Kaggle's id": text([['PassengerId', ...header], ...rows.map((row, i) => [i + 892, ...row])]),
    'row numbers without a header': text(rows.map((row, i) => [i, ...row])),
    'wavelengths for names': text([[400, 410, 'kind'], ...rows]),
    "pandas's numbers for names": text([[0, 1, 2], ...rows]),
    'names that differ in case alone': text([['B', 'b', 'label'], ...rows]),
    'quoted cells before bare carriage returns': text(
      [header, ...rows].map(([a, b, c]) => [a, b, `"${c}"`]),
      ',',
      '\r',
    ),
    'aligned by spaces': text([header, ...rows], '   ', ' \n'),
    "R's write.table": text(
      [header.map((name) => `"${name}"`), ...rows.map(([a, b, c], i) => [`"${i}"`, a, b, `"${c}"`])],
      ' ',
    ),
    'a title above semicolons': `Measurements, 2024\n${text([header, ...commas], ';')}`,
    'an id that repeats': text([['id', ...header], ...rows.map((row, i) => [i >> 1, ...row])]),
    'two files joined': text([header, ...rows.slice(0, 9), header, ...rows.slice(9)]),
    'decomposed accents': clean.normalize('NFD'),
  }),
)('%s gives the clean result', async (_, content) => {
  expect(essence(await load(content))).toEqual(essence(reference));
});

test.each([
  [edited(3, 0, 'Infinity'), /row 5, column length: "Infinity" is not a number/],
  [edited(3, 0, '"1,5"'), /row 5, column length: "1,5" does not fit the other numbers/],
  [edited(3, 0, '1,5'), /row 5 has 4 cells, but the table has 3 columns/],
  [edited(3, 2, '"setosa'), /row 5: a quotation mark is not closed/],
  [Buffer.from(clean, 'latin1'), /row 22, column species: the text is not UTF-8/],
  [
    text([header, ...rows.map(([, , name]) => [1, '"1,250"', name])]),
    /row 2, column mass: "1,250" could be a decimal or/,
  ],
  [text([['a', 'b'], ...rows.map((_, i) => [i % 2, i % 3])]), /Name it with labelColumn. It could be a, b/],
  [
    text([['a', 'label'], ...rows])
      .replace('a,label', 'a,label,b')
      .replace(/[a-zé]{5,}$/gm, '1'),
    /numbers such as 1000.25. Set task to regression/,
  ],
  [text([header, ['cm', 'g', ''], ...rows]), /row 2 follows the header, but has no numbers/],
  [text([header, ['cm', 'g', '-'], ...rows]), /row 2 follows the header, but has no numbers/],
  [text(rows.with(0, ['1.5', '1o', 'setosa'])), /row 1, column 2: "1o" is not a number/],
  [text([header, ...rows.map(([a, b], i) => [a, b, ['1', '01', '2'][i % 3]])]), /01 is also spelt 1/],
  [text([header, ...rows.map(([, , c]) => [1.5, 2, c])]), /All the training examples .* are equal/],
  [
    text([['sex', 'bmi', 'Outcome'], ...rows.map(([a, , c], i) => [c, a, i % 2])]),
    /Name it with labelColumn/,
  ],
  [text([header]), /has no rows/],
  ['', /is empty/],
  [Buffer.from([80, 75, 3, 4, 0, 0]), /not a text file/],
])('a faulty table is refused with the cause (%#)', async (content, message) => {
  await expect(load(content)).rejects.toThrow(message);
});

test('columns are chosen by name or position, and what is left out is said', async () => {
  const wide = text([
    ['id', 'length', 'site', 'mass', 'kind'],
    ...rows.map(([a, b, c], i) => [i, a, 'north', b, c]),
  ]);
  const found = await load(wide, { labelColumn: '5', ignoreColumns: ['Site'] });
  expect(essence(found)).toEqual(essence(reference));
  expect(found.notes[0]).toMatch(/column id only numbers the rows/);
  await expect(load(wide, { labelColumn: 'type' })).rejects.toThrow(/has no column type. It has id, length/);
});

test("Kaggle's digits are images, and its test table, which has no labels, is for predicting", async () => {
  const names = Array.from({ length: 784 }, (_, i) => `pixel${i}`);
  const images = Array.from({ length: 10 }, (_, n) => names.map((_name, i) => (n * i * (783 - i)) % 256));
  const labelled = images.map((image, n) => [n % 2, ...image]);
  const folder = scratch({
    'train.csv': text([['label', ...names], ...labelled]),
    'test.csv': text([names, images[3]]),
  });
  const found = await loadDataset(folder);
  expect([found.train.inputs.shape, found.train.inputs.data.constructor]).toEqual([
    [8, 28, 28, 1],
    Uint8Array,
  ]);
  expect(found.notes.join()).toMatch(/not used: test.csv/);
  expect(essence(await load(text(labelled)))).toEqual(essence(found));
  const { inputs } = await loadInputs(join(folder, 'test.csv'), { shape: [28, 28, 1] });
  expect(inputs).toEqual({ data: Uint8Array.from(images[3]), shape: [1, 28, 28, 1] });
});

test('later tables are matched to training by their column names and class names', async () => {
  const { preparation, classes } = reference;
  const form = { shape: [2], preparation, classes };
  const { low, range } = preparation.scaling;
  const expected = [(5 - low[0]) / range[0], (1200 - low[1]) / range[1]];
  for (const content of ['MASS;note;length\n1200;x;5,0\n', '5,1200\n', '5,1200,setosa\n'])
    expect((await loadInputs(file(content), form)).inputs).toBeAllClose(expected);
  expect((await loadExamples(file('species,mass,length\nVirginica,1200,5\n'), form)).labels).toEqual(
    Int32Array.of(2),
  );
  await expect(loadExamples(file(edited(3, 2, 'rose')), form)).rejects.toThrow(/row 5 has the class "rose"/);
  await expect(loadInputs(file('length,width\n1,2\n'), form)).rejects.toThrow(/has no column mass/);

  const folder = scratch({
    'iris_train.csv': clean,
    'iris_test.csv': 'mass,length,species\n1200,5,setosa\n',
  });
  expect((await loadDataset(folder)).test.labels).toEqual(Int32Array.of(1));
});

test('later tables keep the columns that training left out, and its decimal mark', async () => {
  const content = text(
    commas.map(([a, b, c], i) => [7 * i, c, a, b]),
    ';',
  );
  const { preparation } = await load(content, { ignoreColumns: ['1'] });
  const { low, range } = preparation.scaling;
  for (const later of ['99;setosa;5;1.200', '99;5;1.200', '5;1.200'])
    expect((await loadInputs(file(later), { shape: [2], preparation })).inputs).toBeAllClose([
      (5 - low[0]) / range[0],
      (1200 - low[1]) / range[1],
    ]);
});

test('a test table without labels is passed over unread, for one that has them', async () => {
  const folder = scratch({
    'train.csv': text([['name', ...header], ...rows.map((row, i) => [`m${i}`, ...row])]),
    'test.csv': 'name,length,mass\nn1,5,\nn2,5,1200\n',
    'val.csv': 'name,length,mass,species\nn3,5,1200,setosa\n',
  });
  expect((await loadDataset(folder, { ignoreColumns: ['name'] })).test.labels).toEqual(Int32Array.of(1));
});

test('rows that straddle the pieces in which a file is read come out whole', async () => {
  const many = Array.from({ length: 40_000 }, (_, i) => [`"${i},5"`, `"${'äö'[i % 2]} x"`]);
  const { inputs } = await loadInputs(file(text([['x', 'label'], ...many], ';', '\r\n')), {
    shape: [1],
    preparation: { scaling: { low: [0], range: [1] } },
  });
  expect(inputs.data).toEqual(Float32Array.from(many, (_, i) => i + 0.5));
});

test('a mutated table is read as finite numbers, or refused by name', async () => {
  const edits = fc.array(fc.tuple(fc.nat(60), fc.constantFrom(...',;\n"\t .e-x0', '')), { maxLength: 5 });
  const property = fc.asyncProperty(edits, fc.nat(clean.length), async (changes, length) => {
    const content = changes.reduce(
      (all, [at, letter]) => all.slice(0, at) + letter + all.slice(at + 1),
      clean,
    );
    await load(content.slice(0, length)).then(
      ({ train }) => expect(train.inputs.data.every(Number.isFinite)).toBe(true),
      (error) => expect(`${error.name} ${error.message}`).toMatch(/^PolynetError .*(data\.csv|held-out)/),
    );
  });
  await fc.assert(property, { seed: 0, numRuns: 300 });
});
