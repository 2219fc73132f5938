import { createHash } from 'node:crypto';
import {
  type ConvPart,
  isConvModel,
  type ModelName,
  VARIANTS,
  type Variant,
} from '@polynet/poly-layers/names';
import { DEFAULT_EPSILON } from '../schema/attacks.ts';
import type { Settings } from '../schema/settings.ts';
import { SettingError } from '../schema/values.ts';
import { RECIPES, type RecipeSettings } from './recipes.ts';

type Decided = keyof RecipeSettings | 'dataset' | 'recipe' | 'seed' | 'model';

/**
 * The complete settings of a run, in one canonical form: a setting that has no effect is left out, so that equal
 * runs have equal settings.
 */
export type Resolved = Required<Pick<Settings, Decided>> & { model: ModelName } & Omit<
    Settings,
    Decided | 'engine' | 'rank' | 'trainSnr' | 'testSnr' | 'without' | 'dropoutPenalty'
  > & {
    dropoutPenalty?: 'first-order' | 'exact';
    without?: ConvPart[];
    rank?: number;
    trainSnr?: number;
    testSnr?: number;
  };

/** The size of a data set. */
export interface DataSize {
  /** The values in one example. */
  readonly inputs: number;
  readonly train: number;
  readonly test: number;
}

/** The value at which each optional setting has no effect. */
const NEUTRAL: Settings = {
  laterRate: 1,
  defence: 'none',
  dropoutPenalty: 'none',
  stem: 'small',
  without: 'none',
  crop: false,
  omega: 1,
  normalization: 'batch',
  keep: 1,
  dropoutDegrees: 'all',
  dropoutMask: 'example',
  dropoutInEvaluation: false,
  l1: 0,
  l2: 0,
  validation: 0,
  shift: 0,
  flip: false,
  trainSnr: 'none',
  testSnr: 'none',
  testNoiseSeed: 0,
  clipNoise: true,
  redrawNoise: false,
  rank: 'full',
};

const DENSE_ONLY = [
  'blocks',
  'degree',
  'init',
  'omega',
  'normalization',
  'rank',
  'keep',
  'laterRate',
] as const;
const CONV_ONLY = ['stem', 'without'] as const;

/** The blocks that text such as `ccp:2x3` spells. */
export function parseBlocks(blocks: string): { variant?: Variant; degree: number }[] {
  return blocks.split('x').map((block) => {
    const [degree, variant] = block.split(':').reverse();
    return { degree: Number(degree), ...(variant && { variant: variant as Variant }) };
  });
}

function rankOf({ rank = 'full', keep = 1 }: Settings, fullRank: number): number | undefined {
  if (rank === 'full') return keep < 1 ? fullRank : undefined;
  const [count, outOf] = String(rank).replace('%', '/100').split('/').map(Number);
  const value = typeof rank === 'number' ? rank : Math.max(1, Math.round((fullRank * count) / outOf));
  if (count > 0 && value <= fullRank) return value;
  throw new SettingError(
    ['rank'],
    `must be from 1 to ${fullRank}, the lesser of the inputs and the width, got ${rank}.`,
  );
}

/** Throws unless the model and the loss are ones that the defences and dropout's penalty work on. */
function checkDefences({
  model,
  loss,
  blocks,
  defence,
  lipschitz,
  rank = 'full',
  keep = 1,
  dropoutInEvaluation,
  dropoutPenalty = 'none',
}: Settings): void {
  const polynomial = VARIANTS.includes(model as Variant);
  if (
    (defence === 'interval' || defence === 'first-order') &&
    (!polynomial || loss === 'mse' || (keep < 1 && dropoutInEvaluation))
  ) {
    throw new SettingError(
      ['defence'],
      `${defence} needs cross-entropy and a fully connected polynomial without dropout in evaluation.`,
    );
  }
  if (lipschitz && (!polynomial || rank !== 'full' || keep < 1))
    throw new SettingError(['lipschitz'], 'needs a fully connected polynomial without factors.');
  if (
    dropoutPenalty !== 'none' &&
    keep < 1 &&
    (model !== 'ccp' || blocks || loss !== 'mse' || dropoutInEvaluation)
  ) {
    throw new SettingError(
      ['dropoutPenalty'],
      'is known only for one ccp block under the loss mse, and leaves no dropout for evaluation.',
    );
  }
}

