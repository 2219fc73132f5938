import { type Batch, eager, ensure, type NdArray, vector, withProgram } from '@polynet/core';
import type { EngineOption } from '@polynet/tensor-decomposition';
import * as tf from '@tensorflow/tfjs';

/** The sizes at one degree, as root mean squares over examples and entries. */
export interface Signal {
  /** Of the hidden state xₙ. */
  readonly activation: number;
  /** Of the gradient of each example's loss with respect to xₙ. */
  readonly gradient: number;
}

/** The settings of {@link signalsOf}. */
export interface SignalOptions extends EngineOption {
  /** The loss of each example [examples], or their sum, from the outputs [examples, outputs]. The default is the cross-entropy. */
  readonly loss?: (outputs: tf.Tensor, labels: tf.Tensor) => tf.Tensor;
}

function crossEntropy(logits: tf.Tensor, labels: tf.Tensor): tf.Tensor {
  const classes = logits.shape[1] as number;
  ensure(
    classes > 1 && labels.dtype === 'int32',
    'signalsOf: the cross-entropy needs classes, and a logit for each. Pass a loss for any other model',
  );
  return tf.neg(tf.mul(tf.logSoftmax(logits), tf.oneHot(labels, classes, 1, 0, 'float32')));
}

function rootMeanSquare(values: ArrayLike<number>): number {
  return Math.sqrt(Array.from(values).reduce((sum, value) => sum + value * value, 0) / values.length);
}

/** How large activations and gradients are on `batch`, in evaluation mode, at each degree of each block in turn. */
export async function signalsOf(
  model: tf.LayersModel,
  batch: Pick<Batch, 'inputs'> & { readonly labels: Int32Array | Float32Array | NdArray },
  { engine = eager, loss = crossEntropy }: SignalOptions = {},
): Promise<Signal[]> {
  const step = ({ inputs, labels }: Record<string, tf.Tensor>): Record<string, tf.Tensor> => {
    const states: tf.Tensor[] = [];
    const gradients: tf.Tensor[] = [];
    // An identity that notes what passes through it in each direction. The layers' own scopes would free those.
    const observe = (state: tf.Tensor): tf.Tensor => {
      const n = states.push(tf.keep(tf.clone(state))) - 1;
      const gradFunc = (passing: tf.Tensor): tf.Tensor => {
        gradients[n] = tf.keep(tf.clone(passing));
        return passing;
      };
      return tf.customGrad((x) => ({ value: tf.clone(x as tf.Tensor), gradFunc }))(state);
    };
    tf.grad((x) => tf.sum(loss(model.apply(x, { training: false, observe }) as tf.Tensor, labels)))(inputs);
    const outputs = states.flatMap((state, n) => [
      [`x${n}`, tf.clone(state)],
      // No gradient reaches a state that no later degree uses.
      [`g${n}`, gradients[n] ? tf.clone(gradients[n]) : tf.zerosLike(state)],
    ]);
    tf.dispose([states, gradients]);
    return Object.fromEntries(outputs);
  };
  const found = await withProgram(engine, step, (program) =>
    program.run({
      inputs: batch.inputs,
      labels: 'shape' in batch.labels ? batch.labels : vector(batch.labels),
    }),
  );
  return Array.from({ length: Object.keys(found).length / 2 }, (_, n) => ({
    activation: rootMeanSquare(found[`x${n}`].data),
    gradient: rootMeanSquare(found[`g${n}`].data),
  }));
}
