// Splits that the user has marked, and later files that differ from those of training.
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import {
  encodeNpy,
  encodeNpz,
  fingerprint,
  loadDataset,
  loadExamples,
  loadInputs,
  shapeOf,
} from '../src/index.ts';

const TEN = Array.from({ length: 10 }, (_, n) => n);
/** The 16 grey levels of image number `n`. The first is `n`, and odd numbers are of class b. */
const levels = (n) => Array.from({ length: 16 }, (_, i) => 15 * i + n);
const classOf = (n) => 'ab'[n % 2];
const png = (values) =>
  sharp(values, { raw: { width: 4, height: 4, channels: 1 } })
    .toColourspace(values instanceof Uint8Array ? 'b-w' : 'grey16')
    .png()
    .toBuffer();
const bytes = await Promise.all(TEN.map((n) => png(Uint8Array.from(levels(n)))));
const deep = (scale) => Promise.all(TEN.map((n) => png(Uint16Array.from(levels(n), scale))));
const placed = (folderOf, images = bytes) =>
  Object.fromEntries(TEN.map((n) => [`${folderOf(n)}/${n}.png`, images[n]]));
const formOf = ({ train, preparation, classes }) =>
  JSON.parse(JSON.stringify({ shape: shapeOf(train), preparation, classes }));
const named = ({ inputs, labels }, classes) =>
  Array.from(labels, (label, i) => `${inputs.data[16 * i]}${classes[label]}`)
    .sort()
    .join();
const sides = ({ train, test: held, classes }) => [named(train, classes), named(held, classes)];
const side = (n) => (n < 6 ? 'train' : 'test');
const MARKED = ['0a,1b,2a,3b,4a,5b', '6a,7b,8a,9b'];
const table = (header, row) => [header, ...TEN.map(row)].join('\n');
const year = (n) => (n % 4 < 2 ? 2023 : 2024);

describe('the level of the classes', () => {
  test.each([
    ['within a split', placed((n) => `${side(n)}/${year(n)}/${classOf(n)}`)],
    ['around a split', placed((n) => `${year(n)}/${side(n)}/${classOf(n)}`)],
    ['where a part lacks a class', placed((n) => `${n < 1 ? 2023 : 2024}/${classOf(n)}`)],
    ['beside samples', { ...placed((n) => `images/${classOf(n)}`), 'examples/0.png': bytes[0] }],
  ])('is asked for %s', async (_, files) => {
    const folder = scratch(files);
    await expect(loadDataset(folder)).rejects.toThrow(/or the folders in those \(a, b\)\? Set classDepth/);
    const found = await loadDataset(folder, { classDepth: 2 });
    expect(sides(found).join().split(',').sort().join()).toBe(MARKED.join());
  });

  test('is not asked for where each class has subfolders of its own', async () => {
    const { classes } = await loadDataset(scratch(placed((n) => `${classOf(n)}/patient${n}`)));
    expect(classes).toEqual(['a', 'b']);
  });

  test("of later folders is the one that has the model's classes, or else that of training", async () => {
    const nested = scratch(placed((n) => `${year(n)}/${classOf(n)}`));
    const form = formOf(await loadDataset(nested, { classDepth: 2 }));
    for (const folder of [
      nested,
      scratch(placed(classOf)),
      scratch(placed((n) => `${n < 5 ? 'a' : 'b'}/${classOf(n)}`)),
    ])
      expect(named(await loadExamples(folder, form), form.classes)).toBe(MARKED.join());
  });
});

