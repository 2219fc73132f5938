import { type BatchSource, type Engine, logitsOf, type NdArray, Random, withProgram } from '@polynet/core';
import type { Labels } from '@polynet/datasets';
import { evaluate, type Scores, type Task } from '@polynet/training';
import type * as tf from '@tensorflow/tfjs';
import { BUILT_IN } from '../components/registry.ts';
import { taskOf } from '../components/tasks.ts';
import type { Learnt, Scored } from '../tasks/task.ts';
import type { RunData } from './data.ts';
import { sampleOf } from './sample.ts';

/** `record` as its task reads it. The first release did not store whether the outputs fit one-hot targets. */
export function learntBy(record: Learnt): Learnt {
  const { fitsTargets, calibration, settings } = record;
  return {
    ...record,
    fitsTargets: fitsTargets ?? (!calibration && BUILT_IN.lookUp('loss', settings.loss)?.fitsTargets),
  };
}

/** The task to score the stored model of `record` with. */
export async function scoringTask(record: Learnt): Promise<Task> {
  return (await taskOf(record.data).load()).scoring(record);
}

/** Scores a stored `model` on the sets of its run, but for those whose scores are `known`. */
export async function scoreModel(
  model: tf.LayersModel,
  run: Learnt,
  { scored, validation }: RunData,
  engine: Engine,
  known: Readonly<Record<string, Scores>> = {},
): Promise<Scored> {
  const task = await taskOf(run.data).load();
  const scores = { ...known };
  for (const [name, data] of Object.entries({ ...scored, ...(validation && { validation }) }))
    scores[name] ??= await evaluate(model, data as BatchSource, { task: task.scoring(run), engine });
  const sample = await sampleOf(model, run, scored.test, engine);
  return { ...task.fields(scores, learntBy(run)), ...(sample && { sample }) };
}

/** The outputs [examples, outputs] of `model` on `source`, in its order. */
export function outputsOn(
  model: tf.LayersModel,
  source: BatchSource<Labels>,
  engine: Engine,
): Promise<NdArray<Float32Array>> {
  const random = new Random(0, 'evaluation');
  const step = ({ x }: { x: tf.Tensor }): { outputs: tf.Tensor } => ({ outputs: logitsOf(model, x, random) });
  return withProgram(engine, step, async (program) => {
    const count = model.outputs[0].shape[1] as number;
    const data = new Float32Array(source.count * count);
    let filled = 0;
    for await (const { inputs } of source.batches(0)) {
      const { outputs } = await program.run({ x: inputs });
      data.set(outputs.data, filled);
      filled += outputs.data.length;
    }
    return { data, shape: [source.count, count] };
  });
}
