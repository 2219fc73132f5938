import type { DefendedBatch } from '@polynet/perturbations';
import type { StepContext } from '@polynet/training';
import type * as tf from '@tensorflow/tfjs';
import { real, SettingError, whole } from '../settings/values.ts';
import { type Component, defineComponent, type Training } from './component.ts';
import type { Values } from './options.ts';

/** The weight of the worst-case loss once ε is at its full size. */
const WORST_CASE_WEIGHT = 0.9;

const options = {
  trainEpsilon: real({ above: 0 })
    .default(8 / 255)
    .describe('the ε in L∞ that a defence trains for'),
  ramp: real({ from: 0, to: 1 })
    .default(0.3)
    .describe('the fraction of the run over which that ε grows from 0'),
};

/** The step's batch with its ε, and how far that has grown, from 0 to 1. */
function ramped(
  { trainEpsilon, ramp }: Values<typeof options>,
  { steps, bounds, fixed }: Training,
  context: StepContext,
): { batch: DefendedBatch; grown: tf.Tensor } {
  const grown = context.step.div(Math.max(1, ramp * steps)).minimum(1);
  return { batch: { ...context, bounds, fixed, epsilon: grown.mul(trainEpsilon) }, grown };
}

function certified(
  name: 'interval' | 'first-order',
  description: string,
  passes: (outputs: number) => number,
): Component<'defence', typeof options> {
  return defineComponent({
    kind: 'defence',
    ...{ name, description, options },
    passes: (_, outputs) => passes(outputs),
    settle(_, { settings, model, find }) {
      // Margins between classes say nothing of how close the logits are to one-hot targets.
      const lossSuits = settings.task === 'regression' || !find('loss', settings.loss).fitsTargets;
      if (model.family === 'polynomial' && lossSuits && !settings.dropoutInEvaluation) return undefined;
      throw new SettingError(
        ['defence'],
        `${name} needs ${lossSuits ? '' : 'cross-entropy and '}a fully connected polynomial without dropout in evaluation.`,
      );
    },
    async create(values, training) {
      const { worstCaseLogits } = await import('@polynet/perturbations');
      return {
        objective(loss, context) {
          const { batch, grown } = ramped(values, training, context);
          const weight = grown.mul(WORST_CASE_WEIGHT);
          const worst = context.lossOf(worstCaseLogits(training.model, batch, name));
          return loss.mul(weight.neg().add(1)).add(worst.mul(weight));
        },
      };
    },
  });
}

/** The built-in defences. */
export const DEFENCES = [
  defineComponent({
    kind: 'defence',
    name: 'adversarial',
    description: 'trains on PGD examples (Madry et al., 2018)',
    options: {
      ...options,
      adversarialSteps: whole(1, 100).default(5).describe('the PGD steps of adversarial training'),
    },
    passes: ({ adversarialSteps }) => adversarialSteps,
    async create(values, training) {
      const { adversarialInputs } = await import('@polynet/perturbations');
      return {
        perturb: (context) =>
          adversarialInputs(
            training.model,
            ramped(values, training, context).batch,
            values.adversarialSteps,
            context.random,
          ),
      };
    },
  }),
  certified('interval', 'trains on the interval bound (Gowal et al., 2018)', () => 2),
  certified('first-order', 'trains on the tighter first-order bound', (outputs) => 2 + outputs),
] as const;
