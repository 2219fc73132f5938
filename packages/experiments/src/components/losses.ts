import { z } from 'zod';
import { choice, either, type LooseSettings, listOf, SettingError, suggestion } from '../settings/values.ts';
import { defineComponent } from './component.ts';
import { withRules } from './options.ts';

const NAMED_WEIGHT = /^\s*(.+?)\s*=\s*((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*$/i;

const classWeights = withRules(
  { implicit: true },
  either('none, balanced, or a list such as fraud=10', [
    choice(['none', 'balanced']),
    listOf(z.string().regex(NAMED_WEIGHT)),
  ])
    .default('none')
    .describe(
      'how much each class counts in the loss: balanced, or a list such as fraud=10 beside 1 for the rest',
    ),
);

/** The weight of each of `classes`, which have these `rates` in training. An example's mean weight is 1. */
export function classWeightsOf(
  { classWeights: given = 'none' }: LooseSettings,
  classes: readonly string[],
  rates: readonly number[],
): number[] | undefined {
  if (given === 'none') return undefined;
  const weights = rates.map((rate): number => (given === 'balanced' && rate > 0 ? 1 / rate : 1));
  for (const entry of Array.isArray(given) ? given : []) {
    const [, name, weight] = NAMED_WEIGHT.exec(entry) ?? [];
    if (!classes.includes(name))
      throw new SettingError(
        ['classWeights'],
        `names ${name}, which is not a class.${suggestion(name, classes)}`,
      );
    if (!(Number(weight) > 0 && Number(weight) < Infinity))
      throw new SettingError(['classWeights'], `must be above 0, got ${entry}.`);
    weights[classes.indexOf(name)] = Number(weight);
  }
  const mean = weights.reduce((sum, weight, k) => sum + weight * rates[k], 0);
  return weights.map((weight) => weight / mean);
}

/** The built-in losses. */
export const LOSSES = [
  defineComponent({
    kind: 'loss',
    name: 'cross-entropy',
    description: 'the cross-entropy of the softmax',
    task: 'classification',
    options: { classWeights },
    settle: (values, { data }) => void classWeightsOf(values, data.names, []),
    async create(values, { names, baseline }) {
      const { crossEntropy, weightedCrossEntropy } = await import('@polynet/training');
      const weights = classWeightsOf(values, names, baseline);
      return weights ? weightedCrossEntropy(weights) : crossEntropy;
    },
  }),
  defineComponent({
    kind: 'loss',
    name: 'mse',
    description: 'the mean squared error against the targets',
    fitsTargets: true,
    create: async () => (await import('@polynet/training')).squaredError,
  }),
] as const;
