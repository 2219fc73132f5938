import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { create } from 'tar';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { download } from '../src/download.ts';
import { parseIdx } from '../src/formats/idx.ts';
import { readCifarExamples } from '../src/formats/planes.ts';
import { loadDataset } from '../src/index.ts';
import { CATALOG } from '../src/sources/binary.ts';

const idx = (shape, values) =>
  Buffer.from([0, 0, 8, shape.length, ...shape.flatMap((length) => [0, 0, 0, length]), ...values]);
const mnist = {
  'train-images-idx3-ubyte': idx([2, 2, 3], [...Array(12).keys()]),
  'train-labels-idx1-ubyte': idx([2], [7, 9]),
  't10k-images-idx3-ubyte': idx([1, 2, 3], [9, 8, 7, 6, 5, 4]),
  't10k-labels-idx1-ubyte': idx([1], [3]),
};
const laidOut = (path, pack = (bytes) => bytes, files = mnist) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [path(name), pack(bytes)]));
const offline = (name, dataDir) => loadDataset(name, { dataDir, cacheDir: scratch(), mirrors: [] });
const expected = {
  train: {
    inputs: { data: Uint8Array.from(Array(12).keys()), shape: [2, 2, 3, 1] },
    labels: Int32Array.of(7, 9),
  },
  test: { inputs: { data: Uint8Array.of(9, 8, 7, 6, 5, 4), shape: [1, 2, 3, 1] }, labels: Int32Array.of(3) },
};

test('the embedded default is the start of Fashion-MNIST', async () => {
  const { train, test: held, classes } = await loadDataset();
  expect([train.inputs.shape, held.inputs.shape]).toEqual([
    [6000, 28, 28, 1],
    [1000, 28, 28, 1],
  ]);
  expect([...held.labels.subarray(0, 3)].map((label) => classes[label])).toEqual([
    'Ankle boot',
    'Pullover',
    'Trouser',
  ]);
  expect(train.inputs.data.reduce((sum, byte) => sum + byte, 0) / 255 / 6000 / 784).toBeAllClose(0.286, {
    atol: 0.003,
  });
});

describe('MNIST', () => {
  test.each([
    ['as downloaded', laidOut((name) => `mnist/${name}.gz`, gzipSync)],
    ['in the folder itself', laidOut((name) => name)],
    ['with a dot in its names', laidOut((name) => `mnist/${name.replace('-idx', '.idx')}`)],
    ['each in a folder of its name', laidOut((name) => `${name}/${name.replace('-idx', '.idx')}`)],
    ['as torchvision keeps it', laidOut((name) => `MNIST/raw/${name}`)],
    ['unzipped, but named .gz', laidOut((name) => `${name}.gz`)],
    ['zipped, but not named so', laidOut((name) => name.toUpperCase(), gzipSync)],
    [
      'beside resource forks',
      {
        ...laidOut((name) => name),
        ...laidOut(
          (name) => `._${name}`,
          () => 'fork',
        ),
      },
    ],
    [
      'beside other files of the same names',
      {
        ...laidOut((name) => `mnist/${name}`),
        ...laidOut(
          (name) => `KMNIST/raw/${name}`,
          () => 'other',
        ),
      },
    ],
  ])('loads %s', async (_, files) => {
    expect(await offline('mnist', scratch(files))).toMatchObject(expected);
  });

  test.each([
    [
      'train-images-idx3-ubyte',
      mnist['train-images-idx3-ubyte'].subarray(0, 20),
      /train-images-idx3-ubyte is damaged: its header promises 2 × 2 × 3 values, but it holds 4/,
    ],
    [
      'train-images-idx3-ubyte',
      gzipSync(mnist['train-images-idx3-ubyte']).subarray(0, 20),
      /train-images-idx3-ubyte is damaged or cut short/,
    ],
    [
      't10k-images-idx3-ubyte',
      '<html>403 Forbidden</html>',
      /t10k-images-idx3-ubyte is not an IDX file of images/,
    ],
    ['train-labels-idx1-ubyte', idx([1], [7]), /has 2 images, but .* has 1 labels/],
    ['train-labels-idx1-ubyte', idx([2], [7, 10]), /example 2 has the label 10/],
    ['t10k-images-idx3-ubyte', idx([1, 3, 2], [9, 8, 7, 6, 5, 4]), /different sizes/],
  ])('names a damaged %s: %#', async (name, content, message) => {
    await expect(offline('mnist', scratch({ ...mnist, [name]: content }))).rejects.toThrow(message);
  });

  test('names a missing file or folder', async () => {
    const { 't10k-labels-idx1-ubyte': _, ...rest } = mnist;
    await expect(offline('mnist', scratch(rest))).rejects.toThrow(
      /incomplete: it lacks t10k-labels-idx1-ubyte/,
    );
    await expect(offline('mnist', join(scratch(), 'nowhere'))).rejects.toThrow(/nowhere does not exist/);
    await expect(offline('mnist', scratch())).rejects.toThrow(/mnist is not in .* dataDir or POLYNET_DATA/);
  });

  test('with other counts is marked, as the whole set is not', async () => {
    expect(await offline('mnist', scratch(mnist))).toMatchObject({
      nonstandard: true,
      notes: [expect.stringMatching(/60,000 training .* but the files found have 10 classes, 2 training/)],
    });
    expect(await loadDataset()).not.toHaveProperty('nonstandard');
  });

  test('is not confused with Fashion-MNIST', async () => {
    await expect(offline('mnist', join(import.meta.dirname, '../data/fashion-mnist-small'))).rejects.toThrow(
      /belongs to Fashion-MNIST/,
    );
  });
});

