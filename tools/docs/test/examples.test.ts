import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createProgram } from '@polynet/cli/program';
import { settingsSchemaOf } from '@polynet/experiments/settings';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { scratch } from '../../scratch.ts';
import { commandReference, componentReference, studyReference } from '../src/reference.ts';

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

function withPackages(files) {
  const folder = scratch(files);
  symlinkSync(join(import.meta.dirname, '../node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}

// A plug-in is not a program. The command's tests run it.
const programs = [...examples].filter(([code]) => !code.includes('export default'));

test.each(programs.map(([code, file]) => [file, code]))('the example in %s runs', (_, code) => {
  const cwd = withPackages({ 'example.mjs': code });
  const { status, stderr } = spawnSync(process.execPath, ['example.mjs'], { cwd, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
});

test('every example compiles under strict TypeScript', () => {
  const files = [...examples].map(([code, file], i) => [`${i}-${file.replace(/\W/g, '-')}.mts`, code]);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'NodeNext',
    target: 'ES2023',
    types: ['node'],
    typeRoots: [join(root, 'node_modules/@types')],
  };
  const cwd = withPackages({
    ...Object.fromEntries(files),
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  const { status, stdout } = spawnSync(process.execPath, [join(root, 'node_modules/typescript/bin/tsc')], {
    cwd,
    encoding: 'utf8',
  });
  expect([stdout, status]).toEqual(['', 0]);
});

test('the page on extending shows the files of its example', () => {
  for (const file of list('docs/examples/extend'))
    expect(read('docs/extending.md')).toContain(`\n${read(file)}\`\`\``);
});

const commandsIn = (text) => [...text.matchAll(/^polynet (.*?)( +#.*)?$/gm)].map(([, line]) => split(line));

function runCommand(cwd, args) {
  const { status, stderr } = spawnSync(process.execPath, [join(root, 'apps/cli/bin/polynet.js'), ...args], {
    cwd,
    encoding: 'utf8',
  });
  expect(status, `${args.join(' ')}: ${stderr}`).toBe(0);
}

test("the tutorial's files and commands work, in order", () => {
  const [cwd, page] = [scratch(), read('docs/tutorial.md')];
  for (const [, name, content] of page.matchAll(/Save this as `(.+?)`:\n\n```\w+\n([^`]*)```/g))
    writeFileSync(join(cwd, name), content);
  for (const args of commandsIn(page)) runCommand(cwd, args);
  expect(
    ['runs/ranks/report.html', 'quadratics.png', 'xor.onnx'].filter((file) => !existsSync(join(cwd, file))),
  ).toEqual([]);
});

test('the commands that name the example plug-in work', () => {
  const cwd = scratch({ 'plugin.ts': read('docs/examples/extend/plugin.ts') });
  const commands = commandsIn(read('docs/extending.md')).filter((args) => args.includes('--plugin'));
  expect(commands).toHaveLength(2);
  for (const args of commands) runCommand(cwd, [...args, '--test-limit', '50']);
});

test('the commands of the other pages, which need large data or your own, have real names and flags', async () => {
  const commands = pages
    .flatMap((page) => commandsIn(read(page)))
    .filter((args) => !args.includes('--plugin'));
  const reached = [];
  for (const args of commands) {
    const program = createProgram();
    for (const command of program.commands) command.action(() => void reached.push(args));
    await program.parseAsync(args, { from: 'user' });
  }
  expect([reached.length > 30, reached]).toEqual([true, commands]);
});

test('the reference pages give flags and keys with their values', () => {
  expect(commandReference()).toContain('| `--format <value>` | the format');
  expect(studyReference()).toContain('| `loss` | `cross-entropy`, `mse` | the training loss');
  expect(componentReference()).toContain('| `stepped` | falls tenfold at each milestone | `milestones` |');
  expect(studyReference()).toMatch(/\| `epsilon` \| list of number \| the largest/);
});

test('every flag has a description', () => {
  const flags = createProgram().commands.flatMap(({ options }) => options.filter(({ hidden }) => !hidden));
  expect(
    flags.filter(({ description }) => !/^(?!undefined)\w/.test(description)).map(({ long }) => long),
  ).toEqual([]);
});

test('links between files lead somewhere', () => {
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target)),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((target) => !existsSync(join(root, target)))).toEqual([]);
});

test('the manual names every setting of a run', () => {
  const flags = Object.keys(settingsSchemaOf().shape).map(
    (key) => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}\``,
  );
  expect(flags.filter((flag) => !read('docs/cli.md').includes(flag))).toEqual([]);
});
