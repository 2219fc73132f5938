import { sizeOf } from '@polynet/core/arrays';
import type { ModelConfig } from '@polynet/poly-layers';
import { z } from 'zod';
import {
  choice,
  either,
  expecting,
  type LooseSettings,
  listOf,
  real,
  SettingError,
  toggle,
  whole,
} from '../settings/values.ts';
import { defineComponent } from './component.ts';
import { MOST_DEGREE, parseBlocks } from './models.ts';
import { withRules } from './options.ts';

const implicit = <Option extends z.ZodType>(option: Option): Option => withRules({ implicit: true }, option);

/** The full rank of the matrices of each block. A later block's input is as long as the hidden state. */
function fullRanks(inputs: number, width = inputs, blocks = 1): number[] {
  return Array.from({ length: blocks }, (_, block) => (block === 0 ? Math.min(inputs, width) : width));
}

function fullRanksOf({ width, blocks }: LooseSettings, inputs: number): number[] {
  return fullRanks(inputs, width, blocks ? parseBlocks(blocks).length : 1);
}

/** The fraction that text such as `1/4` or `80%` spells, as its two numbers. */
function fractionOf(text: string): number[] {
  return text.replace('%', '/100').split('/').map(Number);
}

/** The rank of a matrix of full rank `full`. */
function rankWithin(rank: number | string, full: number): number {
  if (typeof rank === 'number') return Math.min(rank, full);
  const [count, outOf] = fractionOf(rank);
  return Math.max(1, Math.round((full * count) / outOf));
}

function withRank(rank: number | string, { inputShape, width, degree }: ModelConfig): Partial<ModelConfig> {
  const blocks = Array.isArray(degree) ? degree : [];
  const ranks = fullRanks(sizeOf(inputShape), width, blocks.length || 1).map((full) =>
    rankWithin(rank, full),
  );
  const highest = Math.max(...ranks);
  if (ranks.every((own) => own === highest)) return { rank: highest };
  return { rank: highest, degree: blocks.map((block, i) => ({ ...block, rank: ranks[i] })) };
}

const RANK = 'a whole number, a fraction such as 1/4 or 80%, or full';

const rank = defineComponent({
  kind: 'regularizer',
  name: 'rank',
  description: 'holds each matrix Uₙ as two factors of a lower rank',
  needsPolynomial: true,
  options: {
    rank: implicit(
      either(RANK, [
        z.string().regex(/^\s*(\d+\s*\/\s*\d+|\d+(\.\d+)?\s*%)\s*$/, expecting(RANK)),
        whole(1),
        choice(['full']),
      ])
        .default('full')
        .describe(
          'factorise each matrix at this rank: a number, a fraction of its full rank such as 1/4 or 80%, or full for no factors',
        ),
    ),
  },
  settle({ rank }, { settings, data }) {
    const full = fullRanksOf(settings, data.inputs);
    const most = Math.max(...full);
    const [count, outOf] = typeof rank === 'number' ? [rank, most] : fractionOf(rank);
    if (!(count > 0 && Math.round((most * count) / outOf) <= most))
      throw new SettingError(
        ['rank'],
        `must be from 1 to ${most}, the full rank of the matrices, got ${rank}.`,
      );
    // A number says the same as a fraction only if all blocks have one full rank.
    return full[0] === most || count === outOf ? { rank: rankWithin(rank, most) } : undefined;
  },
  configure: ({ rank }, config) => withRank(rank, config),
  create: () => ({}),
});

