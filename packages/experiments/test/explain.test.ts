import { join } from 'node:path';
import { loadDataset } from '@polynet/datasets';
import { createEngine } from '@polynet/engine';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { explainRun, predictRun, trainRun } from '../src/index.ts';

const engine = await createEngine('cpu');
const file = (lines) => join(scratch({ 't.csv': lines.join('\n') }), 't.csv');

async function trained(dataset, settings) {
  const out = join(scratch(), 'run');
  await trainRun({ dataset, labelColumn: 'y', degree: 2, width: 4, epochs: 1, ...settings }, { out, engine });
  return out;
}

test('a sparse equation uses the class weights of its run', async () => {
  const rows = Array.from({ length: 200 }, (_, i) => `${(i % 20) / 7},${i < 20 ? 'rare' : 'usual'}`);
  const run = await trained(file(['x,y', ...rows]), { classWeights: 'balanced' });
  const { terms, equations } = await explainRun(run, { sparse: true }, { engine });
  expect(terms).toMatchObject([{ coefficient: expect.closeTo(0, 3) }]);
  expect(equations[0].testScore).toBeCloseTo(Math.LN2, 3);
});

test('notes name the row of a far target, and round their numbers', async () => {
  const rows = Array.from({ length: 100 }, (_, i) => `${i / 9},${0.1 + 0.2},${i === 7 ? 99999 : i / 3}`);
  const dataset = file(['x,z,y', ...rows]);
  const { notes } = await loadDataset(dataset, { task: 'regression', labelColumn: 'y' });
  expect(notes.join('\n')).toMatch(/the target y has far values.*: 99999 in row 9\./);
  const run = await trained(dataset, { task: 'regression' });
  const found = await explainRun(run, { sparse: true }, { engine });
  expect(found.notes.join('\n')).toContain(': y = 99999 in row 9.');
  const predicted = await predictRun(run, [file(['x,z', '1,', '2,0.3'])], { engine });
  expect(predicted.notes.join('\n')).toContain('its median, 0.3.');
});
