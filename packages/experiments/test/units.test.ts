import { join } from 'node:path';
import { createEngine } from '@polynet/engine';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { scratch } from '../../../tools/scratch.ts';
import { exportRun, loadRun, predictRun, trainRun } from '../src/index.ts';

test('a time stamp that float32 would lose is refused, or taken less an offset', async () => {
  const engine = await createEngine('cpu');
  const times = Array.from({ length: 80 }, (_, i) => 1.7e9 + ((i * 37) % 101));
  const home = scratch({
    'log.csv': `time,label\n${times.map((time) => `${time},${time < 1.7e9 + 50 ? 'early' : 'late'}`).join('\n')}`,
  });
  const [dataset, out] = [join(home, 'log.csv'), join(home, 'run')];
  await trainRun({ dataset, recipe: 'tuned', keepColumns: 'time', width: 8 }, { out, engine });
  const fault = /float32 cannot tell apart the values of the feature time.*offsets/;
  await expect(exportRun(out, join(home, 'model.onnx'))).rejects.toThrow(fault);
  await expect(loadRun(out)).rejects.toThrow(fault);
  const { model, offsets } = await loadRun(out, { offsets: true });
  const { predictions } = await predictRun(out, [dataset], { engine });
  expect(tf.softmax(model.predict(tf.tensor(times.map((time) => [time - offsets[0]]))))).toBeAllClose(
    predictions.map((each) => each.probabilities),
  );
  expect((await exportRun(out, join(home, 'model.onnx'), { offsets: true })).offsets).toEqual(offsets);
});
