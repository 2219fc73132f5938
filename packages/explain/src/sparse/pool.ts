// The candidate terms of one round of the search, as a least-squares problem whose size does not grow with the rows.
import type { Engine } from '@polynet/core';
import type { Columns, Variable } from '../features.ts';
import { keyOf, type Monomial, shifted, valuesOf } from '../monomials.ts';
import { addScaled, dot, multiplyBy } from '../vectors.ts';

/** Rows to fit by weighted least squares. */
export interface Sample {
  readonly variables: readonly Variable[];
  /** The variables less their centres. */
  readonly centred: Columns;
  readonly target: Float64Array;
  /** The square root of each row's weight. */
  readonly roots: Float64Array;
  /** Whether the weighted noise has variance 1. Otherwise the residuals show its variance. */
  readonly standardized: boolean;
}

/** Monomials and a target, in coordinates that keep their inner products over the rows. */
export interface Compressed {
  /** Each monomial of the variables less their centres. */
  readonly centred: readonly Float64Array[];
  /** Each monomial of the variables themselves. */
  readonly raw: readonly Float64Array[];
  readonly target: Float64Array;
  /** The target less its mean. */
  readonly variation: Float64Array;
}

/** Residuals below this fraction of the target's variance are the rounding of float32 inputs. */
export const EXACT = 1e-11;

const CHUNK_ROWS = 2048;
/** Inner products hold no more than this fraction of a squared length. */
const PRECISION = 1e-13;

/** A set of monomials that holds the divisors of each. */
export class Pool {
  readonly monomials: Monomial[] = [[]];
  readonly #places = new Map([['', 0]]);
  readonly #variables: readonly Variable[];
  readonly #ones: readonly number[];

  constructor(variables: readonly Variable[]) {
    this.#variables = variables;
    this.#ones = variables.map(() => 1);
  }

  /** `monomial`, and every monomial that a shift of its variables brings in. */
  divisorsOf(monomial: Monomial): Monomial[] {
    return shifted(this.#variables, monomial, this.#ones).map((summand) => summand.monomial);
  }

  /** Adds `monomials` in turn, until it holds `most`. */
  fill(monomials: Iterable<Monomial>, most = Infinity): void {
    for (const monomial of monomials) {
      if (this.monomials.length >= most) return;
      for (const divisor of this.divisorsOf(monomial).reverse()) {
        if (!this.#places.has(keyOf(divisor)))
          this.#places.set(keyOf(divisor), this.monomials.push(divisor) - 1);
      }
    }
  }

  placeOf(monomial: Monomial): number {
    return this.#places.get(keyOf(monomial)) as number;
  }

  /** Takes the inner products of the centred monomials, in which little cancels, and derives the raw ones from those. */
  async compress({ centred, target, roots }: Sample, engine: Engine): Promise<Compressed> {
    const size = this.monomials.length + 1;
    const mean = dot(multiplyBy(target.slice(), roots), roots) / dot(roots, roots);
    const gram = new Float64Array(size * size);
    for (let start = 0; start < target.length; start += CHUNK_ROWS) {
      const cut = (values: Float64Array): Float64Array => values.subarray(start, start + CHUNK_ROWS);
      const columns = centred.map(cut);
      const rows = columns[0].length;
      const block = { data: new Float64Array(size * rows), shape: [size, rows] };
      for (let j = 0; j < size; j++) {
        const out = block.data.subarray(j * rows, (j + 1) * rows);
        if (j < size - 1) valuesOf(this.monomials[j], columns, out);
        else out.set(cut(target).map((value) => value - mean));
        multiplyBy(out, cut(roots));
      }
      addScaled(gram, 1, (await engine.matMul64(block, block, { transposeB: true })).data);
    }
    const coordinates = coordinatesOf(gram, size);
    const length = coordinates.reduce((most, each) => Math.max(most, each.length), 0);
    const variation = addScaled(new Float64Array(length), 1, coordinates.pop() as Float64Array);
    const centres = this.#variables.map((variable) => variable.centre);
    const raw = this.monomials.map((monomial) => {
      const parts = shifted(this.#variables, monomial, centres).map(
        (part) => [part.coefficient, coordinates[this.placeOf(part.monomial)]] as const,
      );
      const sum = new Float64Array(Math.max(...parts.map(([, part]) => part.length)));
      for (const [coefficient, part] of parts) addScaled(sum, coefficient, part);
      return sum;
    });
    return {
      centred: coordinates,
      raw,
      variation,
      target: addScaled(variation.slice(), mean, coordinates[0]),
    };
  }
}

/** Vectors with the inner products `gram` [size, size]: a Cholesky factor, with no new axis for a vector that needs none. */
function coordinatesOf(gram: Float64Array, size: number): Float64Array[] {
  const vectors: Float64Array[] = [];
  const axes: number[] = [];
  for (let j = 0; j < size; j++) {
    const vector = new Float64Array(axes.length + 1);
    for (const [axis, i] of axes.entries())
      vector[axis] = (gram[j * size + i] - dot(vectors[i], vector)) / vectors[i][axis];
    const rest = gram[j * size + j] - dot(vector, vector);
    if (rest > PRECISION * gram[j * size + j]) vector[axes.push(j) - 1] = Math.sqrt(rest);
    vectors.push(vector.subarray(0, axes.length));
  }
  return vectors;
}
