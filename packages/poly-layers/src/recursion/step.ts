// One traced step with its weights. The forward pass and every other arithmetic run the same operations here.
import {
  type Arithmetic,
  ensure,
  type TracedOperation,
  type TracedStep,
  type TracedWeight,
} from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { MakeWeight, Start } from '../layer.ts';
import { type Normalization, normalization } from '../normalization.ts';
import { checkStep, type Length, type TermShape } from './check.ts';

/** The values that a step starts from, and the two operations that differ between training and evaluation. */
interface StepInputs<Value> {
  readonly z: Value;
  /** x₁ to xₙ₋₁. */
  readonly states: readonly Value[];
  /** hₙ. */
  readonly project: () => Value;
  readonly normalize: (normalization: Normalization, value: Value) => Value;
}

/** Computes the state xₙ. */
export type StepFunction = <Value>(arithmetic: Arithmetic<Value>, inputs: StepInputs<Value>) => Value;

function startOf({ value, deviation }: TracedWeight): Start | undefined {
  return deviation === undefined ? value : { deviation };
}

/** Declares the own weights of degree `n` of the recursion `name`, and returns its computation. */
export function defineStep(
  make: MakeWeight,
  name: string,
  step: TracedStep,
  n: number,
  sizes: { readonly inputs: number; readonly width: number },
): StepFunction {
  const { inputs, width } = sizes;
  const { operands, needsInputWidth } = checkStep(name, step, n);
  ensure(
    !needsInputWidth || width === inputs,
    `polynomial: ${name} needs a width equal to its ${inputs} inputs, got ${width}`,
  );
  const numberOf = (length: Length): number => (typeof length === 'number' ? length : sizes[length]);

  const variables = new Map<string, tf.LayerVariable>();
  const normalizations = new Map<string, Normalization>();
  for (const weight of step.weights) {
    const { kind, name: symbol } = weight;
    const makeOwn: MakeWeight = (own, shape, start, options) =>
      make(own, shape, start, { ...options, symbol, degree: n });
    const own = `${symbol}${n}`;
    if (kind === 'vector') {
      variables.set(symbol, makeOwn(own, [weight.length ?? width], startOf(weight) ?? 0, { role: 'bias' }));
      continue;
    }
    const { length, varies } = operands.get(symbol) as TermShape;
    const columns = numberOf(length);
    if (kind === 'batch-norm') normalizations.set(symbol, normalization(makeOwn, own, columns));
    else {
      const start = startOf(weight) ?? { deviation: 1 / Math.sqrt(columns) };
      variables.set(symbol, makeOwn(own, [width, columns], start, { role: varies ? 'mixing' : 'bias' }));
    }
  }
  const read = (symbol: string): tf.Tensor => (variables.get(symbol) as tf.LayerVariable).read();

  return <Value>(
    arithmetic: Arithmetic<Value>,
    { z, states, project, normalize }: StepInputs<Value>,
  ): Value => {
    const values: Value[] = [];
    let projection: Value | undefined;
    const resultOf = (operation: TracedOperation): Value => {
      switch (operation.op) {
        case 'input':
          return z;
        case 'projection':
          projection ??= project();
          return projection;
        case 'state':
          return states[operation.degree - 1];
        case 'constant':
          return arithmetic.constant(tf.scalar(operation.value));
        case 'vector':
          return arithmetic.constant(read(operation.name));
        case 'apply': {
          const norm = normalizations.get(operation.name);
          const operand = values[operation.to];
          return norm
            ? normalize(norm, operand)
            : arithmetic.linear({ matrix: read(operation.name) }, operand);
        }
        default:
          return arithmetic[operation.op](values[operation.left], values[operation.right]);
      }
    };
    for (const operation of step.operations) values.push(resultOf(operation));
    return values[values.length - 1];
  };
}
