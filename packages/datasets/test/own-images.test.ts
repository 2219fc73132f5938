// Image files that are not plain 8-bit pictures in class folders.
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { encodeNpz, loadDataset, loadInputs, shapeOf } from '../src/index.ts';

/** The 16 grey levels of image number `n`. */
const levels = (n) => Array.from({ length: 16 }, (_, i) => 10 + 14 * i + n);
const png = (n) =>
  sharp(Uint8Array.from(levels(n)), { raw: { width: 4, height: 4, channels: 1 } })
    .toColourspace('b-w')
    .png()
    .toBuffer();
const pngs = await Promise.all(Array.from({ length: 10 }, (_, n) => png(n)));
const byClass = (images, extension, top = '') =>
  Object.fromEntries(images.map((image, n) => [`${top}${'ab'[n % 2]}/${n}.${extension}`, image]));
const folderOf = async (make, extension) =>
  scratch(byClass(await Promise.all(pngs.map((_, n) => make(n))), extension));
const control = await loadDataset(scratch(byClass(pngs, 'png')));
const fractions = Array.from(control.train.inputs.data, (byte) => byte / 255);
const formOf = ({ train, preparation }) => JSON.parse(JSON.stringify({ shape: shapeOf(train), preparation }));

/** An uncompressed TIFF of 4 × 4 pixels, since sharp writes neither every type nor extra bands. */
function tiff(values, { colour = false, pages = 1 } = {}) {
  const bands = values.length / 16;
  const format = { Float32Array: 3, Int32Array: 2, Int16Array: 2 }[values.constructor.name] ?? 1;
  const extra = bands - (colour ? 3 : 1);
  const tags = [
    [256, 4],
    [257, 4],
    [258, 8 * values.BYTES_PER_ELEMENT],
    [259, 1],
    [262, colour ? 2 : 1],
    [273, 8],
    [277, bands],
    [279, values.byteLength],
    ...(extra > 0 ? [[338, 0, extra]] : []),
    [339, format],
  ];
  const size = 6 + 12 * tags.length;
  const start = 8 + values.byteLength;
  const bytes = Buffer.concat([Buffer.from('II*\0....'), Buffer.from(values.buffer)], start + pages * size);
  bytes.writeUInt32LE(start, 4);
  for (let page = 0, at = start; page < pages; page++, at += size) {
    bytes.writeUInt16LE(tags.length, at);
    for (const [i, [tag, value, count = 1]] of tags.entries())
      bytes.set(Buffer.from(Uint16Array.of(tag, 3, count, 0, value, 0).buffer), at + 2 + 12 * i);
    if (page < pages - 1) bytes.writeUInt32LE(at + size, at + size - 4);
  }
  return bytes;
}
const deepPng = (values, channels = 1) =>
  sharp(Uint16Array.from(values), { raw: { width: 4, height: 4, channels } })
    .toColourspace(channels > 2 ? 'rgb16' : 'grey16')
    .png()
    .toBuffer();
const thrice = (values) => values.flatMap((value) => [value, value, value]);

describe('more than 8 bits', () => {
  test.each([
    ['floats to 1', 'tif', (n) => tiff(Float32Array.from(levels(n), (v) => v / 255)), 1],
    ['32-bit integers', 'tif', (n) => tiff(Int32Array.from(levels(n), (v) => v * 257)), 65_535],
    ['signed 16-bit integers', 'tif', (n) => tiff(Int16Array.from(levels(n))), 255],
    ['12 bits in 16', 'png', (n) => deepPng(levels(n).map((v) => v * 16)), 4095],
    ['7 bits in 16', 'png', (n) => deepPng(levels(n).map((v) => v >> 1)), 127],
  ])('%s give the 8-bit pictures', async (_, extension, make, white) => {
    const found = await loadDataset(await folderOf(make, extension));
    expect(found.preparation.pixelRange).toMatchObject({ black: 0, white });
    expect(found.train.inputs.data).toBeAllClose(fractions, { atol: 0.005 });
  });

  test.each([
    [
      'tif',
      (n) =>
        tiff(
          Float32Array.from(thrice(levels(n)), (v) => v / 255),
          { colour: true },
        ),
    ],
    [
      'png',
      (n) =>
        deepPng(
          thrice(levels(n)).map((v) => v * 16),
          3,
        ),
    ],
    ['tif', (n) => tiff(Float32Array.from(thrice(levels(n))), { colour: true })],
    [
      'tif',
      (n) =>
        tiff(
          Int32Array.from(thrice(levels(n)), (v) => v * 257),
          { colour: true },
        ),
    ],
  ])('colours in a %s file keep their values, and are resized', async (extension, make) => {
    const folder = await folderOf(make, extension);
    expect((await loadDataset(folder)).train.inputs.data).toBeAllClose(thrice(fractions), { atol: 0.005 });
    const small = await loadDataset(scratch(byClass(pngs, 'png')), { imageSize: 2 });
    expect((await loadDataset(folder, { imageSize: 2 })).train.inputs.data).toBeAllClose(
      thrice(Array.from(small.train.inputs.data, (byte) => byte / 255)),
      { atol: 0.01 },
    );
  });

  test.each([
    ['png', (n) => deepPng(levels(n).map((v) => v * 257))],
    ['tif', (n) => tiff(Float32Array.from(levels(n)))],
  ])('a %s file that fills 16 bits, or holds bytes, gives bytes', async (extension, make) => {
    expect((await loadDataset(await folderOf(make, extension))).train).toEqual(control.train);
  });

  test('transparent pixels show the background', async () => {
    const make = (n) =>
      deepPng(
        levels(n).flatMap((v, i) => [16 * v, i === 0 ? 0 : 65_535]),
        2,
      );
    const { train } = await loadDataset(await folderOf(make, 'png'));
    expect(train.inputs.data).toBeAllClose(
      fractions.map((v, i) => (i % 16 ? v : 1)),
      { atol: 0.005 },
    );
  });

  test("later images take training's range, and one of another type is refused", async () => {
    const found = await loadDataset(
      await folderOf((n) => tiff(Int16Array.from(levels(n), (v) => 8 * v - 1000)), 'tif'),
    );
    const { black, white } = found.preparation.pixelRange;
    expect([Math.min(...found.train.inputs.data), Math.max(...found.train.inputs.data)]).toEqual([0, 1]);
    const later = scratch({
      'a.tif': tiff(new Int16Array(16).fill(100)),
      'b.tif': tiff(new Float32Array(16).fill(0.5)),
    });
    const { inputs } = await loadInputs(join(later, 'a.tif'), formOf(found));
    expect(inputs.data).toBeAllClose(Array(16).fill((100 - black) / (white - black)));
    for (const form of [formOf(found), formOf(control)])
      await expect(loadInputs(join(later, 'b.tif'), form)).rejects.toThrow(
        /b.tif holds float values on a scale/,
      );
  });
});

