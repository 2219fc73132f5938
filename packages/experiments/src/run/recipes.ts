import type { Settings } from '../schema/settings.ts';

type Given<Keys extends keyof Settings> = { readonly [Key in Keys]-?: NonNullable<Settings[Key]> };

/** The settings that every recipe decides. */
export type RecipeSettings = Given<
  | 'degree'
  | 'width'
  | 'init'
  | 'standardize'
  | 'loss'
  | 'labelSmoothing'
  | 'optimizer'
  | 'learningRate'
  | 'momentum'
  | 'weightDecay'
  | 'clipNorm'
  | 'schedule'
  | 'warmup'
  | 'epochs'
  | 'batchSize'
>;

/** Decides the settings for a model with `inputs` values in each example, given the user's own. */
type Recipe = (given: Settings, inputs: number) => RecipeSettings & Pick<Settings, 'laterRate'>;

/** Chalkias (2023). The batch size, the lack of momentum and pixels on [0, 1] are inferred from its results. */
const thesis: Recipe = (given, inputs) => ({
  degree: 16,
  width: inputs,
  init: 'xavier',
  standardize: false,
  loss: 'cross-entropy',
  labelSmoothing: 0,
  optimizer: 'sgd',
  learningRate: 0.001,
  momentum: given.optimizer === 'adamw' ? 0.9 : 0,
  weightDecay: 0,
  clipNorm: 10,
  schedule: 'constant',
  warmup: 0,
  epochs: 15,
  batchSize: 64,
});

/** Chosen on validation data. */
const tuned: Recipe = (given, inputs) => {
  const { degree = 4, optimizer = 'adamw' } = given;
  // Adam moves every weight by about the rate, so a step's effect grows with the inputs and with the degree. In a
  // CCP the later degrees all scale one state, so it is they that slow down.
  const isCcp = given.model === 'ccp';
  const damping = Math.sqrt(Math.min(1, 784 / inputs) * (isCcp ? 1 : Math.min(1, 4 / degree)));
  return {
    degree,
    width: given.model === 'r-poly' ? inputs : 256,
    init: 'scaled',
    standardize: true,
    loss: 'cross-entropy',
    labelSmoothing: given.loss === 'mse' ? 0 : 0.1,
    optimizer,
    learningRate: Number(((optimizer === 'sgd' ? 0.03 : 0.001) * damping).toPrecision(2)),
    laterRate: isCcp ? Math.min(1, 3 / (degree - 1)) : 1,
    momentum: 0.9,
    weightDecay: optimizer === 'sgd' ? 5e-4 : 0.05,
    clipNorm: 1,
    schedule: 'cosine',
    warmup: 0.1,
    epochs: 5,
    batchSize: 128,
  };
};

/** The recipes by name. */
export const RECIPES: Record<NonNullable<Settings['recipe']>, Recipe> = { thesis, tuned };
