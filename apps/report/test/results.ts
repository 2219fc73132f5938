import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { planStudy, readResults } from '@polynet/experiments';
import { scratch } from '../../../tools/scratch.ts';

const picture = { shape: [2, 2, 1], bytes: Buffer.of(0, 90, 180, 255).toString('base64') };
const NO_WEIGHTS = Buffer.from('\x02\0\0\0\0\0\0\0{}');

/**
 * Plans a study and stores made-up results for it. `accuracy` gives a run's test accuracy from its settings, or nothing
 * for one that diverged, and `kept` the share of that which survives an ε.
 */
export async function fabricate(study, accuracy, kept = (_, epsilon) => 1 / (1 + 10 * epsilon)) {
  const folder = scratch({ 'study.yaml': JSON.stringify(study) });
  const manifest = await planStudy(join(folder, 'study.yaml'));
  writeFileSync(join(folder, 'study.json'), JSON.stringify(manifest));
  for (const { id, settings, data, parameters, attacks } of manifest.jobs) {
    mkdirSync(join(folder, 'runs', id), { recursive: true });
    const write = (name, value) =>
      writeFileSync(join(folder, 'runs', id, `${name}.json`), JSON.stringify({ format: 1, ...value }));
    const test = accuracy(settings);
    const history = Array.from({ length: settings.epochs }, (_, i) => ({
      epoch: i + 1,
      accuracy: { test: test - 0.02 * (settings.epochs - 1 - i), train: 0.99 },
    }));
    const scores = {
      metrics: { testAccuracy: test, trainAccuracy: 0.99 },
      confusion: data.classes.map((_, i) => data.classes.map((_, j) => (i === j ? 91 : 1))),
    };
    const outcome =
      test === undefined ? { status: 'diverged', divergedAtStep: 7 } : { status: 'finished', ...scores };
    write('run', {
      id,
      settings,
      data,
      parameters,
      model: {},
      engine: { name: 'cpu', device: 'test' },
      history,
      ...outcome,
    });
    if (test === undefined) continue;
    writeFileSync(join(folder, 'runs', id, 'weights.safetensors'), NO_WEIGHTS);
    write('spectra', { spectra: settings.rank ? { A: [3, 1], B: [2, 1], BA: [5, 1] } : { U: [4, 2, 1] } });
    for (const [key, { threats, certify }] of Object.entries(attacks)) {
      const points = threats.map((threat) => ({
        ...threat,
        robustAccuracy: test * kept(settings, threat.epsilon),
        certifiedAccuracy: certify && test / 10,
      }));
      write(key, {
        masking: certify && ['a sign'],
        cleanAccuracy: test,
        points,
        labels: [0],
        specimens: [0, ...threats].map((_, i) => [{ image: picture, predicted: Math.min(i, 1) }]),
      });
    }
  }
  return { folder, results: await readResults(folder) };
}

/** Replaces fields in each run's file whose name starts with `name`. `change` gets the file's content. */
export function amend(folder, name, change) {
  for (const id of readdirSync(join(folder, 'runs'))) {
    for (const file of readdirSync(join(folder, 'runs', id)).filter((each) => each.startsWith(name))) {
      const path = join(folder, 'runs', id, file);
      const stored = JSON.parse(readFileSync(path, 'utf8'));
      writeFileSync(path, JSON.stringify({ ...stored, ...change(stored) }));
    }
  }
}

/** A study of two degrees and two seeds on the target `mass`. The second degree overflows on the test set. */
export async function fabricateRegression() {
  const lines = Array.from({ length: 40 }, (_, i) => `${Math.sin(i)},${Math.cos(3 * i)},${Math.sin(5 * i)}`);
  const dataset = join(scratch({ 'table.csv': ['a,b,mass', ...lines].join('\n') }), 'table.csv');
  const made = await fabricate(
    {
      base: { dataset, labelColumn: 'mass', task: 'regression', recipe: 'tuned', width: 8, epochs: 1 },
      grid: { degree: [1, 2], seed: [0, 1] },
      attacks: [{ epsilon: 0.1 }],
    },
    () => 1,
  );
  amend(made.folder, 'run', ({ settings: { degree, seed } }) => {
    const testRmse = degree === 1 ? 0.0012 + 0.0002 * seed : Infinity;
    return {
      metrics: { testRmse, trainRmse: 0.001, baselineRmse: 0.005, testR2: 0.9, baselineR2: -0.01 },
      history: [{ epoch: 1, rmse: { test: testRmse, train: 0.001 } }],
      confusion: undefined,
      crossValidation: {
        folds: [{ testRmse: 1 }, { testRmse: 2 }, { testRmse: 3 }, {}],
        mean: { testRmse: 2 },
      },
      sample: {
        examples: 8,
        targets: [{ target: 'mass', truth: [1e9 + 1, 1e9 + 2, 3], predicted: [1e9 + 1.5, 1e9, null] }],
      },
    };
  });
  const points = [{ movement: 7, certifiedMovement: 8, robustRmse: 9 }];
  amend(made.folder, 'attack', () => ({ cleanRmse: 1, points, specimens: [] }));
  return made;
}