test.each([
  [
    (n) => tiff(Uint8Array.from(levels(n).flatMap((v) => [v, v, v, 40])), { colour: true }),
    /a band beyond its colours/,
  ],
  [(n) => tiff(Uint8Array.from(thrice(levels(n)))), /has 3 bands/],
  [(n) => tiff(Uint8Array.from(levels(n)), { pages: 2 }), /is a stack of 2 pictures/],
  [(n) => tiff(Float32Array.from(levels(n), (v, i) => (i ? v / 255 : Number.NaN))), /pixels that are NaN/],
  [() => tiff(Uint8Array.from(levels(0))), /All the training examples .* are equal/],
])('TIFF files that are no set of pictures are refused (%#)', async (make, message) => {
  await expect(loadDataset(await folderOf(make, 'tif'))).rejects.toThrow(message);
});

test('white on transparent asks for a background, which later images keep', async () => {
  const make = (n) =>
    sharp(Uint8Array.from(levels(n).flatMap((v) => [255, 255, 255, v])), {
      raw: { width: 4, height: 4, channels: 4 },
    })
      .png()
      .toBuffer();
  const folder = await folderOf(make, 'png');
  await expect(loadDataset(folder)).rejects.toThrow(/10 of 10 images .* Set background to black/);
  const found = await loadDataset(folder, { background: 'black' });
  expect(found.train.inputs.data).toBeAllClose(thrice([...control.train.inputs.data]), { atol: 1 });
  expect((await loadInputs(join(folder, 'a/0.png'), formOf(found))).inputs.data).toBeAllClose(
    thrice(levels(0)),
    { atol: 1 },
  );
});

test('bitmaps are read, and grey ones stay grey', async () => {
  const bitmap = (pixels) => {
    const header = Buffer.from(
      Uint32Array.of(102, 0, 54, 40, 4, 4, 1 + (24 << 16), 0, 48, 0, 0, 0, 0).buffer,
    );
    return Buffer.concat([
      Buffer.from('BM'),
      header,
      Buffer.from([3, 2, 1, 0].flatMap((row) => pixels.slice(12 * row, 12 * row + 12))),
    ]);
  };
  expect((await loadDataset(await folderOf((n) => bitmap(thrice(levels(n))), 'bmp'))).train).toEqual(
    control.train,
  );
  const red = scratch({ 'a.bmp': bitmap(levels(0).flatMap(() => [0, 10, 200])) });
  expect([...(await loadInputs(red, { shape: [1, 1, 3] })).inputs.data]).toEqual([200, 10, 0]);
});

test('one error names every damaged file, in both splits', async () => {
  const cut = pngs[0].subarray(0, 60);
  const files = {
    ...byClass(pngs, 'png', 'train/'),
    'train/a/x.png': cut,
    'train/b/y.png': '',
    'test/a/z.png': cut,
  };
  await expect(loadDataset(scratch(files))).rejects.toThrow(
    /3 images cannot be used:\n.*z.png.*\n.*x.png.*\n.*y.png/,
  );
});

