import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { json, polynet } from './polynet.ts';

const rows = Array.from({ length: 200 }, (_, i) => [Math.sin(i), Math.cos(7 * i)]).map(
  ([a, b]) => `${a},${b},${1000 * a * b}`,
);
const home = scratch({
  'law.csv': ['a,b,force', ...rows].join('\n'),
  'study.yaml': `
base: { dataset: law.csv, labelColumn: force, task: regression, recipe: tuned, width: 8, epochs: 20, batchSize: 16, learningRate: 0.02 }
grid: { degree: [1, 2], seed: [0, 1] }
attacks: [{ attack: fgsm, epsilon: 0.05, certify: true }]
select: true
`,
});
const stored = (id) => JSON.parse(readFileSync(join(home, 'out/runs', id, 'run.json'), 'utf8'));
const testKeysOf = (run) => Object.keys(run).filter((key) => /^(test|baseline)/.test(key));

test('a study of a regression selects by validation, and only then shows one test score', async () => {
  const { stdout, stderr } = await polynet(home, 'run study.yaml --out out');
  expect(stderr.match(/degree=\d: .*/g).map((line) => line.replace(/[\d.]+/g, 'N'))).toEqual(
    Array(4).fill('degree=N: validation RMSE N'),
  );
  expect(stdout).toMatch(
    /Final RMSE \(units of force\)[\s\S]*withheld[\s\S]*Movement under attack[\s\S]*Selected: degree 2,/,
  );
  expect(stdout).not.toContain('%');

  const { selections, runs } = await json(home, 'status out');
  const [{ best }] = selections;
  expect(best.values).toEqual({ degree: 2 });
  const scores = best.runs.map((id) => stored(id).metrics.testRmse);
  expect(best.metrics.testRmse).toBeCloseTo((scores[0] + scores[1]) / 2, 9);
  expect(runs.filter((run) => testKeysOf(run).length > 0).map(({ id }) => id)).toEqual(best.runs);

  expect((await polynet(home, 'attack', join('out/runs', best.runs[0]), '--certify')).stdout).toMatch(
    /movement[\s\S]*pgd.*force/,
  );
  const proved = await json(home, 'certify', join('out/runs', best.runs[0]));
  expect(proved.certifiedRmse).toBeGreaterThan(proved.cleanRmse);

  rmSync(join(home, 'out/runs', runs[0].id), { recursive: true });
  const unfinished = await json(home, 'report out');
  expect([unfinished.runs.flatMap(testKeysOf), unfinished.selections[0].best]).toEqual([[], undefined]);
});