describe('a marked split', () => {
  const listed = (header, row, folderOf = () => 'images') => ({
    ...placed(folderOf),
    'labels.csv': table(header, row),
  });

  test.each([
    ['in each class', placed((n) => `${classOf(n)}/${side(n)}`)],
    ['with a year', placed((n) => `${n < 6 ? 'train' : 'val'}2017/${classOf(n)}`)],
    ['in several parts', placed((n) => `${n < 6 ? `train_${year(n)}` : 'test'}/${classOf(n)}`)],
    ['in a list', listed('file,kind,split', (n) => `${n}.png,${classOf(n)},${side(n)}`)],
    ['as a flag', listed('file,label,is_valid', (n) => `${n}.png,${classOf(n)},${n > 5}`)],
    [
      'in a list beside class folders',
      listed('file,label,set', (n) => `${n}.png,${classOf(n)},${side(n)}`, classOf),
    ],
    ["in a list's folders", listed('file,label', (n) => `${n}.png,${classOf(n)}`, side)],
  ])('%s is used, when it is read again too', async (_, files) => {
    const folder = scratch(files);
    const found = await loadDataset(folder);
    expect(sides(found)).toEqual(MARKED);
    expect(sides(await loadDataset(folder, { recorded: formOf(found) }))).toEqual(MARKED);
    expect(named(await loadExamples(folder, formOf(found)), found.classes)).toBe(MARKED[1]);
  });

  test('is not used for a stored run that did without it', async () => {
    const pooled = await loadDataset(scratch(placed((n) => `${classOf(n)}/${n < 6 ? 'p' : 'o'}${n % 2}`)));
    const again = await loadDataset(scratch(placed((n) => `${classOf(n)}/${side(n)}`)), {
      recorded: formOf(pooled),
    });
    expect(sides(again)).toEqual(sides(pooled));
  });

  test('that leaves images out is asked about', async () => {
    const folder = scratch(placed((n) => (n % 2 ? 'b' : `a/${side(n)}`)));
    await expect(loadDataset(folder)).rejects.toThrow(/b.1.png is in neither part/);
    expect((await loadDataset(folder, { classDepth: 1 })).train.labels).toHaveLength(8);
  });

  const rowsOf = (marks, header = 'size,Usage,label') =>
    join(scratch({ 't.csv': table(header, (n) => `${(n * 7) % 10}.5,${marks(n)},${classOf(n)}`) }), 't.csv');

  test("in a table's column is used, and is no feature", async () => {
    const path = rowsOf((n) => (n < 6 ? 'Training' : 'PublicTest'));
    const found = await loadDataset(path);
    const { low, range } = found.preparation.scaling;
    const sizes = ({ data }) => Array.from(data, (value) => value * range[0] + low[0]).sort();
    expect(found.preparation.columns).toEqual(['size']);
    expect(sizes(found.test.inputs)).toBeAllClose([2.5, 3.5, 6.5, 9.5]);
    expect(sizes((await loadExamples(path, formOf(found))).inputs)).toBeAllClose([2.5, 3.5, 6.5, 9.5]);
    expect((await loadInputs(path, formOf(found))).inputs.shape).toEqual([10, 1]);
    const again = await loadDataset(path, { recorded: formOf(found) });
    expect(fingerprint(again.train, again.test)).toBe(fingerprint(found.train, found.test));
    expect((await loadDataset(path, { ignoreColumns: ['Usage'] })).test.labels).toHaveLength(2);
  });

  test('is not seen in categories that only contain the words', async () => {
    const { preparation } = await loadDataset(rowsOf((n) => (n < 6 ? 'train ticket' : 'blood test')));
    expect(preparation.columns).toEqual(['size', 'Usage']);
  });
});

test('answers about a list of images and about a header hold for later files', async () => {
  const list = table('file,colour,animal', (n) => `${n}.png,${'xy'[+(n > 4)]},${'éb'[n % 2]}`);
  const folder = scratch({ ...placed(() => 'images'), 'labels.csv': Buffer.from(list, 'latin1') });
  const form = formOf(await loadDataset(folder, { labelColumn: 'animal', encoding: 'windows-1252' }));
  expect(named(await loadExamples(folder, form), form.classes)).toBe(MARKED.join().replaceAll('a', 'é'));
  const path = join(
    scratch({ 't.csv': table('0,1,2', (n) => `${(n * 7) % 10}.5,${n % 3}.5,${2 + (n % 2)}`) }),
    't.csv',
  );
  const rows = formOf(await loadDataset(path, { header: false }));
  expect((await loadExamples(path, rows)).labels).toHaveLength(11);
});

describe('image files on another scale', async () => {
  const sets = { 8: bytes, 12: await deep((v) => 16 * v), 16: await deep((v) => 256 * v + 1) };
  const folderOf = (bits) => scratch(placed(classOf, sets[bits]));
  const formFor = async (bits) => formOf(await loadDataset(folderOf(bits)));

  test.each([
    [8, 12],
    [12, 16],
    [16, 12],
  ])('%i bits, then %i, are refused', async (first, then) => {
    const form = await formFor(first);
    await expect(loadExamples(folderOf(then), form)).rejects.toThrow(/another scale.*sameScale/);
    expect((await loadExamples(folderOf(then), form, { sameScale: true })).labels).toHaveLength(10);
    const both = scratch({
      ...placed((n) => `train/${classOf(n)}`, sets[first]),
      ...placed((n) => `test/${classOf(n)}`, sets[then]),
    });
    await expect(loadDataset(both)).rejects.toThrow(/test look to be on another scale/);
  });

  test.each([
    [8, 16],
    [16, 8],
    [12, 8],
    [12, 12],
  ])('%i bits, then %i, give the same pictures', async (first, then) => {
    const { inputs } = await loadInputs(join(folderOf(then), 'b/1.png'), await formFor(first));
    const unit = inputs.data instanceof Uint8Array ? 1 : 255;
    expect(Array.from(inputs.data, (value) => value * unit)).toBeAllClose(levels(1), { atol: 1.1 });
  });

  test.each([
    [8, Uint8Array, 1],
    [8, Uint16Array, 257],
    [12, Uint16Array, 16],
    [16, Uint16Array, 256],
  ])('one dark picture is read after %i bits (%#)', async (bits, Type, step) => {
    const dark = scratch({ 'a.png': await png(Type.from(levels(0), (v) => (v / 15) * step)) });
    const { inputs } = await loadInputs(dark, await formFor(bits));
    expect(inputs.data[15] * (bits === 12 ? 255 : 1)).toBeAllClose(15, { atol: 0.1 });
  });
});

