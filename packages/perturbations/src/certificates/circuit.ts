// A polynomial network as a list of its sums and products, which the bounds walk forwards and backwards.
import { type Arithmetic, computeModelWith, ensure, type LinearMap } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

/** One operation on vectors. */
export type Gate = {
  readonly operands: readonly Gate[];
  /** Whether it depends on the input. */
  readonly varies: boolean;
} & (
  | { readonly op: 'input' | 'add' | 'subtract' | 'multiply' }
  | { readonly op: 'constant'; readonly values: tf.Tensor }
  | {
      readonly op: 'linear';
      readonly map: LinearMap;
      /** The map's factors multiplied out [outputs, inputs], which gives tighter bounds than one after the other. */
      readonly matrix: tf.Tensor;
    }
);

/** A gate that multiplies by a matrix. */
export type LinearGate = Extract<Gate, { op: 'linear' }>;

/** A network in evaluation mode. */
export interface Circuit {
  /** Those that the head depends on, each after its operands. */
  readonly gates: readonly Gate[];
  /** The map that gives the logits. Its operand is the last of `gates`. */
  readonly head: LinearGate;
  /** The gates that take each gate's result, once for each time that they do. */
  readonly users: ReadonlyMap<Gate, readonly Gate[]>;
}

/** The circuit of a fully connected polynomial. It is differentiable in the weights; use it in `tf.tidy`. */
export function circuitOf(model: tf.LayersModel): Circuit {
  const all: Gate[] = [];
  const record = (gate: Gate): Gate => all[all.push(gate) - 1];
  const binary = (op: 'add' | 'subtract' | 'multiply') => (left: Gate, right: Gate) =>
    record({ op, operands: [left, right], varies: left.varies || right.varies });
  const recorder: Arithmetic<Gate> = {
    constant: (values) => record({ op: 'constant', values, operands: [], varies: false }),
    add: binary('add'),
    subtract: binary('subtract'),
    multiply: binary('multiply'),
    linear(map, operand) {
      const matrix = map.rightFactor ? tf.matMul(map.matrix, map.rightFactor, false, true) : map.matrix;
      return record({ op: 'linear', map, matrix, operands: [operand], varies: operand.varies });
    },
  };
  const head = computeModelWith(
    model,
    recorder,
    record({ op: 'input', operands: [], varies: true }),
    'bounded',
  );
  ensure(head.op === 'linear', 'This model cannot be bounded: it does not end in a polynomial layer');

  const users = new Map<Gate, Gate[]>([[head, []]]);
  for (const gate of all.toReversed()) {
    if (!users.has(gate)) continue;
    for (const operand of gate.operands) users.set(operand, [...(users.get(operand) ?? []), gate]);
  }
  return { gates: all.filter((gate) => gate !== head && users.has(gate)), head, users };
}

/** `matrix` [outputs, inputs] times each row of `rows` [examples, inputs]. A constant [inputs] counts as one row. */
export function applyMatrix(matrix: tf.Tensor, rows: tf.Tensor): tf.Tensor {
  return tf.matMul(rows.rank < 2 ? tf.reshape(rows, [1, rows.size]) : rows, matrix, false, true);
}

/** The sum of those of `terms` that exist. A missing term stands for zero, and so does a missing result. */
export function sumOf(...terms: (tf.Tensor | undefined)[]): tf.Tensor | undefined {
  return terms.reduce((total, term) => (total && term ? tf.add(total, term) : (total ?? term)), undefined);
}
