import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { zipEntries } from '../src/formats/zip.ts';
import { encodeNpy, encodeNpz, readNpy } from '../src/index.ts';

const fixture = (name) => join(import.meta.dirname, '../fixtures/npy', name);
const path = join(scratch(), 'sample.npy');
const read = (bytes) => {
  writeFileSync(path, bytes);
  return readNpy(path);
};

test.each(readdirSync(fixture('')).filter((name) => /\d\.npy$/.test(name)))(
  '%s from NumPy has its values in row-major order',
  async (name) => {
    const data = Float64Array.from({ length: 24 }, (_, i) => (name.startsWith('u') ? i : i - 5));
    expect(await readNpy(fixture(name))).toEqual({ data, shape: [2, 3, 4] });
  },
);

test('booleans are 0 and 1', async () => {
  expect(await readNpy(fixture('other-bool.npy'))).toEqual({ data: Float64Array.of(1, 0), shape: [1, 2] });
});

test.each([
  ['other-complex.npy', /holds complex numbers/],
  ['other-records.npy', /holds records/],
  ['other-text.npy', /holds text/],
  ['other-archive.npz', /is a zip archive/],
  ['write.py', /is not a .npy file/],
])('%s is refused by its kind', async (name, message) => {
  await expect(readNpy(fixture(name))).rejects.toThrow(message);
});

test.each([[[]], [[3]], [[1, 3, 1]]])('shape %j is written as it is read', async (shape) => {
  const array = { data: Float64Array.of(0.1, Number.NaN, -3).subarray(0, (shape.length && 3) || 1), shape };
  expect(await read(encodeNpy(array))).toEqual(array);
});

test.each([
  [Int8Array, '|i1'],
  [Uint8Array, '|u1'],
  [Int16Array, '<i2'],
  [Uint16Array, '<u2'],
  [Int32Array, '<i4'],
  [Uint32Array, '<u4'],
  [Float32Array, '<f4'],
  [BigInt64Array, '<i8'],
])('%o is written as %s', async (Type, code) => {
  const bytes = encodeNpy({ data: Type.from(['1', '2', '100']), shape: [3] });
  expect(bytes.toString('latin1')).toContain(`'descr': '${code}'`);
  expect((await read(bytes)).data).toEqual(Float64Array.of(1, 2, 100));
});

test('values that are no typed array, or do not fill their shape, are not written', () => {
  expect(() => encodeNpy({ data: [1], shape: [1] })).toThrow(/must be a typed array/);
  expect(() => encodeNpy({ data: Float32Array.of(1), shape: [2] })).toThrow(/1 values do not fill the shape/);
});

test('an .npz file holds each array under its name', async () => {
  const arrays = { a: { data: Float32Array.of(1, 2), shape: [2] }, b: { data: Int32Array.of(3), shape: [] } };
  const entries = await zipEntries(join(scratch({ 'a.npz': await encodeNpz(arrays) }), 'a.npz'));
  expect(entries.map(({ key }) => key)).toEqual(['a.npy', 'b.npy']);
  for (const [i, array] of Object.values(arrays).entries())
    expect((await entries[i].read()).bytes).toEqual(encodeNpy(array));
});

test('a mutated or cut file is read within its size, or refused by name', async () => {
  const original = readFileSync(fixture('i2.npy'));
  const changes = fc.array(fc.tuple(fc.nat(75), fc.oneof(fc.nat(255), fc.integer({ min: 48, max: 57 }))), {
    maxLength: 3,
  });
  const property = fc.asyncProperty(
    changes,
    fc.option(fc.nat(original.length), { freq: 2, nil: undefined }),
    async (edits, length) => {
      const bytes = Buffer.from(original);
      for (const [at, value] of edits) bytes[at] = value;
      await read(bytes.subarray(0, length)).then(
        ({ data }) => expect(data.length).toBeLessThanOrEqual(bytes.length),
        (error) =>
          expect(error).toMatchObject({
            name: 'PolynetError',
            message: expect.stringContaining('sample.npy'),
          }),
      );
    },
  );
  await fc.assert(property, { seed: 0, numRuns: 500 });
});
