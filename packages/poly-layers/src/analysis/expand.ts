import { type Arithmetic, computeModelWith, ensure, layerChainOf, sizeOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { forEachInput, Standardize } from '../standardize.ts';
import { inputsAbout, type Polynomials, polynomialArithmetic, valuesAt } from './coefficients.ts';

/** The most values in one vector of an expansion: (inputs + 1)^degree × the largest of width, inputs and outputs. */
const MOST_VALUES = 2 ** 25;

/** One order of an expansion. The tensor is float32, which is too coarse to sum terms that cancel. */
export type Coefficients = tf.Tensor & {
  /** The same values before they were rounded to float32, in row-major order. */
  readonly float64: Float64Array;
};

/** An expansion in the inputs' distance from their mean, in which no large terms cancel. */
interface Centred {
  /** The coefficients of the same polynomial in the raw inputs. */
  readonly raw: readonly tf.Tensor[];
  readonly centre: Float32Array;
  readonly polynomials: Polynomials;
}

/** By the first of its raw coefficients. */
const centredForms = new WeakMap<tf.Tensor, Centred>();

/** The highest degree and the greatest length of any vector that `model` computes. */
function extentOf(model: tf.LayersModel): { degree: number; length: number } {
  const extent = { degree: 1, length: 1 };
  const degrees: Arithmetic<number> = {
    constant: () => 0,
    add: Math.max,
    subtract: Math.max,
    multiply(left, right) {
      extent.degree = Math.max(extent.degree, left + right);
      return left + right;
    },
    linear({ matrix }, degree) {
      extent.length = Math.max(extent.length, matrix.shape[0]);
      return degree;
    },
  };
  tf.tidy(() => computeModelWith(model, degrees, 1, 'expanded'));
  return extent;
}

/**
 * The coefficient tensors of a fully connected polynomial, in terms of its raw inputs flattened to length d. The
 * weights are multiplied out in float64. Entry k has shape [outputs, d, …, d] with k axes of length d, and multiplies
 * z ⊗ … ⊗ z. The tensors are not symmetrised: for a CCP of degree 3 the last is C(F₃ ⊙ F₂ ⊙ F₁)ᵀ with Fₙ = Uₙᵀ.
 */
export function expandPolynomial(model: tf.LayersModel): Coefficients[] {
  const { degree, length } = extentOf(model);
  const inputs = sizeOf(model.inputs[0].shape.slice(1) as number[]);
  ensure(
    (inputs + 1) ** degree * Math.max(length, inputs) <= MOST_VALUES,
    `expandPolynomial: degree ${degree} in ${inputs} inputs is past the limit of ${MOST_VALUES.toLocaleString('en')} values`,
  );
  const expandAbout = (centre: Float32Array): Polynomials => {
    let result: Polynomials | undefined;
    tf.tidy(() => {
      result = computeModelWith(model, polynomialArithmetic(inputs), inputsAbout(centre), 'expanded');
    });
    return result as Polynomials;
  };
  const { length: outputs, terms } = expandAbout(new Float32Array(inputs));
  const raw = terms.map((float64, order) =>
    Object.assign(tf.tensor(Float32Array.from(float64), [outputs, ...Array(order).fill(inputs)]), {
      float64,
    }),
  );
  const [first] = layerChainOf(model);
  if (first instanceof Standardize) {
    const centre = forEachInput(first.config.mean, inputs);
    centredForms.set(raw[0], { raw: [...raw], centre, polynomials: expandAbout(centre) });
  }
  return raw;
}

/**
 * The polynomial with these `coefficients` at `inputs` [examples, …]; shape [examples, outputs]. It sums in float64.
 * A whole result of {@link expandPolynomial} is summed about the model's mean, so that it gives the model's outputs
 * however far from 0 the inputs lie.
 */
export function evaluatePolynomial(coefficients: readonly tf.Tensor[], inputs: tf.Tensor): tf.Tensor2D {
  ensure(coefficients.length > 0, 'evaluatePolynomial needs at least the coefficients of order 0');
  const [count, size, outputs] = [inputs.shape[0], sizeOf(inputs.shape.slice(1)), coefficients[0].size];
  for (const [order, { shape }] of coefficients.entries()) {
    ensure(
      sizeOf(shape) === outputs * size ** order,
      `evaluatePolynomial: coefficients of order ${order} and shape [${shape}] do not fit inputs of shape [${inputs.shape}]`,
    );
  }
  const known = centredForms.get(coefficients[0]);
  const whole =
    known?.raw.length === coefficients.length && known.raw.every((each, i) => each === coefficients[i]);
  const centred = whole ? known : undefined;
  const polynomials = centred?.polynomials ?? {
    terms: coefficients.map(
      (each: tf.Tensor & Partial<Coefficients>) => each.float64 ?? Float64Array.from(each.dataSync()),
    ),
  };
  const values = inputs.dataSync();
  const result = new Float32Array(count * outputs);
  for (let row = 0; row < count; row++) {
    const point = Float64Array.from(
      { length: size },
      (_, i) => values[row * size + i] - (centred?.centre[i] ?? 0),
    );
    result.set(valuesAt(polynomials, point), row * outputs);
  }
  return tf.tensor2d(result, [count, outputs]);
}
