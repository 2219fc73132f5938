// From a trained model to the stored one, with its scores.
import { isDeepStrictEqual } from 'node:util';
import { type Engine, weightsOf } from '@polynet/core';
import { sample } from '@polynet/datasets';
import type { DataSummary, RunPlan, RunRecord, RunSettings } from '@polynet/store';
import type * as tf from '@tensorflow/tfjs';
import { taskOf } from '../components/tasks.ts';
import { regularizersOf } from '../settings/choose.ts';
import type { Learnt, Rating, Scored } from '../tasks/task.ts';
import { forScoring, type RunData } from './data.ts';
import type { Fitted } from './fit.ts';
import { mappedCopy } from './head.ts';
import { probe } from './layers.ts';
import type { ModelSpec, Weights } from './model.ts';
import { outputsOn, scoreModel } from './scores.ts';

/** Label smoothing is undone on this many training examples. */
const SMOOTHING_SAMPLE = 1000;

/** `spec` as it is stored once `model` has its final weights. */
export function storedSpec(spec: ModelSpec, model: tf.LayersModel): ModelSpec {
  return 'topology' in spec ? { ...spec, probe: probe(model, spec.inputShape) } : spec;
}

/** The calibration of the run that a run starts from, if it goes on with the same data and the same loss. */
function inheritedCalibration(
  settings: RunSettings,
  data: DataSummary,
  source?: RunRecord,
): RunRecord['calibration'] {
  const goesOn =
    source?.data.hash === data.hash &&
    ['loss', 'labelSmoothing', 'classWeights'].every((key) =>
      isDeepStrictEqual(settings[key], source.settings[key]),
    );
  return goesOn ? source.calibration : undefined;
}

/** What only a finished run has. */
export interface Finished {
  readonly fields: Scored & Omit<Learnt, 'settings' | 'data'> & Pick<RunRecord, 'model'>;
  readonly weights: Weights;
}

/** Calibrates or rescales a model whose training has finished, and scores it. `rating` is that of its chosen settings. */
export async function finishModel(
  { settings, data: summary }: RunPlan,
  data: RunData,
  { model, spec, registry, source, baseline, result: { scores = {} } }: Fitted,
  engine: Engine,
  rating?: Omit<Rating, 'score'>,
): Promise<Finished> {
  const task = await taskOf(summary).load();
  const { validation, validationLabels: labels } = data;
  const regularizers = regularizersOf(settings, registry.find('model', settings.model), registry);
  const { map, keepsAnswers, ...learnt } = await task.finish({
    settings: regularizers.some(({ boundsHead }) => boundsHead)
      ? { ...settings, calibrate: false }
      : settings,
    ...{ data: summary, baseline, labels: data.examples.labels, searched: Boolean(rating) },
    fitsTargets: registry.find('loss', settings.loss).fitsTargets,
    calibration: rating?.calibration ?? inheritedCalibration(settings, summary, source),
    validation:
      validation && labels && (async () => ({ outputs: await outputsOn(model, validation, engine), labels })),
    async sample() {
      const some = sample(data.examples, SMOOTHING_SAMPLE, 0);
      return { outputs: await outputsOn(model, forScoring(settings, some), engine), labels: some.labels };
    },
  });
  const stored = map ? await mappedCopy(model, spec, map) : { model, spec };
  try {
    const { train, cleanTest } = scores;
    const known = !map ? scores : keepsAnswers ? { train, cleanTest } : {};
    const run = { settings, data: summary, baseline, ...learnt };
    const { metrics, ...scored } = await scoreModel(stored.model, run, data, engine, known);
    return {
      fields: {
        metrics: { ...metrics, ...(!validation && rating?.metrics) },
        ...{ ...scored, baseline, ...learnt },
        model: storedSpec(stored.spec, stored.model),
      },
      weights: await weightsOf(stored.model),
    };
  } finally {
    if (map) stored.model.dispose();
  }
}
