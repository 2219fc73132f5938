import type { Engine } from '@polynet/core';
import type { Dataset } from '@polynet/datasets';
import type { RunRecord, RunSettings } from '@polynet/store';
import { type Evaluation, evaluate } from '@polynet/training';
import type * as tf from '@tensorflow/tfjs';
import { prepareData } from './data.ts';

type Scored = Pick<RunRecord, 'metrics' | 'confusion' | 'overflowedByClass'>;

/** The fields of a record that come from scoring a model on the sets of its run. */
export function scoredFields({
  test,
  train,
  cleanTest,
  validation,
}: Readonly<Record<string, Evaluation>>): Scored {
  return {
    metrics: {
      testAccuracy: test.accuracy,
      trainAccuracy: train.accuracy,
      cleanTestAccuracy: cleanTest?.accuracy,
      validationAccuracy: validation?.accuracy,
      overflowed: test.overflowed || undefined,
    },
    confusion: test.confusion,
    overflowedByClass: test.overflowed ? test.overflowedByClass : undefined,
  };
}

/** Scores `model` as a run with these settings is scored. */
export async function scoreModel(
  model: tf.LayersModel,
  settings: RunSettings,
  dataset: Dataset,
  engine: Engine,
): Promise<Scored> {
  const { scored, validation } = prepareData(settings, dataset);
  const scores: Record<string, Evaluation> = {};
  for (const [name, data] of Object.entries({ ...scored, ...(validation && { validation }) }))
    scores[name] = await evaluate(model, data, { engine });
  return scoredFields(scores);
}