describe('CIFAR-10', () => {
  const record = (label) =>
    Buffer.concat([
      Buffer.of(label),
      ...[10, 20, 30].map((level) => Buffer.alloc(1024, level + label).fill(0, 1, 2)),
    ]);
  const files = Object.fromEntries(
    CATALOG['cifar-10'].files.map((name, i) => [`cifar-10-batches-bin/${name}`, record(i)]),
  );
  const archived = () => {
    const file = join(scratch(), 'cifar-10-binary.tar.gz');
    create({ file, cwd: scratch(files), gzip: true, sync: true }, ['cifar-10-batches-bin']);
    return file;
  };

  test('planes become channels, from a folder or from the packed archive', async () => {
    const unpacked = await offline('cifar-10', scratch(files));
    expect([...unpacked.train.labels, ...unpacked.test.labels]).toEqual([0, 1, 2, 3, 4, 5]);
    expect([...unpacked.test.inputs.data.subarray(0, 9)]).toEqual([15, 25, 35, 0, 0, 0, 15, 25, 35]);
    expect(await offline('CIFAR10', join(archived(), '..'))).toEqual(unpacked);
  });

  test('pickles in the data folder do not hide the cache', async () => {
    const dataDir = scratch({ 'cifar-10-batches-py/data_batch_1': '', 'cifar-10-python.tar.gz': '' });
    const cacheDir = scratch({ 'cifar-10/cifar-10-binary.tar.gz': readFileSync(archived()) });
    const found = await loadDataset('cifar-10', { dataDir, cacheDir, mirrors: [] });
    expect([...found.train.labels]).toEqual([0, 1, 2, 3, 4]);
  });

  test('pickles, a cut file and a cut archive are named', async () => {
    await expect(offline('cifar-10', scratch({ 'cifar-10-batches-py/data_batch_1': '' }))).rejects.toThrow(
      /Python version .* binary version/,
    );
    await expect(
      offline('cifar-10', scratch({ ...files, 'cifar-10-batches-bin/test_batch.bin': 'x' })),
    ).rejects.toThrow(/test_batch.bin is damaged/);
    const file = archived();
    writeFileSync(file, readFileSync(file).subarray(0, 200));
    await expect(offline('cifar-10', join(file, '..'))).rejects.toThrow(
      /cifar-10-binary.tar.gz is damaged or cut short/,
    );
  });
});

test('a mutated file is read within its bytes or refused by name', () => {
  const mutations = fc.array(fc.tuple(fc.nat(15), fc.nat(255)), { maxLength: 3 });
  const readers = [(file) => parseIdx(file, 3), (file) => readCifarExamples([file], 10).inputs];
  const property = fc.property(
    mutations,
    fc.constantFrom(0, 3, 16, 28, 3073),
    fc.constantFrom(...readers),
    (changes, length, read) => {
      const bytes = Buffer.concat([mnist['train-images-idx3-ubyte']], length);
      for (const [at, value] of changes) bytes[at] = value;
      let size = 0;
      try {
        size = read({ name: 'sample', bytes }).data.length;
      } catch (error) {
        expect(error).toMatchObject({ name: 'PolynetError', message: expect.stringMatching(/^sample is/) });
      }
      expect(size).toBeLessThanOrEqual(length);
    },
  );
  fc.assert(property, { seed: 0, numRuns: 500 });
});

