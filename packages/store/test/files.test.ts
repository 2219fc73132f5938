import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { writeAtomically, writeTogether } from '../src/files.ts';
import { isLocked, withLock } from '../src/lock.ts';
import { readSafetensors, writeSafetensors } from '../src/safetensors.ts';

test('a folder has one holder at a time', async () => {
  const folder = scratch();
  await withLock(folder, async () => {
    expect(await isLocked(folder)).toBe(true);
    await expect(withLock(folder, async () => {})).rejects.toThrow(/Another process is working in/);
  });
  expect([await isLocked(folder), readdirSync(folder)]).toEqual([false, []]);
});

test('a write that fails leaves the old file and nothing else', async () => {
  const folder = scratch({ file: 'old' });
  function* failing() {
    yield Buffer.from('new');
    throw new Error('ENOSPC: no space left on device, write');
  }
  await expect(writeAtomically(join(folder, 'file'), failing())).rejects.toThrow(
    /file could not be written: ENOSPC: no space left on device$/,
  );
  expect([readdirSync(folder), readFileSync(join(folder, 'file'), 'utf8')]).toEqual([['file'], 'old']);
});

test('files that belong together replace the old ones only once all are written', async () => {
  const folder = scratch({ a: 'old', stale: 'old', plain: '' });
  const [a, stale] = [join(folder, 'a'), join(folder, 'stale')];
  await expect(writeTogether({ [a]: 'new', [join(folder, 'plain/b')]: 'new' }, [a, stale])).rejects.toThrow(
    /b could not be written/,
  );
  expect([readdirSync(folder), readFileSync(a, 'utf8')]).toEqual([['a', 'plain', 'stale'], 'old']);
  await writeTogether({ [a]: 'new', [join(folder, 'b')]: 'new' }, [a, stale]);
  expect([readdirSync(folder), readFileSync(a, 'utf8')]).toEqual([['a', 'b', 'plain'], 'new']);
});

test('a rename that is refused for a moment, as on Windows, is tried again', () => {
  const script = `
    const fs = require('node:fs');
    const { rename } = fs;
    let refusals = 2;
    fs.rename = (from, to, done) => (refusals-- > 0 ? done(Object.assign(new Error('EPERM'), { code: 'EPERM' })) : rename(from, to, done));
    import('${new URL('../dist/index.js', import.meta.url)}').then(({ writeAtomically }) => writeAtomically('file', 'new')).then(() => console.log(refusals));`;
  const cwd = scratch({ file: 'old' });
  expect(execFileSync(process.execPath, ['-e', script], { cwd, encoding: 'utf8' })).toBe('-1\n');
  expect(readFileSync(join(cwd, 'file'), 'utf8')).toBe('new');
});

test('safetensors has its published layout, and a mutated file is read within its size or refused', async () => {
  const path = join(scratch(), 'sample');
  const arrays = {
    b: { data: Float32Array.of(1, -2), shape: [2, 1] },
    a: { data: Float32Array.of(0.5), shape: [] },
  };
  await writeSafetensors(path, { arrays });
  const original = readFileSync(path);
  expect(JSON.parse(original.subarray(8, 8 + original.readUInt32LE()))).toEqual({
    a: { dtype: 'F32', shape: [], data_offsets: [0, 4] },
    b: { dtype: 'F32', shape: [2, 1], data_offsets: [4, 12] },
  });
  expect((await readSafetensors(path)).arrays).toEqual(arrays);
  const edits = fc.array(
    fc.tuple(fc.nat(original.length - 1), fc.oneof(fc.nat(255), fc.integer({ min: 48, max: 57 }))),
    { maxLength: 2 },
  );
  const property = fc.asyncProperty(edits, async (changes) => {
    writeFileSync(
      path,
      changes.reduce((bytes, [at, value]) => bytes.fill(value, at, at + 1), Buffer.from(original)),
    );
    await readSafetensors(path).then(
      (found) => expect(Object.values(found.arrays).reduce((sum, { data }) => sum + data.length, 0)).toBe(3),
      (error) => expect(error.message).toMatch(/sample is damaged: /),
    );
  });
  await fc.assert(property, { seed: 0, numRuns: 400 });
});
