import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { beforeAll, describe, expect, test } from 'vitest';
import { chromiumFor } from '../../chromium.ts';
import { needs } from '../../optional.ts';
import { scratch } from '../../scratch.ts';

const root = join(import.meta.dirname, '../../..');
const read = (...path) => readFileSync(join(root, ...path), 'utf8');
const manifest = JSON.parse(read('package.json'));
const packages = ['apps', 'packages']
  .flatMap((group) => readdirSync(join(root, group)).map((name) => join(group, name)))
  .map((folder) => ({ folder, ...JSON.parse(read(folder, 'package.json')) }));

test('the root depends on all that its packages do', () => {
  const outside = packages
    .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
    .filter(([name]) => !name.startsWith('@polynet/'));
  const catalog = (name) => new RegExp(`"${name}": (\\^.*)`).exec(read('pnpm-workspace.yaml'))[1];
  expect(manifest.dependencies).toEqual(
    Object.fromEntries(outside.map(([name, range]) => [name, range === 'catalog:' ? catalog(name) : range])),
  );
});

const newest = process.env.POLYNET_NEWEST_NODE;
describe.runIf(
  needs('installation', newest, 'They use the registry. Set POLYNET_NEWEST_NODE to the newest Node.'),
)('outside the checkout', { timeout: 400_000 }, () => {
  const pnpm = `npx -y ${manifest.packageManager}`;
  // A user's shell has nothing of the script that started these tests.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([key]) => !/^(npm_(?!config_(registry|cache|userconfig))|pnpm_|NODE_|VITEST)/i.test(key),
    ),
  );
  const sh = (cwd, line) => execSync(line, { cwd, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 26 });
  const project = (more) => JSON.stringify({ private: true, type: 'module', ...more });
  const [source, tarballs] = [scratch(), scratch()];
  const tarballOf = ({ name, version }) =>
    join(tarballs, `${name.replace('@', '').replace('/', '-')}-${version}.tgz`);

  function expectMainJob(cwd) {
    const polynet = (line) => JSON.parse(sh(cwd, `node_modules/.bin/polynet ${line} --json`));
    const trained = polynet('train --epochs 1 --width 32 --engine cpu --out run');
    expect([trained.engine, trained.testAccuracy > 0.6]).toEqual(['cpu', true]);
    expect(polynet('attack run --test-limit 100').robustAccuracy).toBeLessThan(trained.testAccuracy);
    writeFileSync(join(cwd, 'study.yaml'), 'base: { epochs: 1, width: 4, trainLimit: 100 }');
    expect(readFileSync(polynet('run study.yaml').report, 'utf8')).toContain('echarts');
  }

  beforeAll(() => {
    const built = ['.git', '.turbo', 'node_modules', 'dist', 'runs', 'site', 'tarballs'];
    cpSync(root, source, { recursive: true, filter: (path) => !built.includes(basename(path)) });
    sh(
      source,
      'git init -q && git add -A && git -c user.name=test -c user.email=test@example.invalid commit -qm source',
    );
    sh(root, `${pnpm} --filter "@polynet/*" pack --pack-destination ${tarballs}`);
  });

  test('npm installs the tarballs, and the command works', () => {
    const cwd = scratch({ 'package.json': project() });
    sh(cwd, `npm install --ignore-scripts --no-audit --prefer-offline ${tarballs}/*.tgz`);
    expectMainJob(cwd);
  });

  test('a global install runs the example of a plug-in from a copy of its folder', () => {
    const [prefix, cwd] = [scratch(), scratch()];
    sh(source, `${pnpm} pack --pack-destination ${prefix}`);
    sh(
      prefix,
      `npm install --global --prefix . --ignore-scripts --no-audit --prefer-offline ./polynet-${manifest.version}.tgz`,
    );
    cpSync(join(root, 'docs/examples/extend'), cwd, { recursive: true });
    const found = JSON.parse(
      sh(cwd, `${prefix}/bin/polynet run study.yaml --set seed=0 --set trainLimit=600 --json`),
    );
    expect(found).toMatchObject({ status: 'finished', finished: 4 });
  });

  test('npm builds a git URL, and the command works', () => {
    const cwd = scratch({ 'package.json': project() });
    sh(
      cwd,
      `ONNXRUNTIME_NODE_INSTALL=skip npm install --no-audit --prefer-offline git+${pathToFileURL(source)}`,
    );
    expectMainJob(cwd);
  });

  describe('with pnpm, each package in a project of its own', () => {
    const exampleOf = ({ folder }) => /```ts\n([\s\S]*?)```/.exec(read(folder, 'README.md'))?.[1] ?? '';
    const projectOf = (names) =>
      project({
        dependencies: Object.fromEntries([...names, '@tensorflow/tfjs'].map((name) => [name, '*'])),
      });
    // An example may need a model or a run from another package, which its project then installs too.
    const companions = (each) =>
      packages
        .map(({ name }) => name)
        .filter((name) => name !== each.name && exampleOf(each).includes(`'${name}'`));
    const home = scratch({
      'package.json': project(),
      // Without hoisting, a dependency that a package does not declare is not found. TensorFlow.js has some.
      'pnpm-workspace.yaml': JSON.stringify({
        packages: ['*'],
        hoistPattern: ['long', 'seedrandom', 'node-fetch'],
        overrides: Object.fromEntries(packages.map((each) => [each.name, `file:${tarballOf(each)}`])),
      }),
      ...Object.fromEntries(
        packages.flatMap((each) => [
          [`${basename(each.folder)}/package.json`, projectOf([each.name, ...companions(each)])],
          [`${basename(each.folder)}/example.js`, exampleOf(each)],
        ]),
      ),
      'web/package.json': projectOf(['@polynet/poly-layers', '@polynet/perturbations']),
      'web/index.html':
        '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./main.js"></script>',
      'web/main.js': `
        import { attack } from '@polynet/perturbations';
        import { polynomial } from '@polynet/poly-layers';
        import * as tf from '@tensorflow/tfjs';
        await tf.setBackend('cpu');
        const model = tf.sequential({ layers: [polynomial({ inputShape: [2], degree: 2, width: 8, units: 2 })] });
        model.compile({ optimizer: tf.train.adam(0.05), loss: 'meanSquaredError' });
        const [corners, labels] = [tf.tensor2d([[0, 0], [0, 1], [1, 0], [1, 1]]), [0, 1, 1, 0]];
        await model.fit(corners, tf.oneHot(labels, 2), { epochs: 200, shuffle: false, yieldEvery: 'never' });
        const under = async (epsilon) => [...(await attack(model, corners, labels, { attack: 'apgd', steps: 20, epsilon })).predictions];
        window.result = { weak: await under(0.01), strong: await under(0.9) };`,
    });
    beforeAll(() => void sh(home, `${pnpm} install --ignore-scripts --prefer-offline`), 400_000);

    test('the command works', () => expectMainJob(join(home, 'cli')));

    test.each([
      ['report', /onnxruntime|sharp|tfjs-node/],
      ['perturbations', /poly-layers/],
    ])('%s installs no more than it needs', (name, unwanted) => {
      const cwd = scratch({ 'package.json': project() });
      const own = { report: ['core', 'store', 'report'], perturbations: ['core', 'perturbations'] }[name];
      const files = own.map((each) => tarballOf(packages.find((other) => other.name === `@polynet/${each}`)));
      sh(
        cwd,
        `npm install --package-lock-only --ignore-scripts --no-audit --prefer-offline ${files.join(' ')}`,
      );
      const installed = Object.keys(
        JSON.parse(readFileSync(join(cwd, 'package-lock.json'), 'utf8')).packages,
      );
      expect(installed).toContain(`node_modules/@polynet/${name}`);
      expect(installed.filter((path) => unwanted.test(path))).toEqual([]);
    });

    test.each(packages.filter(({ bin }) => !bin))(
      "$name runs its README's example on this Node and the newest",
      (each) => {
        expect(exampleOf(each)).toContain(`from '${each.name}'`);
        const cwd = join(home, basename(each.folder));
        for (const node of [process.execPath, newest])
          expect(sh(cwd, `rm -rf runs && "${node}" example.js`)).toMatch(/\w/);
      },
    );

    const launch = chromiumFor('a bundle');
    test.runIf(launch)('a Vite bundle learns XOR and attacks it in Chromium', async () => {
      const config = { root: join(home, 'web'), configFile: false, logLevel: 'error' };
      await build(config);
      const [server, browser] = [
        await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } }),
        await chromium.launch(launch),
      ];
      try {
        const page = await browser.newPage();
        const failed = new Promise((_, reject) => page.on('pageerror', reject));
        await page.goto(server.resolvedUrls.local[0]);
        const { weak, strong } = await (
          await Promise.race([page.waitForFunction(() => window.result), failed])
        ).jsonValue();
        expect(weak).toEqual([0, 1, 1, 0]);
        expect(strong).not.toEqual(weak);
      } finally {
        await Promise.all([browser.close(), server.close()]);
      }
    });
  });
});
