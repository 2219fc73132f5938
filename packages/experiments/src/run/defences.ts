import { fromTensor, type NdArray, toTensor } from '@polynet/core';
import { adversarialInputs, type Bounds, type DefendedBatch, worstCaseLogits } from '@polynet/perturbations';
import { dropoutPenaltyOf } from '@polynet/poly-layers';
import { projectRows } from '@polynet/regularizers';
import type { StepContext, TrainOptions } from '@polynet/training';
import * as tf from '@tensorflow/tfjs';
import type { Resolved } from './resolve.ts';

/** Steps between two Lipschitz projections. */
const STEPS_PER_PROJECTION = 16;
/** The matrices that a Lipschitz projection bounds. */
const PROJECTED = /\/([USV]\d+|C)$/;
/** The share of the worst-case loss once ε is at its full size. */
const WORST_CASE_SHARE = 0.9;

async function project(model: tf.LayersModel, radius: number): Promise<void> {
  for (const weight of model.weights.filter(({ originalName }) => PROJECTED.test(originalName))) {
    const projected = projectRows((await fromTensor(weight.read())) as NdArray<Float32Array>, radius);
    tf.tidy(() => void weight.write(toTensor(projected)));
  }
}

/** What the defences and dropout's penalty in `settings` add to the training of `model`, which takes `steps` in all. */
export function defencesOf(
  settings: Resolved,
  model: tf.LayersModel,
  steps: number,
  bounds: Bounds,
): Partial<TrainOptions> {
  const {
    defence,
    trainEpsilon = 0,
    ramp = 0,
    adversarialSteps = 1,
    lipschitz,
    dropoutPenalty,
    keep = 1,
    dropoutDegrees,
  } = settings;
  const progressOf = ({ step }: StepContext): tf.Tensor =>
    tf.minimum(1, tf.div(step, Math.max(1, ramp * steps)));
  const batchOf = (context: StepContext): DefendedBatch => ({
    ...context,
    bounds,
    epsilon: tf.mul(progressOf(context), trainEpsilon),
  });
  return {
    perturb:
      defence === 'adversarial'
        ? (context) => adversarialInputs(model, batchOf(context), adversarialSteps, context.random)
        : undefined,
    objective(loss, context) {
      let total = loss;
      if (defence === 'interval' || defence === 'first-order') {
        const share = tf.mul(progressOf(context), WORST_CASE_SHARE);
        total = tf.add(
          tf.mul(loss, tf.sub(1, share)),
          tf.mul(context.lossOf(worstCaseLogits(model, batchOf(context), defence)), share),
        );
      }
      if (!dropoutPenalty) return total;
      const penalty = dropoutPenaltyOf(
        model,
        context.inputs,
        { keep, degrees: dropoutDegrees },
        dropoutPenalty,
      );
      // The squared error is a mean over the outputs too.
      return tf.add(total, tf.div(tf.mean(penalty), model.outputs[0].shape[1] as number));
    },
    ...(lipschitz && { stepsPerCall: STEPS_PER_PROJECTION, afterSteps: () => project(model, lipschitz) }),
  };
}