describe('arrays', () => {
  const y = { data: Uint8Array.from(TEN, (n) => n % 2), shape: [10] };
  const save = async (arrays) => join(scratch({ 'a.npz': await encodeNpz({ y, ...arrays }) }), 'a.npz');
  const images = (scale, shape = [10, 4, 4]) => ({
    data: Float32Array.from(TEN.flatMap(levels), scale),
    shape,
  });
  const SCALES = {
    bytes: (v) => v,
    'resized bytes': (v) => v + 0.25,
    fractions: (v) => v / 255,
    centred: (v) => v / 127.5 - 1,
    '12 bits': (v) => 16 * v,
    '4 bits': (v) => v >> 4,
  };
  const formFor = async (scale) => formOf(await loadDataset(await save({ x: images(SCALES[scale]) })));

  test.each([
    ['centred', 'bytes'],
    ['centred', 'fractions'],
    ['12 bits', 'bytes'],
    ['12 bits', 'fractions'],
    ['4 bits', 'fractions'],
  ])('of %s, then of %s, are refused', async (first, then) => {
    const form = await formFor(first);
    await expect(loadInputs(await save({ x: images(SCALES[then]) }), form)).rejects.toThrow(/another scale/);
    expect((await loadInputs(await save({ x: images(SCALES[first]) }), form)).inputs.shape).toEqual([
      10, 4, 4, 1,
    ]);
  });

  test('of resized bytes are pixels, so fractions and image files follow them', async () => {
    const form = await formFor('resized bytes');
    const fractions = images(SCALES.fractions);
    expect((await loadInputs(await save({ x: fractions }), form)).inputs.data).toBeAllClose(fractions.data);
    expect([...(await loadInputs(scratch({ 'a.png': bytes[0] }), form)).inputs.data]).toEqual(levels(0));
    const dark = await save({ x: { data: Float32Array.from(levels(0), (v) => v / 10), shape: [1, 4, 4] } });
    expect((await loadInputs(dark, form)).inputs.data[15]).toBeAllClose(22.5 / 255);
  });

  test('of resized bytes stay features for a stored run that scaled them, which refuses fractions', async () => {
    const recorded = { shape: [4, 4, 1], preparation: { scaling: { low: [0.25], range: [234] } } };
    const { train } = await loadDataset(await save({ x: images(SCALES['resized bytes']) }), { recorded });
    expect([Math.min(...train.inputs.data), Math.max(...train.inputs.data)]).toEqual([0, 1]);
    await expect(loadInputs(await save({ x: images(SCALES.fractions) }), recorded)).rejects.toThrow(
      /fractions from 0 to 1/,
    );
  });

  test('that are flat, or one image, have their channels where training had them', async () => {
    const form = formOf(await loadDataset(await save({ x: images(SCALES.bytes, [10, 4, 2, 2]) })));
    const first = [0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15].map((i) => 15 * i);
    const one = (shape) => scratch({ 'a.npy': encodeNpy({ data: Uint8Array.from(levels(0)), shape }) });
    const read = async (shape, ...rest) => [...(await loadInputs(one(shape), ...rest)).inputs.data];
    for (const shape of [
      [1, 16],
      [4, 2, 2],
    ])
      expect(await read(shape, form)).toEqual(first);
    expect(await read([2, 2, 4], form)).toEqual(levels(0));
    await expect(read([1, 16], { shape: form.shape })).rejects.toThrow(/flattened image.*channelAxis/);
    expect(await read([1, 16], { shape: form.shape }, { channelAxis: 'last' })).toEqual(levels(0));
  });

  test('take labels in one row, and keep every digit of 64-bit labels', async () => {
    const x = images(SCALES.bytes);
    const plain = await loadDataset(await save({ x }));
    expect((await loadDataset(await save({ x, y: { ...y, shape: [1, 10] } }))).train).toEqual(plain.train);
    const wide = await loadDataset(
      await save({ x, y: { ...y, data: BigInt64Array.from(TEN, (n) => 2n ** 60n + BigInt(n % 2)) } }),
    );
    expect([wide.classes, wide.train]).toEqual([['1152921504606846976', '1152921504606846977'], plain.train]);
  });
});

test.each(['gif', 'webp'])('an animated %s gives its first frame, and is named', async (format) => {
  const colour = await Promise.all([0, 9].map((n) => sharp(bytes[n]).toColourspace('srgb').png().toBuffer()));
  const frames = await sharp(colour, { join: { animated: true } })
    .toFormat(format, { lossless: true })
    .toBuffer();
  const { inputs, notes } = await loadInputs(scratch({ [`a.${format}`]: frames }), { shape: [4, 4, 1] });
  expect(inputs.data).toBeAllClose(levels(0), { atol: 2 });
  expect(notes).toEqual([expect.stringMatching(/first frame of these animations.*a\.(gif|webp)/)]);
});
