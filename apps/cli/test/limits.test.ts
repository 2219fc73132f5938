import { spawnSync } from 'node:child_process';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { needs } from '../../../tools/optional.ts';
import { scratch } from '../../../tools/scratch.ts';
import { BIN, polynet } from './polynet.ts';

const works = (command, ...args) => spawnSync(command, args).status === 0;

describe.runIf(needs('limits under a memory cap', works('prlimit', '--version'), 'They need prlimit.'))(
  'past a limit, under a cap of 1 GB',
  async () => {
    const png = await sharp({ create: { width: 1, height: 1, channels: 3, background: 'red' } })
      .png()
      .toBuffer();
    const vast = Buffer.from(png);
    for (const at of [16, 20]) vast.writeUInt32BE(20_000, at);
    vast.writeUInt32BE(crc32(vast.subarray(12, 29)), 29);
    const images = (count, content) =>
      Object.fromEntries(Array.from({ length: count }, (_, i) => [`data/${i % 2}/${i}.png`, content]));

    const npz = readFileSync(
      join(import.meta.dirname, '../../../packages/datasets/fixtures/npz/medmnist.npz'),
    );
    npz.writeUInt32LE(3e9, npz.indexOf('PK\x01\x02') + 24);
    const tar = Buffer.alloc(512);
    tar.write('data_batch_1.bin');
    tar.write(`${(3e9).toString(8)}\0`, 124);
    tar.write('        0', 148);
    tar.write(
      `${tar
        .reduce((sum, byte) => sum + byte)
        .toString(8)
        .padStart(6, '0')}\0`,
      148,
    );
    const zeros = Array(500).fill(gzipSync(Buffer.alloc(2 ** 23)));
    const idx = (count) => ({
      'data/images-idx3-ubyte.gz': Buffer.concat([
        gzipSync(Buffer.from([0, 0, 8, 3, count, 0, 0, 1, 0, 0, 0, 28, 0, 0, 0, 28])),
        ...zeros,
      ]),
      'data/labels-idx1-ubyte': '',
    });
    const laughs = Array.from(
      { length: 12 },
      (_, i) => `k${i}: &k${i} [${Array(9).fill(i > 0 ? `*k${i - 1}` : 1)}]`,
    ).join('\n');
    const hundred = [...Array(100).keys()].map((i) => i + 1);

    test.each([
      [
        'a table of 3 GB',
        { 'data.csv': 3e9 },
        'train --dataset data.csv',
        /data.csv is larger than the limit of 2 GiB/,
      ],
      [
        'an array of 3 GB',
        { 'x.npy': 3e9, 'y.npy': '' },
        'train --dataset x.npy',
        /x.npy is larger than the limit of 2 GiB/,
      ],
      [
        'an endless row',
        { 'data.csv': '1,'.repeat(2 ** 24) },
        'train --dataset data.csv',
        /row 1 is longer than the limit/,
      ],
      [
        'too many classes',
        { 'data.csv': `x,label\n${Array.from({ length: 9000 }, (_, i) => `0.5,${i % 3000}`).join('\n')}` },
        'train --dataset data.csv',
        /limit of 2000 classes/,
      ],
      [
        'too many pixels',
        images(10, vast),
        'train --dataset data',
        /20000 × 20000 pixels are past the limit/,
      ],
      [
        'images too large to hold',
        images(200, png),
        'train --dataset data --image-size 4096',
        /limit of 4 GiB of memory/,
      ],
      [
        'an .npz of 3 GB unpacked',
        { 'data.npz': npz },
        'train --dataset data.npz',
        /once unpacked, is larger than the limit/,
      ],
      [
        'a tar of 3 GB unpacked',
        { 'cifar-10-binary.tar.gz': Buffer.concat([gzipSync(tar), ...zeros]) },
        'train --dataset cifar-10 --data-dir .',
        /once unpacked, is larger than the limit/,
      ],
      ['IDX of 13 GB unpacked', idx(1), 'train --dataset data', /once unpacked, is larger than the limit/],
      ['IDX that unpacks to more than it says', idx(0), 'train --dataset data', /ubyte.gz is damaged/],
      ['too many parameters', {}, 'train --width 4000000 --degree 200', /parameters needs about/],
      [
        'too many runs',
        { 's.yaml': `grid: { seed: [${hundred}], width: [${hundred}], epochs: [${hundred}] }` },
        'run s.yaml',
        /1,000,000 runs, past the limit/,
      ],
      ['too many aliases', { 's.yaml': laughs }, 'run s.yaml', /alias count/],
      ['a study of 3 GB', { 's.yaml': 3e9 }, 'run s.yaml', /limit of 1 MiB/],
    ])('%s is refused', (_, files, line, message) => {
      const cwd = scratch(
        Object.fromEntries(
          Object.entries(files).map(([name, content]) => [name, typeof content === 'number' ? '' : content]),
        ),
      );
      for (const [name, size] of Object.entries(files))
        if (typeof size === 'number') truncateSync(join(cwd, name), size);
      const { status, stderr } = spawnSync(
        'prlimit',
        ['--data=1000000000', process.execPath, BIN, ...line.split(' ')],
        { cwd, encoding: 'utf8' },
      );
      expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .*\n$/)]);
      expect(stderr).toMatch(message);
    });
  },
);

test.runIf(needs('a full disk', works('unshare', '-rm', 'true'), 'They need user namespaces.'))(
  'a full disk and a read-only folder give a clear error, and leave an earlier run whole',
  async () => {
    const cwd = scratch({ 'disk/.keep': '' });
    const train = 'train --degree 2 --epochs 1 --train-limit 200 --test-limit 50';
    await polynet(cwd, `${train} --width 4 --out first`);
    const script = `
      mount -t tmpfs -o size=100k none disk && cp -r first disk/run
      "$@" ${train} --width 64 --out disk/run --overwrite 2>&1 | tail -1
      mount -o remount,ro disk
      "$@" ${train} --width 8 --out disk/run --overwrite 2>&1 | tail -1
      diff -r first disk/run && echo whole`;
    const { stdout } = spawnSync('unshare', ['-rm', 'sh', '-c', script, 'sh', process.execPath, BIN], {
      cwd,
      encoding: 'utf8',
    });
    expect(stdout.trim().split('\n')).toEqual([
      'error: disk/run/weights.next.safetensors could not be written: ENOSPC: no space left on device',
      'error: The folder disk/run cannot be written to: EROFS: read-only file system',
      'whole',
    ]);
  },
);

test('where a native library has no build, the message says what to do', () => {
  const without = (library, line) => {
    const cwd = scratch({
      'missing.cjs': `const { dlopen } = process;
        process.dlopen = (module, path) => { if (path.includes('${library}')) throw new Error('no build'); dlopen(module, path); };`,
    });
    return spawnSync(process.execPath, ['-r', './missing.cjs', BIN, ...line.split(' ')], {
      cwd,
      encoding: 'utf8',
    });
  };
  const train = 'train --degree 1 --width 2 --epochs 1 --train-limit 20 --test-limit 20';
  expect(without('onnxruntime', train).stderr).toMatch(
    /^error: ONNX Runtime does not load on .*eager engine/,
  );
  expect(without('onnxruntime', `${train} --engine eager`).status).toBe(0);
  expect(without('fs-native', train).stderr).toMatch(
    /^error: File locks do not load on .*Use Linux with glibc/,
  );
});