describe('downloads', async () => {
  const served = laidOut((name) => `${name}.gz`, gzipSync);
  const requests = [];
  const ranges = [];
  /** Honours a range, but a faulty mirror gives only ten bytes of a whole file. */
  const serveRange = (mirror, bytes, { headers }, response) => {
    const from = Number(/\d+/.exec(headers.range ?? '0')[0]);
    ranges.push(from);
    if (from >= bytes.length) return response.writeHead(416).end();
    response.setHeader('content-length', bytes.length - from);
    if (from > 0)
      response.writeHead(206, { 'content-range': `bytes ${from}-${bytes.length - 1}/${bytes.length}` });
    if (from > 0 || mirror === 'ranged') response.end(bytes.subarray(from));
    else response.write(bytes.subarray(0, 10), () => mirror === 'dropping' && response.destroy());
  };
  const server = createServer((request, response) => {
    const [, mirror, file] = request.url.split('/');
    requests.push(mirror);
    if (mirror === 'forbidden') response.writeHead(403).end();
    else if (/ranged|stalling|dropping/.test(mirror)) serveRange(mirror, served[file], request, response);
    else if (mirror === 'moved') response.writeHead(302, { location: `/good/${file}` }).end();
    else if (mirror === 'cut')
      response.writeHead(200, { 'content-length': 999 }).write('abc', () => response.destroy());
    else response.end(mirror === 'good' ? served[file] : 'something else');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => server.close());
  vi.stubEnv('POLYNET_DATA', '');
  vi.stubEnv('no_proxy', '127.0.0.1');
  Object.assign(
    CATALOG.mnist.downloads,
    laidOut(
      (name) => name,
      (bytes) => createHash('sha256').update(bytes).digest('hex'),
      served,
    ),
  );
  const load = (cacheDir, ...names) =>
    loadDataset('mnist', {
      cacheDir,
      mirrors: names.map((name) => `http://127.0.0.1:${server.address().port}/${name}`),
    });

  test('bad mirrors are passed over, and the cache is used afterwards', async () => {
    const cache = scratch();
    expect(await load(cache, 'forbidden', 'cut', 'wrong', 'moved')).toMatchObject(expected);
    requests.length = 0;
    expect(await load(cache, 'good')).toMatchObject(expected);
    expect(requests).toEqual([]);
  });

  test('a failure gives the reason of each mirror, and caches no file', async () => {
    const cache = scratch();
    await expect(load(cache, 'forbidden', 'cut', 'wrong')).rejects.toThrow(
      /answered 403; .*; .*checksum is wrong/,
    );
    expect(readdirSync(cache, { recursive: true })).toEqual(['mnist']);
  });

  const file = 'train-images-idx3-ubyte.gz';
  const wanted = (mirror, more) => ({
    file,
    sha256: CATALOG.mnist.downloads[file],
    mirrors: [`http://127.0.0.1:${server.address().port}/${mirror}`],
    ...more,
  });

  test.each(['stalling', 'dropping'])('a %s server is asked for the rest', async (mirror) => {
    const [folder, shares] = [scratch(), []];
    ranges.length = 0;
    await download(wanted(mirror, { silenceMs: 300, onProgress: ({ share }) => shares.push(share) }), folder);
    expect(ranges).toEqual([0, 10]);
    expect(shares).toEqual([10 / served[file].length, 1]);
    expect([readdirSync(folder), readFileSync(join(folder, file))]).toEqual([[file], served[file]]);
  });

  test.each([
    ['its start', served[file].subarray(0, 20), [20]],
    ['all of it', served[file], [served[file].length]],
    ['other bytes', Buffer.alloc(20), [20, 0]],
  ])('a download that left %s on disk is finished', async (_, part, asked) => {
    const folder = scratch({ [`${file}.part`]: part });
    ranges.length = 0;
    await download(wanted('ranged'), folder);
    expect([ranges, readdirSync(folder), readFileSync(join(folder, file))]).toEqual([
      asked,
      [file],
      served[file],
    ]);
  });

  test.skipIf(process.platform === 'win32')('a cache below a deleted working folder is refused', async () => {
    const [home, gone] = [process.cwd(), scratch()];
    process.chdir(gone);
    rmdirSync(gone);
    await expect(download(wanted('good'), 'cache/mnist').finally(() => process.chdir(home))).rejects.toThrow(
      /working folder has been deleted/,
    );
  });

  test('two downloads of one file at once both succeed', async () => {
    const folder = scratch();
    await Promise.all([download(wanted('ranged'), folder), download(wanted('good'), folder)]);
    expect(readFileSync(join(folder, file))).toEqual(served[file]);
  });
});
