import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { loadDataset, loadExamples } from '../src/index.ts';

// The table of fixtures/tables/write.py.
const rows = Array.from({ length: 12 }, (_, i) => [1.125 + i, (7 * i) % 5, ['red oak', 'chêne'][i % 2]]);
const csv = ['length,count,species', ...rows].join('\n');
const arff = [
  '% Trees, measured',
  '@relation trees',
  '@attribute length numeric',
  "@attribute 'count' numeric",
  "@ATTRIBUTE species{'red oak',chêne}",
  '@data',
  ...rows.map((row) => row.join().replace('red oak', "'$&'")),
  '%',
].join('\n');
const fixture = (name) => readFileSync(join(import.meta.dirname, '../fixtures/tables', name));
const file = (name, content) => join(scratch({ [name]: content }), name);
const essence = ({ classes, train, test: held, preparation }) => [classes, train, held, preparation.scaling];
const reference = await loadDataset(file('t.csv', csv));
const formats = [
  ['t.csv.gz', gzipSync(csv)],
  ['t.xlsx', fixture('book.xlsx')],
  ['snappy.parquet', fixture('snappy.parquet')],
  ['zstd.parquet', fixture('zstd.parquet')],
];

test.each([...formats, ['t.arff', arff]])(
  '%s gives what CSV does, alone or in a folder',
  async (name, content) => {
    const path = file(name, content);
    for (const each of [path, join(path, '..')])
      expect(essence(await loadDataset(each))).toEqual(essence(reference));
  },
);

test.each(formats)('%s is named if it is cut short', async (name, content) => {
  await expect(loadDataset(file(name, content.subarray(0, -30)))).rejects.toThrow(
    `${name} is damaged or cut short`,
  );
});

test('the sheets that are not read are named', async () => {
  const { notes } = await loadDataset(file('t.xlsx', fixture('book.xlsx')));
  expect(notes[0]).toMatch(/These sheets are not used: Notes/);
});

test('an encoding is asked for, and later tables keep it', async () => {
  const path = file('t.csv', Buffer.from(csv, 'latin1'));
  await expect(loadDataset(path)).rejects.toThrow(/Give the file's encoding, such as windows-1252/);
  const found = await loadDataset(path, { encoding: 'windows-1252' });
  expect(essence(found)).toEqual(essence(reference));
  const { labels } = await loadExamples(path, { ...found, shape: [2] });
  expect(labels.filter((label) => found.classes[label] === 'chêne')).toHaveLength(6);
});
