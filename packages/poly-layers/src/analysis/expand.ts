// A network is affine in the input of each degree on its own. Giving each degree one of the points 0, e₁, …, e_d
// in every combination therefore determines it, for every variant, through the layer's own code.
import { ensure, sizeOf } from '@polynet/core';
import { khatriRao } from '@polynet/tensor-decomposition';
import * as tf from '@tensorflow/tfjs';
import { flatten } from '../layer.ts';
import { Polynomial } from '../polynomial.ts';
import { Standardize } from '../standardize.ts';

/** The most values that an expansion holds at once: (inputs + 1)^degree × the largest of width, inputs and outputs. */
export const MOST_EXPANDED_VALUES: number = 2 ** 25;

/** The outputs [(d + 1)^degree, outputs] at all combinations of points. Later degrees vary more slowly. */
function valuesAtPoints(before: tf.layers.Layer[], layer: Polynomial, shape: number[]): tf.Tensor {
  const [inputs, { degree }] = [sizeOf(shape), layer.config];
  const corners = tf.reshape(tf.concat([tf.zeros([1, inputs]), tf.eye(inputs)]), [inputs + 1, ...shape]);
  const points = flatten(before.reduce((x, each) => each.apply(x) as tf.Tensor, corners));
  const inputAt = (n: number): tf.Tensor => {
    const choice = Int32Array.from(
      { length: (inputs + 1) ** degree },
      (_, row) => Math.floor(row / (inputs + 1) ** (n - 1)) % (inputs + 1),
    );
    return tf.gather(points, choice);
  };
  return layer.call(inputAt(1), { inputAt });
}

/**
 * The coefficient tensors of a model with one polynomial block, in terms of its raw inputs flattened to length d.
 * Entry k has shape [outputs, d, …, d] with k axes of length d, and multiplies z ⊗ … ⊗ z. The tensors are not
 * symmetrised: for a CCP of degree 3 the last is C(F₃ ⊙ F₂ ⊙ F₁)ᵀ with Fₙ = Uₙᵀ.
 */
export function expandPolynomial(model: tf.LayersModel): tf.Tensor[] {
  const layers = model.layers.filter((each) => each.getClassName() !== 'InputLayer');
  const layer = layers.pop();
  ensure(
    layer instanceof Polynomial && layers.every((each) => each instanceof Standardize),
    'expandPolynomial needs a model with one polynomial layer, after standardisation at most',
  );
  const shape = model.inputs[0].shape.slice(1) as number[];
  const inputs = sizeOf(shape);
  const { degree, units, width = inputs, dropout } = layer.config;
  ensure(
    !dropout?.inEvaluation,
    'expandPolynomial: a model that stays random in evaluation is not one polynomial',
  );
  ensure(
    (inputs + 1) ** degree * Math.max(width, inputs, units) <= MOST_EXPANDED_VALUES,
    `expandPolynomial: degree ${degree} in ${inputs} inputs is past the limit of ${MOST_EXPANDED_VALUES.toLocaleString('en')} values`,
  );
  return tf.tidy(() => {
    // Terms by order, each [rows done, rows left]. The value at 0 keeps the order, and a difference from it raises it.
    let terms = [tf.reshape(valuesAtPoints(layers, layer, shape), [1, -1])];
    for (let n = 0; n < degree; n++) {
      const parts = terms.map((term, order) => {
        const [atZero, atUnits] = tf.split(
          tf.reshape(term, [inputs ** order, inputs + 1, -1]),
          [1, inputs],
          1,
        );
        return {
          same: tf.squeeze(atZero, [1]),
          raised: tf.reshape(tf.sub(atUnits, atZero), [inputs ** (order + 1), -1]),
        };
      });
      terms = [...parts, undefined].map((part, order) =>
        tf.addN([part?.same, parts[order - 1]?.raised].filter((term) => term !== undefined)),
      );
    }
    return terms.map((term, order) => tf.reshape(tf.transpose(term), [units, ...Array(order).fill(inputs)]));
  });
}

/** The polynomial with the `coefficients` of {@link expandPolynomial} at `inputs` [examples, …]; shape [examples, outputs]. */
export function evaluatePolynomial(coefficients: readonly tf.Tensor[], inputs: tf.Tensor): tf.Tensor2D {
  return tf.tidy(() => {
    const columns = tf.transpose(flatten(inputs));
    const terms = coefficients.map((tensor, order) => {
      const powers = khatriRao([tf.ones([1, inputs.shape[0]]), ...Array(order).fill(columns)]);
      return tf.matMul(powers, flatten(tensor), true, true);
    });
    return tf.addN(terms) as tf.Tensor2D;
  });
}
