// The coefficients of chosen monomials, from a model's own sums and products. If each divisor of a chosen monomial is
// chosen too, no other monomial ever adds to theirs, so they are exact although the rest is never formed.
import { type Arithmetic, computeModelWith } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { groupsOf, type Variable } from './features.ts';
import { factorsOf, type Monomial } from './monomials.ts';
import { addScaled } from './vectors.ts';

/** A vector of polynomials: for each entry, the coefficients of the chosen monomials up to `degree`. */
interface Truncated {
  readonly degree: number;
  readonly entries: readonly Float64Array[];
}

/** Runs the model in `arithmetic`, and frees the tensors that it makes on the way. */
function computeWith<Value>(model: tf.LayersModel, arithmetic: Arithmetic<Value>, input: Value): Value {
  let result = input;
  tf.tidy(() => {
    result = computeModelWith(model, arithmetic, input, 'written as an equation');
  });
  return result;
}

/** The degree of a polynomial model, and about how many products each monomial of its expansion takes. */
export function effortOf(model: tf.LayersModel): { degree: number; products: number } {
  let products = 0;
  let width = 1;
  const degrees: Arithmetic<number> = {
    constant: () => 0,
    add: Math.max,
    subtract: Math.max,
    multiply(left, right) {
      products += width * 4 ** Math.min(left, right, 4);
      return left + right;
    },
    linear({ matrix, rightFactor }, degree) {
      width = Math.max(width, matrix.shape[0]);
      if (degree > 1) products += matrix.size + (rightFactor?.size ?? 0);
      return degree;
    },
  };
  const degree = computeWith(model, degrees, 1);
  return { degree, products };
}

/** Every (i, j, k), in a row, with monomial i × monomial j = monomial k, where i has at most degree `low` and j `high`. */
function productTable(
  variables: readonly Variable[],
  monomials: readonly Monomial[],
): (low: number, high: number) => Int32Array {
  const children = new Map<number, number>();
  const child = (parent: number, variable: number): number =>
    children.get(parent * variables.length + variable) as number;
  for (const [k, monomial] of monomials.entries()) {
    const last = monomial.at(-1);
    if (last !== undefined) children.set(monomial.slice(0, -1).reduce(child, 0) * variables.length + last, k);
  }
  return (low, high) => {
    const triples: number[] = [];
    for (const [k, monomial] of monomials.entries()) {
      if (monomial.length > low + high) break;
      const factors = factorsOf(monomial);
      const split = (at: number, i: number, j: number): void => {
        if (monomials[i].length > low || monomials[j].length > high) return;
        if (at === factors.length) {
          triples.push(i, j, k);
          return;
        }
        const [variable, power] = factors[at];
        const raise = (from: number, by: number): number =>
          by === 0 ? from : raise(child(from, variable), by - 1);
        for (let own = 0; own <= power; own++) split(at + 1, raise(i, own), raise(j, power - own));
        if (variables[variable].indicator) split(at + 1, raise(i, 1), raise(j, 1));
      };
      split(0, 0, 0);
    }
    return Int32Array.from(triples);
  };
}

function truncatedArithmetic(
  variables: readonly Variable[],
  monomials: readonly Monomial[],
): Arithmetic<Truncated> {
  const tableFor = productTable(variables, monomials);
  const make = (
    degree: number,
    length: number,
    fill: (entry: Float64Array, i: number) => void,
  ): Truncated => {
    const count = monomials.findLastIndex((monomial) => monomial.length <= degree) + 1;
    const entries = Array.from({ length }, () => new Float64Array(count));
    entries.forEach(fill);
    return { degree, entries };
  };
  /** A vector of length 1 stands for any length. */
  const at = ({ entries }: Truncated, i: number): Float64Array => entries[i % entries.length];
  const lengthOf = (left: Truncated, right: Truncated): number =>
    Math.max(left.entries.length, right.entries.length);
  const constant = (values: tf.Tensor): Truncated => ({
    degree: 0,
    entries: Array.from(values.dataSync(), (value) => Float64Array.of(value)),
  });
  const sum = (left: Truncated, right: Truncated, sign: number): Truncated =>
    make(Math.max(left.degree, right.degree), lengthOf(left, right), (entry, i) =>
      addScaled(addScaled(entry, 1, at(left, i)), sign, at(right, i)),
    );
  const times = (matrix: tf.Tensor, value: Truncated): Truncated => {
    const weights = matrix.dataSync();
    const [rows, columns] = matrix.shape;
    return make(value.degree, rows, (entry, i) => {
      for (let j = 0; j < columns; j++) addScaled(entry, weights[i * columns + j], at(value, j));
    });
  };
  return {
    constant,
    add: (left, right) => sum(left, right, 1),
    subtract: (left, right) => sum(left, right, -1),
    multiply(left, right) {
      const table = tableFor(left.degree, right.degree);
      return make(left.degree + right.degree, lengthOf(left, right), (entry, i) => {
        const a = at(left, i);
        const b = at(right, i);
        for (let t = 0; t < table.length; t += 3) entry[table[t + 2]] += a[table[t]] * b[table[t + 1]];
      });
    },
    linear({ matrix, rightFactor, bias }, value) {
      const product = times(matrix, rightFactor ? times(tf.transpose(rightFactor), value) : value);
      return bias ? sum(product, constant(bias), 1) : product;
    },
  };
}

/** The model's inputs, as polynomials in the variables less their centres. */
function inputsOf(variables: readonly Variable[], monomials: readonly Monomial[]): Truncated {
  const linear = monomials.filter((monomial) => monomial.length <= 1);
  const places = new Map(linear.map(([variable], k) => [variable, k]));
  const groups = groupsOf(variables);
  const entries = variables.map(({ column, mean, deviation, centre, gap, reference }, i) => {
    const entry = new Float64Array(linear.length);
    const add = (variable: number, slope: number): void => {
      const place = places.get(variable);
      if (place !== undefined) entry[place] += slope / deviation;
    };
    entry[0] = ((reference ? 1 : centre) - mean) / deviation;
    if (reference) for (const other of groups.get(column) ?? []) add(other, -1);
    else add(i, 1);
    if (gap) add(gap.variable, gap.fill - centre);
    return entry;
  });
  return { degree: 1, entries };
}

/**
 * For each output of `model`, the coefficients of `monomials` in the variables less their centres. The monomials come
 * in rising degree, with all their divisors, and without any reference level.
 */
export function coefficientsOf(
  model: tf.LayersModel,
  variables: readonly Variable[],
  monomials: readonly Monomial[],
): readonly Float64Array[] {
  return computeWith(model, truncatedArithmetic(variables, monomials), inputsOf(variables, monomials))
    .entries;
}
