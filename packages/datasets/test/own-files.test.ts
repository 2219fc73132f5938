import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { zipEntries } from '../src/formats/zip.ts';
import { encodeNpz, loadDataset, loadInputs } from '../src/index.ts';

describe('a folder of images', async () => {
  const plain = (background, width = 8, height = 8, channels = 3) =>
    sharp({ create: { width, height, channels, background } });
  const grey = (level) => plain({ r: level, g: level, b: level }).toColourspace('b-w').png().toBuffer();
  // Stored on its side: white on the left is white on top once it is upright.
  const turned = await plain('white', 8, 16)
    .extend({ right: 8, background: 'black' })
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 100 })
    .toBuffer();
  const files = {
    'cats/a.PNG': await plain('red').png().toBuffer(),
    'cats/b.png': await grey(100),
    'cats/deeper/c.webp': await plain('blue', 30, 11).webp({ lossless: true }).toBuffer(),
    'cats/d.png': await plain({ r: 0, g: 0, b: 0, alpha: 0 }, 8, 8, 4).png().toBuffer(),
    'cats/e.png': await plain('lime').toColourspace('rgb16').png().toBuffer(),
    'train/a.JPG': turned,
    ...Object.fromEntries(
      await Promise.all([1, 2, 3, 4].map(async (n) => [`train/${n}.png`, await grey(n)])),
    ),
  };
  const litter = {
    '.DS_Store': 'x',
    'cats/._a.PNG': 'x',
    'cats/Thumbs.db': 'x',
    'cats/.ipynb_checkpoints/a.png': 'x',
    'cats/notes.txt': 'x',
  };

  test('ordinary files become upright images of one size, and strays are named', async () => {
    const folder = scratch({ ...files, ...litter });
    const { classes, train, test: held, notes } = await loadDataset(folder);
    expect([classes, train.inputs.shape, [...held.labels].sort()]).toEqual([
      ['cats', 'train'],
      [8, 8, 8, 3],
      [0, 1],
    ]);
    expect(notes[0]).toMatch(/not used: cats.notes\.txt\.$/);
    const { inputs, sources } = await loadInputs(folder, { shape: [8, 8, 3] });
    const pixel = (name, at = 0) => {
      const start = 192 * sources.findIndex(({ file }) => file === join(folder, name)) + 3 * at;
      return [...inputs.data.subarray(start, start + 3)];
    };
    expect(
      Object.keys(files)
        .slice(0, 5)
        .map((name) => pixel(name)),
    ).toEqual([
      [255, 0, 0],
      [100, 100, 100],
      [0, 0, 255],
      [255, 255, 255],
      [0, 255, 0],
    ]);
    expect([pixel('train/a.JPG', 7), pixel('train/a.JPG', 56)]).toBeAllClose([255, 255, 255, 0, 0, 0], {
      atol: 3,
    });
  });

  test.skipIf(process.platform === 'win32')(
    'a pipe, a dead link and a link that loops are not used',
    async () => {
      const folder = scratch(files);
      execFileSync('mkfifo', [join(folder, 'cats/pipe.png')]);
      symlinkSync('nowhere', join(folder, 'cats/dead.png'));
      symlinkSync('..', join(folder, 'cats/up'));
      const { train, notes } = await loadDataset(folder);
      expect(train.labels).toHaveLength(8);
      expect(notes[0]).toMatch(/not used: cats.dead.png, cats.pipe.png, cats.up\.$/);
    },
  );

  test('grey images stay grey, and folders for training and testing are kept apart', async () => {
    const names = [...['a/1', 'a/2', 'b/1', 'b/2'].map((name) => `Trainset/Trainset/${name}`), 'valid/b/1'];
    const entries = await Promise.all(names.map(async (name, i) => [`unpacked/${name}.png`, await grey(i)]));
    const { train, test: held } = await loadDataset(scratch(Object.fromEntries(entries)), { imageSize: 2 });
    expect(train.inputs.shape).toEqual([4, 2, 2, 1]);
    expect(held).toEqual({
      inputs: { data: Uint8Array.of(4, 4, 4, 4), shape: [1, 2, 2, 1] },
      labels: Int32Array.of(1),
    });
  });

  test.each([
    ['cats/f.jpg', turned.subarray(0, -40)],
    ['cats/f.png', ''],
    ['cats/f.bmp', 'BM'],
  ])('%s, which cannot be decoded, is named', async (name, content) => {
    await expect(loadDataset(scratch({ ...files, [name]: content }))).rejects.toThrow(
      /cats.f\.\w+ is not a readable image/,
    );
  });
});

