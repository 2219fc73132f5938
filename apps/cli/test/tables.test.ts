import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { json, polynet } from './polynet.ts';

test('a regression says what it chose, and prints its scores and its answers in units', async () => {
  const rows = Array.from({ length: 60 }, (_, i) => [Math.sin(i), Math.cos(3 * i)]);
  const home = scratch({
    'law.csv': ['a,b,force', ...rows.map(([a, b]) => [a, b, 100 + 20 * a - 10 * b])].join('\n'),
    'new.csv': 'b,a\n0.5,0.5\n0,4',
  });
  const { stdout, stderr } = await polynet(
    home,
    'train --dataset law.csv --task regression --label-column force --model linear --weight-decay 0 --epochs 30 --folds 2 --out run',
  );
  expect(stderr).toMatch(/Fold 2: Test RMSE [\s\S]*rmse \S+ on 48 held-out training rows/);
  expect(stdout).toMatch(/Score .* Model .* Baseline .* Mean ± SD of 2 folds/);

  const { testRmse, baselineRmse, testR2 } = await json(home, 'evaluate run');
  expect(stdout).toMatch(
    new RegExp(`Test RMSE\\W+${Number(testRmse.toPrecision(4))}\\W+${Number(baselineRmse.toPrecision(4))}`),
  );
  expect(testR2).toBeGreaterThan(0.999);

  const predicted = await polynet(home, 'predict run new.csv --out answers.csv');
  expect(predicted.stderr).toContain('1 of 2 rows lies outside the training range (in a)');
  const [head, first] = readFileSync(join(home, 'answers.csv'), 'utf8').split('\r\n');
  expect(head).toBe('file,row,force');
  expect(Number(first.split(',')[2])).toBeCloseTo(105, 0);
});