describe('folders that are not classes', () => {
  const train = byClass(pngs, 'png', 'train/');

  test.each(['dev', 'eval', 'Hold-out'])('%s is a test split', async (name) => {
    const found = await loadDataset(scratch({ ...train, [`${name}/b/0.png`]: pngs[0] }));
    expect([found.classes, [...found.test.labels]]).toEqual([['a', 'b'], [1]]);
  });

  test('a test split without labels is left out', async () => {
    const found = await loadDataset(scratch({ ...train, 'test/unknown/0.png': pngs[0] }));
    expect([found.test, found.notes[0]]).toEqual([
      control.test,
      expect.stringMatching(/count as unlabelled/),
    ]);
  });

  test.each([
    ['2023', '2024'],
    ['train', 'unseen'],
  ])('%s and %s, with the same folders inside, are asked about', async (one, other) => {
    const folder = scratch({ ...byClass(pngs, 'png', `${one}/`), ...byClass(pngs, 'png', `${other}/`) });
    await expect(loadDataset(folder)).rejects.toThrow(/or the folders in those \(a, b\)\? Set classDepth/);
    expect((await loadDataset(folder, { classDepth: 1 })).classes).toEqual([one, other]);
    const inner = await loadDataset(folder, { classDepth: 2 });
    expect([inner.classes, inner.train.labels.length]).toEqual([['a', 'b'], 16]);
  });

  const flat = (top) => Object.fromEntries(pngs.map((image, n) => [`${top}/${n}.png`, image]));
  const list = (header, name) => [header, ...pngs.map((_, n) => `${name(n)},${'ab'[n % 2]}`)].join('\n');
  const pairs = ({ classes, train: a, test: b }) =>
    [a, b]
      .flatMap(({ inputs, labels }) =>
        Array.from(labels, (label, i) => `${inputs.data[16 * i] - 10}${classes[label]}`),
      )
      .sort();

  test.each([
    {
      ...flat('train_images'),
      'test_images/0.png': pngs[9],
      'train.csv': list('image,label', (n) => `${n}.png`),
      'test.csv': 'image\n0.png\n',
    },
    {
      ...flat('train'),
      'test/77.png': pngs[9],
      'labels.csv': list('id,breed', (n) => n),
      'sample_submission.csv': 'id,breed\n77,a\n',
    },
    { ...flat('images'), 'labels.csv': list('', (n) => `images\\${n}.png`) },
    { ...flat('.'), 'labels.csv': list('file,kind', (n) => `${n}.png`) },
  ])('a table gives the labels (%#)', async (files) => {
    expect(pairs(await loadDataset(scratch(files)))).toEqual(pngs.map((_, n) => `${n}${'ab'[n % 2]}`));
  });

  test('splits without labels, and a listed image that is missing, are refused', async () => {
    await expect(loadDataset(scratch({ ...flat('train'), ...flat('test') }))).rejects.toThrow(
      /have no labels/,
    );
    const files = { ...flat('images'), 'labels.csv': `${list('file,label', (n) => `${n}.png`)}\n77.png,a` };
    await expect(loadDataset(scratch(files))).rejects.toThrow(
      /row 12, column file: there is no image 77.png/,
    );
  });

  test('a table that agrees with the folders changes nothing, and one that does not is asked about', async () => {
    const labels = list('file,label', (n) => `${n}.png`);
    expect((await loadDataset(scratch({ ...byClass(pngs, 'png'), 'a.csv': labels }))).train).toEqual(
      control.train,
    );
    const parts = scratch({
      ...Object.fromEntries(pngs.map((image, n) => [`part${+(n > 4)}/${n}.png`, image])),
      'a.csv': labels,
    });
    await expect(loadDataset(parts)).rejects.toThrow(/its folders, or the labels in a.csv\?/);
    expect(pairs(await loadDataset(parts, { labelColumn: 'label' }))).toEqual(pairs(control));
  });
});

describe('the channels of an array', () => {
  const save = async (shape) => {
    const data = Uint8Array.from({ length: 10 * shape[0] * shape[1] * shape[2] }, (_, i) => i % 251);
    const y = { data: Uint8Array.from(pngs, (_, n) => n % 2), shape: [10] };
    return join(scratch({ 'a.npz': await encodeNpz({ x: { data, shape: [10, ...shape] }, y }) }), 'a.npz');
  };

  test.each([
    [
      [4, 8, 8],
      [8, 8, 4],
    ],
    [
      [2, 5, 6],
      [5, 6, 2],
    ],
    [
      [13, 8, 8],
      [8, 8, 13],
    ],
    [
      [8, 8, 13],
      [8, 8, 13],
    ],
    [
      [4, 4, 3],
      [4, 4, 3],
    ],
  ])('%j is %j', async (stored, shape) => {
    expect(shapeOf((await loadDataset(await save(stored))).train)).toEqual(shape);
  });

  test('are asked for where either end could hold them, and later arrays follow the answer', async () => {
    const path = await save([5, 5, 5]);
    await expect(loadDataset(path)).rejects.toThrow(/Set channelAxis to first or last/);
    const { inputs } = await loadInputs(path, formOf(await loadDataset(path, { channelAxis: 'first' })));
    expect([...inputs.data.subarray(0, 6)]).toEqual([0, 25, 50, 75, 100, 1]);
  });
});