const rankDropout = defineComponent({
  kind: 'regularizer',
  name: 'rank-dropout',
  description: 'drops rank-one components of each matrix Uₙ at random (Chalkias, 2023)',
  needsPolynomial: true,
  identityKeys: ['dropoutMask'],
  options: {
    keep: implicit(real({ above: 0, to: 1 }).default(1).describe('the keep probability of rank dropout')),
    dropoutDegrees: implicit(
      either('all, latter-half or a list of degrees', [
        choice(['all', 'latter-half']),
        listOf(whole(1, MOST_DEGREE)),
      ])
        .default('all')
        .describe('where rank dropout applies: all, latter-half or a list of degrees'),
    ),
    dropoutMask: withRules(
      {
        implicit: true,
        needs: {
          what: 'masks, which a dropout penalty replaces',
          holds: ({ dropoutPenalty = 'none' }) => dropoutPenalty === 'none',
        },
      },
      choice(['example', 'batch']).default('example').describe('what draws its own dropout mask'),
    ),
    dropoutInEvaluation: implicit(toggle.default(false).describe('keep rank dropout on in evaluation')),
    dropoutPenalty: implicit(
      choice(['none', 'first-order', 'exact'])
        .default('none')
        .describe("train on dropout's expected penalty in place of its masks"),
    ),
  },
  settle({ dropoutPenalty, dropoutInEvaluation }, { settings, data, model, find }) {
    const known = model.scalesState && !settings.blocks && find('loss', settings.loss).fitsTargets;
    if (dropoutPenalty !== 'none' && (!known || dropoutInEvaluation))
      throw new SettingError(
        ['dropoutPenalty'],
        'is known only for one ccp block under the loss mse, and leaves no dropout for evaluation.',
      );
    return { rank: settings.rank ?? Math.max(...fullRanksOf(settings, data.inputs)) };
  },
  configure: ({
    keep,
    dropoutDegrees: degrees,
    dropoutMask: mask,
    dropoutInEvaluation: inEvaluation,
    dropoutPenalty,
  }) => (dropoutPenalty === 'none' ? { dropout: { keep, degrees, mask, inEvaluation } } : {}),
  async create({ keep, dropoutDegrees: degrees, dropoutPenalty }, { model }) {
    if (dropoutPenalty === 'none') return {};
    const { dropoutPenaltyOf } = await import('@polynet/poly-layers');
    return {
      // The squared error is a mean over the outputs too.
      penalty: ({ inputs }) =>
        dropoutPenaltyOf(model, inputs, { keep, degrees }, dropoutPenalty)
          .mean()
          .div(model.outputs[0].shape[1] as number),
    };
  },
});

const l1 = defineComponent({
  kind: 'regularizer',
  name: 'l1',
  description: 'adds the sum of the absolute values of the matrices to the loss',
  options: {
    l1: implicit(real({ from: 0 }).default(0).describe('the strength of an L1 penalty on the matrices')),
  },
  configure: (options) => options,
  create: () => ({}),
});

const l2 = defineComponent({
  kind: 'regularizer',
  name: 'l2',
  description: 'adds the sum of the squares of the matrices to the loss',
  options: {
    l2: implicit(real({ from: 0 }).default(0).describe('the strength of an L2 penalty on the matrices')),
  },
  configure: (options) => options,
  create: () => ({}),
});

const STEPS_PER_PROJECTION = 16;

const lipschitz = defineComponent({
  kind: 'regularizer',
  name: 'lipschitz',
  description: "bounds the model's slope by projecting the rows of its matrices (Zhu et al., 2022)",
  boundsHead: true,
  needsPolynomial: true,
  options: {
    lipschitz: real({ above: 0 })
      .optional()
      .describe("project each matrix's rows onto an L1 ball of this radius as it trains"),
  },
  settle(_, { settings }) {
    if (settings.rank !== undefined || typeof settings.basis === 'number')
      throw new SettingError(['lipschitz'], 'needs a fully connected polynomial without factors.');
    return undefined;
  },
  async create({ lipschitz: radius = Infinity }, { model }) {
    const { projectMatrices } = await import('../run/projection.ts');
    return { stepsPerCall: STEPS_PER_PROJECTION, afterSteps: () => projectMatrices(model, radius) };
  },
});

const laterRate = defineComponent({
  kind: 'regularizer',
  name: 'later-rate',
  description: 'slows the learning of the matrices Uₙ above the first degree',
  needsPolynomial: true,
  options: {
    laterRate: withRules(
      { implicit: true, needs: { what: 'a degree above 1', holds: ({ degree = 1 }) => degree > 1 } },
      real({ above: 0 })
        .default(1)
        .describe('a factor on the learning rate of the matrices of the second degree and later'),
    ),
  },
  async create({ laterRate }, { model }) {
    const { rolesOf } = await import('@polynet/poly-layers');
    const later = rolesOf(model).filter(
      ({ role, degree = 1 }) => (role === 'projection' || role === 'factor') && degree > 1,
    );
    return { rateFactor: (name) => (later.some((weight) => weight.name === name) ? laterRate : 1) };
  },
});

/** The built-in regularisers. They are settled in this order. */
export const REGULARIZERS = [rank, rankDropout, l1, l2, lipschitz, laterRate] as const;