/** Fills in `given` from its recipe, for a data set of this size. */
export function resolveSettings(given: Settings, data: DataSize): Resolved {
  const {
    dataset = 'fashion-mnist-small',
    recipe = 'tuned',
    seed = 0,
    model: name = recipe === 'cvpr-2023' ? 'r-polynet' : 'ccp',
    engine: _,
    ...rest
  } = given;
  const model = name === 'linear' ? 'ccp' : name;
  const stated: Settings = Object.fromEntries(
    Object.entries(rest).filter(([, value]) => value !== undefined),
  );
  if (stated.blocks) {
    if (stated.degree) throw new SettingError(['blocks'], 'sets the degree, so give only one of the two.');
    stated.degree = parseBlocks(stated.blocks).reduce((product, { degree }) => product * degree, 1);
  }
  if (name === 'linear') Object.assign(stated, { degree: 1, blocks: undefined });
  const conv = isConvModel(model);
  const foreign = (conv ? DENSE_ONLY : CONV_ONLY).find(
    (key) => stated[key] !== undefined && stated[key] !== NEUTRAL[key],
  );
  if (foreign)
    throw new SettingError(
      [foreign],
      `does not apply to ${model}, which is ${conv ? 'convolutional' : 'fully connected'}.`,
    );
  if (conv && dataset === 'imagenet') stated.stem ??= 'imagenet';
  if (stated.defence && stated.defence !== 'none') {
    Object.assign(stated, {
      trainEpsilon: DEFAULT_EPSILON,
      ramp: 0.3,
      adversarialSteps: 5,
      ...stated,
    });
  } else if (stated.trainEpsilon !== undefined && stated.defence === undefined) {
    throw new SettingError(['trainEpsilon'], 'needs a defence, such as adversarial.');
  } else Object.assign(stated, { trainEpsilon: undefined, ramp: undefined });
  if (stated.patience) stated.validation ??= 0.1;
  if (stated.patience && !stated.validation)
    throw new SettingError(['patience'], 'needs a validation share above 0.');

  const all = {
    dataset,
    recipe,
    seed,
    model,
    ...RECIPES[recipe]({ ...stated, model, dataset }, data),
    ...stated,
  };
  checkDefences(all);
  all.rank = rankOf(all, Math.min(data.inputs, all.width));
  const { keep = 1, trainSnr = 'none', testSnr = 'none', trainLimit = 0, testLimit = 0 } = all;
  const idle: Partial<Record<keyof Settings, boolean>> = {
    dropoutPenalty: keep === 1,
    adversarialSteps: all.defence !== 'adversarial',
    degree: conv,
    init: conv,
    milestones: all.schedule !== 'stepped',
    mean: !all.standardize,
    deviation: !all.standardize,
    dropoutDegrees: keep === 1,
    dropoutMask: keep === 1,
    dropoutInEvaluation: keep === 1,
    redrawNoise: trainSnr === 'none',
    testNoiseSeed: testSnr === 'none',
    clipNoise: trainSnr === 'none' && testSnr === 'none',
    trainLimit: trainLimit >= data.train,
    testLimit: testLimit >= data.test,
  };
  const effective = (Object.entries(all) as [keyof Settings, unknown][]).filter(
    ([key, value]) => value !== undefined && value !== NEUTRAL[key] && !idle[key],
  );
  return Object.fromEntries(effective.sort(([a], [b]) => (a < b ? -1 : 1))) as Resolved;
}

/** Sixteen hexadecimal digits that identify a plain value. */
export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}
