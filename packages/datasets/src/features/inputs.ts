// What the inputs of a model are, in terms of the columns of its table.
import type { InputForm, Preparation } from '../dataset.ts';
import { unbend } from './tails.ts';

/** What the training rows taught about a column of numbers, in the column's units. */
export interface NumberFeature {
  readonly least: number;
  readonly greatest: number;
  /** What an empty cell becomes: the median. */
  readonly fill: number;
  /** Set if some cells were empty, so that the column has a second input that marks them. */
  readonly gaps?: true;
  /** Set if the scaling covers only the bulk of the values, and bends those beyond it. */
  readonly tails?: true;
}

/** What the training rows taught about a column of categories. */
export interface CategoryFeature {
  /** The commonest first, which is the reference and has no input. Null is the empty cell. */
  readonly levels: readonly (string | null)[];
  /** Set if there were more levels, which share one input. */
  readonly other?: true;
}

/** A column of a table that a model takes. */
export type Feature = NumberFeature | CategoryFeature;

interface InputOfColumn {
  /** Such as `age`, `age=missing` or `sex=male`. */
  readonly name: string;
  /** The name of its column, or else the column's position among the features, from 1. */
  readonly column: string;
  /** Whether an attack may move it. Only numbers move. */
  readonly movable: boolean;
}

/** The input that holds the value of a column of numbers: value = low + range · input. */
export interface NumberInput extends InputOfColumn {
  readonly kind: 'number';
  readonly low: number;
  readonly range: number;
  /** The least training value. */
  readonly least: number;
  /** The greatest training value. */
  readonly greatest: number;
  /** Whether that map holds only for inputs from 0 to 1. {@link columnValue} holds for all. */
  readonly tails: boolean;
  /** The value that an empty cell gets. Without it, empty cells are refused. */
  readonly fill?: number;
  /** The position of the input that is 1 where this one stands for an empty cell. */
  readonly missingInput?: number;
}

/**
 * One input of a model that was trained on a table: a number, or an indicator that is 1 for one `level` of a column of
 * categories, for its `other` levels beyond the commonest, or for a `missing` cell, and else 0.
 */
export type ModelInput =
  | NumberInput
  | (InputOfColumn & { readonly kind: 'level'; readonly level: string; readonly reference: string | null })
  | (InputOfColumn & { readonly kind: 'other' | 'missing' });

/** The number of inputs that `feature` becomes. */
export function inputCount(feature: Feature): number {
  return 'levels' in feature ? feature.levels.length - (feature.other ? 0 : 1) : feature.gaps ? 2 : 1;
}

/** The name of feature number `index`, or else its position from 1. */
export function featureName(preparation: Preparation, index: number): string {
  return (preparation.columns ?? preparation.featureNames)?.[index] ?? `${index + 1}`;
}

/** Whether each column of a table is one input, and an affine function of its value. */
export function isPlain({ features = [] }: Preparation = {}): boolean {
  return features.every((feature) => !('levels' in feature || feature.gaps || feature.tails));
}

/**
 * What each input of a model is, in order, if the model takes rows of features. Pixels and other arrays have no such
 * description.
 */
export function describeInputs({ shape, preparation }: InputForm): ModelInput[] | undefined {
  if (!preparation?.scaling || shape.length > 1) return undefined;
  const { low, range } = preparation.scaling;
  const features: readonly (CategoryFeature | (Omit<NumberFeature, 'fill'> & { fill?: number }))[] =
    preparation.features ?? low.map((least, i) => ({ least, greatest: least + range[i] }));
  const inputs: ModelInput[] = [];
  for (const [index, feature] of features.entries()) {
    const column = featureName(preparation, index);
    const indicator = (of: string): InputOfColumn => ({ name: `${column}=${of}`, column, movable: false });
    const missing = { ...indicator('missing'), kind: 'missing' } as const;
    if ('levels' in feature) {
      const [reference, ...others] = feature.levels;
      for (const level of others)
        inputs.push(level === null ? missing : { ...indicator(level), kind: 'level', level, reference });
      if (feature.other) inputs.push({ ...indicator('other'), kind: 'other' });
      continue;
    }
    const at = inputs.length;
    const { gaps, tails = false, ...learnt } = feature;
    const map = { low: low[at], range: range[at], tails, ...(gaps && { missingInput: at + 1 }) };
    inputs.push({ name: column, column, movable: true, kind: 'number', ...map, ...learnt });
    if (gaps) inputs.push(missing);
  }
  return inputs;
}

/** The value, in its column's units, that gives `input` the value `x`. An indicator is its own value. */
export function columnValue(input: ModelInput, x: number): number {
  return input.kind === 'number' ? input.low + input.range * (input.tails ? unbend(x) : x) : x;
}
