import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { settingsSchema } from '@polynet/experiments/schema';
import { expect, test } from 'vitest';
import { scratch } from '../../scratch.ts';

const root = join(import.meta.dirname, '../../..');
const read = (file) => readFileSync(join(root, file), 'utf8');
const list = (folder, recursive) =>
  readdirSync(join(root, folder), { recursive }).map((name) => join(folder, name));
const packages = [...list('packages'), ...list('apps')];
const pages = ['README.md', ...list('docs'), ...packages.map((folder) => join(folder, 'README.md'))].filter(
  (file) => file.endsWith('.md'),
);
const sources = packages
  .flatMap((folder) => list(join(folder, 'src'), true))
  .filter((file) => /\.tsx?$/.test(file));

// A package's README repeats an example of its source, which then runs once.
const examples = new Map(
  [...pages, ...sources].flatMap((file) =>
    [
      ...read(file)
        .replace(/^ \*( |$)/gm, '')
        .matchAll(/^```ts\n([\s\S]*?)^```/gm),
    ].map(([, code]) => [code, file]),
  ),
);

test.each([...examples].map(([code, file]) => [file, code]))('the example in %s runs', (_, code) => {
  const cwd = scratch({ 'example.mjs': code });
  symlinkSync(join(import.meta.dirname, '../node_modules'), join(cwd, 'node_modules'), 'junction');
  const { status, stderr } = spawnSync(process.execPath, ['example.mjs'], { cwd, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
});

test('links between files lead somewhere', () => {
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target)),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((target) => !existsSync(join(root, target)))).toEqual([]);
});

test('the manual names every setting of a run', () => {
  const flags = Object.keys(settingsSchema.shape).map(
    (key) => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}\``,
  );
  expect(flags.filter((flag) => !read('docs/cli.md').includes(flag))).toEqual([]);
});
