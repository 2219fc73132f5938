// From a model's outputs to the quantities that get an equation.
import { ensure } from '@polynet/core';
import type { Equation } from './explanation.ts';
import { addScaled } from './vectors.ts';

/** What one output of a regression stands for: output = (target − mean) / deviation. */
export interface Target {
  readonly name: string;
  /** The default is 0. */
  readonly mean?: number;
  /** The default is 1. */
  readonly deviation?: number;
}

/** What the outputs of a model stand for. Give either `targets` or `classes`. */
export interface OutputOptions {
  /** For a regression: each output's target, or its name. */
  readonly targets?: readonly (string | Target)[];
  /** For a classifier: the class of each logit. */
  readonly classes?: readonly string[];
}

/** An affine function of the model's outputs. */
export interface Readout extends Pick<Equation, 'output' | 'kind'> {
  /** The position of its target or class. */
  readonly index: number;
  readonly weights: readonly number[];
  readonly offset: number;
}

/** One readout for each target or class of a model with `count` outputs, but only one for two classes. */
export function readoutsOf({ targets, classes }: OutputOptions, count: number): Readout[] {
  const named = targets ?? classes;
  ensure(named && !(targets && classes), 'explain: give either targets or classes');
  ensure(named.length === count, `explain: the model has ${count} outputs, but ${named.length} are named`);
  ensure(targets || count > 1, 'explain: a classifier needs at least two classes');
  const all = named.map((each, index): Readout => {
    const { name: output, mean = 0, deviation = 1 } = typeof each === 'string' ? { name: each } : each;
    const own = named.map((_, i) => Number(i === index));
    if (targets)
      return { output, kind: 'target', index, weights: own.map((one) => one * deviation), offset: mean };
    if (count === 2)
      return { output, kind: 'log-odds', index, weights: own.map((one) => 2 * one - 1), offset: 0 };
    return { output, kind: 'logit', index, weights: own.map((one) => one - 1 / count), offset: 0 };
  });
  ensure(new Set(all.map(({ output }) => output)).size === count, 'explain: two outputs have the same name');
  return classes?.length === 2 ? all.slice(1) : all;
}

/** The weighted sum of one vector for each output, without the offset. */
export function combine({ weights }: Readout, outputs: readonly Float64Array[]): Float64Array {
  return outputs.reduce(
    (sum, values, i) => (weights[i] === 0 ? sum : addScaled(sum, weights[i], values)),
    new Float64Array(outputs[0].length),
  );
}

/** The readout on some rows, from the model's `outputs` there. */
export function read(readout: Readout, outputs: readonly Float64Array[]): Float64Array {
  return combine(readout, outputs).map((value) => value + readout.offset);
}

/** The log-odds of the class at `index` against all others, from the `logits` of each class. */
export function logOddsOf(index: number, logits: readonly Float64Array[]): Float64Array {
  return logits[index].map((own, row) => {
    const others = logits.filter((_, i) => i !== index).map((values) => values[row]);
    const most = Math.max(...others);
    return own - most - Math.log(others.reduce((sum, value) => sum + Math.exp(value - most), 0));
  });
}
