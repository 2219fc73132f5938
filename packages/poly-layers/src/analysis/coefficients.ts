// Polynomials as float64 coefficients on the host, since float32 cannot hold terms that cancel.
import type { Arithmetic } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

/** A vector of polynomials in d inputs. Entry k of `terms` holds the coefficients [length, dᵏ] of order k. */
export interface Polynomials {
  readonly length: number;
  readonly terms: readonly Float64Array[];
}

/** The coefficients of one order for entry `i` of `vector`. A vector of length 1 stands for any length. */
function rowOf({ length, terms }: Polynomials, order: number, i: number): Float64Array {
  const size = terms[order].length / length;
  return terms[order].subarray((i % length) * size, ((i % length) + 1) * size);
}

/** Adds `factor` times `values` to `out`, from position `start`. */
function addScaled(out: Float64Array, start: number, factor: number, values: Float64Array): void {
  for (let i = 0; i < values.length; i++) out[start + i] += factor * values[i];
}

/** The inputs themselves, as polynomials in their distance from `centre` [d]. */
export function inputsAbout(centre: ArrayLike<number>): Polynomials {
  const { length } = centre;
  const identity = new Float64Array(length * length);
  for (let i = 0; i < length; i++) identity[i * length + i] = 1;
  return { length, terms: [Float64Array.from(centre), identity] };
}

/** Sums and products of polynomials in `inputs` variables. In a product, the left factor's axes come first. */
export function polynomialArithmetic(inputs: number): Arithmetic<Polynomials> {
  /** Polynomials of `orders` terms, whose coefficients for each entry and order `fill` adds to zeros. */
  const make = (
    length: number,
    orders: number,
    fill: (row: Float64Array, i: number, order: number) => void,
  ): Polynomials => {
    const terms = Array.from({ length: orders }, (_, order) => new Float64Array(length * inputs ** order));
    const result = { length, terms };
    for (let order = 0; order < orders; order++)
      for (let i = 0; i < length; i++) fill(rowOf(result, order, i), i, order);
    return result;
  };
  const constant = (values: tf.Tensor): Polynomials => ({
    length: values.size,
    terms: [Float64Array.from(values.dataSync())],
  });
  const sum = (left: Polynomials, right: Polynomials, sign: number): Polynomials =>
    make(
      Math.max(left.length, right.length),
      Math.max(left.terms.length, right.terms.length),
      (row, i, order) => {
        if (order < left.terms.length) addScaled(row, 0, 1, rowOf(left, order, i));
        if (order < right.terms.length) addScaled(row, 0, sign, rowOf(right, order, i));
      },
    );
  const times = (matrix: tf.Tensor, value: Polynomials): Polynomials => {
    const entries = matrix.dataSync();
    const rows = value.terms.map((_, order) =>
      Array.from({ length: value.length }, (_, j) => rowOf(value, order, j)),
    );
    return make(matrix.shape[0], value.terms.length, (row, i, order) => {
      for (let j = 0; j < value.length; j++) addScaled(row, 0, entries[i * value.length + j], rows[order][j]);
    });
  };
  return {
    constant,
    add: (left, right) => sum(left, right, 1),
    subtract: (left, right) => sum(left, right, -1),
    multiply: (left, right) =>
      make(
        Math.max(left.length, right.length),
        left.terms.length + right.terms.length - 1,
        (row, i, order) => {
          const last = Math.min(order, left.terms.length - 1);
          for (let own = Math.max(0, order - right.terms.length + 1); own <= last; own++) {
            const [outer, inner] = [rowOf(left, own, i), rowOf(right, order - own, i)];
            for (let j = 0; j < outer.length; j++) addScaled(row, j * inner.length, outer[j], inner);
          }
        },
      ),
    linear({ matrix, rightFactor, bias }, value) {
      const product = times(matrix, rightFactor ? times(tf.transpose(rightFactor), value) : value);
      return bias ? sum(product, constant(bias), 1) : product;
    },
  };
}

/** The values [length] of `polynomials` at `point` [d], by Horner's rule. */
export function valuesAt({ terms }: Pick<Polynomials, 'terms'>, point: Float64Array): Float64Array {
  return terms.reduceRight((higher, term) =>
    term.map((coefficient, i) =>
      point.reduce((total, value, j) => total + higher[i * point.length + j] * value, coefficient),
    ),
  );
}