describe('arrays', async () => {
  const fixture = (name) => join(import.meta.dirname, '../fixtures/npz', `${name}.npz`);
  const keras = await loadDataset(fixture('keras'));
  const pixels = ({ inputs: { data } }) =>
    Array.from(data, (value) => (data instanceof Uint8Array ? value / 255 : value));

  test("Keras's arrays keep their split, with each image beside its label", () => {
    for (const [{ inputs, labels }, numbers] of [
      [keras.train, [0, 1, 2, 3, 4, 5, 6, 7]],
      [keras.test, [8, 9, 10, 11]],
    ]) {
      const found = Array.from(labels, (_, i) => (inputs.data[30 * i] - 5) / 10);
      expect([inputs.shape, inputs.data[1], found.toSorted((a, b) => a - b)]).toEqual([
        [numbers.length, 5, 6, 1],
        255,
        numbers,
      ]);
      expect([...labels]).toEqual(found.map((n) => n % 2));
    }
  });

  test.each(['medmnist', 'torch', 'fortran'])('%s.npz gives the same', async (name) => {
    const found = await loadDataset(fixture(name));
    for (const part of ['train', 'test']) {
      expect([found[part].labels, found[part].inputs.shape]).toEqual([
        keras[part].labels,
        keras[part].inputs.shape,
      ]);
      expect(pixels(found[part])).toBeAllClose(pixels(keras[part]));
    }
  });

  test('unnamed arrays with text labels are a table', async () => {
    const { classes, train, preparation } = await loadDataset(fixture('table'));
    expect([classes, train.inputs.shape, preparation.scaling.low.length]).toEqual([
      ['sour', 'süß'],
      [10, 2],
      2,
    ]);
  });

  test('.npy files in a folder, and an IDX file with its labels beside it, load too', async () => {
    const entries = (await zipEntries(fixture('keras'))).map(async ({ key, read }) => [
      key,
      (await read()).bytes,
    ]);
    const unpacked = await loadDataset(scratch(Object.fromEntries(await Promise.all(entries))));
    expect([unpacked.train, unpacked.test]).toEqual([keras.train, keras.test]);
    const folder = scratch({
      'letters-images-idx3-ubyte.gz': gzipSync(
        Buffer.from([0, 0, 8, 3, 0, 0, 0, 4, 0, 0, 0, 1, 0, 0, 0, 1, 30, 70, 30, 70]),
      ),
      'letters-labels-idx1-ubyte': Buffer.from([0, 0, 8, 1, 0, 0, 0, 4, 3, 7, 3, 7]),
      'digits-labels-idx1-ubyte': 'another set',
    });
    const { classes, test: held } = await loadDataset(join(folder, 'letters-images-idx3-ubyte.gz'), {
      testShare: 0.5,
    });
    expect([...held.labels].map((label) => 10 * classes[label])).toEqual([...held.inputs.data]);
  });

  test('an archive with a path that leaves its folder is refused, and nothing is written', async () => {
    const archive = Buffer.from(await encodeNpz({ 'up/x': { data: Uint8Array.of(1), shape: [1, 1] } }));
    const folder = scratch({
      'inner/data.npz': Buffer.from(archive.toString('latin1').replaceAll('up/x', '../x'), 'latin1'),
    });
    await expect(loadDataset(join(folder, 'inner/data.npz'))).rejects.toThrow(
      /data.npz is damaged.*filename/,
    );
    expect(readdirSync(folder, { recursive: true })).toEqual(['inner', join('inner', 'data.npz')]);
  });

  test('a mutated archive gives the same examples, or is refused by name', async () => {
    const [original, path] = [readFileSync(fixture('keras')), join(scratch(), 'sample.npz')];
    const edits = fc.array(fc.tuple(fc.nat(original.length - 1), fc.nat(255)), {
      minLength: 1,
      maxLength: 2,
    });
    const property = fc.asyncProperty(edits, async (changes) => {
      writeFileSync(path, Object.assign(Buffer.from(original), Object.fromEntries(changes)));
      await loadDataset(path).then(
        // An array whose name is spoilt is said not to be used.
        ({ train, notes }) => notes.length > 1 || expect(train).toEqual(keras.train),
        (error) => expect(`${error.name} ${error.message}`).toMatch(/^PolynetError .*sample\.npz/),
      );
    });
    await fc.assert(property, { seed: 0, numRuns: 300 });
  });
});
