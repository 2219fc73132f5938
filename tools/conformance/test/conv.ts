import { eager, Random, vector, withProgram } from '@polynet/core';
import { buildModel, CONV_MODELS } from '@polynet/poly-layers';
import { crossEntropy } from '@polynet/training';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { fixture } from './reference.ts';

/** The values that fixtures/conv.py gives the weight `name`. */
function pattern(name, shape) {
  const offset = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const scale =
    name !== 'inputs' && shape.length === 4 ? 0.4 / Math.sqrt(shape[0] * shape[1] * shape[2]) : 0.4;
  const data = Float32Array.from({ length: tf.util.sizeFromShape(shape) }, (_, i) => {
    const wave = Math.sin((i + offset) ** 2 * 0.37);
    return /gain$|variance$/.test(name) ? 1 + 0.3 * wave : scale * wave;
  });
  return { data, shape };
}

const shortName = (weight) => weight.originalName.replace('block1/', '');

function patternedModel(config) {
  const model = buildModel({ inputShape: [12, 10, 3], classes: 4, width: 3, ...config });
  for (const weight of model.weights)
    weight.write(tf.tensor(pattern(shortName(weight), weight.shape).data, weight.shape));
  return model;
}

/** The logits, and the gradients of the cross-entropy by name. */
function differentiate(engine, model, training) {
  const random = new Random(0);
  const step = ({ inputs, labels }) => {
    let logits;
    const loss = (x) => {
      logits = tf.keep(tf.clone(model.apply(x, { training, random })));
      return crossEntropy(tf.oneHot(labels, 4, 1, 0, 'float32'), logits);
    };
    const { grads } = tf
      .engine()
      .gradients(() => loss(inputs), [inputs, ...model.trainableWeights.map((weight) => weight.read())]);
    const named = ['inputs', ...model.trainableWeights.map(shortName)].map((name, i) => [name, grads[i]]);
    return { logits, ...Object.fromEntries(named.filter(([, gradient]) => gradient)) };
  };
  return withProgram(engine, step, (program) =>
    program.run({
      inputs: pattern('inputs', [5, ...model.inputs[0].shape.slice(1)]),
      labels: vector(Int32Array.of(0, 1, 2, 3, 1)),
    }),
  );
}

const largest = (values) => Math.max(...Array.from(values, Math.abs));

/** The part of the suite for convolutional models. */
export function convolutional(name, engine, onPlainKernels) {
  test('r-polynet has the logits and gradients of PyTorch, in training and then in evaluation', async () => {
    const model = patternedModel({ model: 'r-polynet', without: ['drop-block'] });
    for (const [mode, { logits, gradients }] of Object.entries(fixture('conv'))) {
      const found = await differentiate(engine(), model, mode === 'training');
      expect(found.logits, mode).toBeAllClose(logits, { atol: 1e-4 });
      expect(Object.keys(found).sort()).toEqual(['logits', ...Object.keys(gradients)].sort());
      for (const [key, expected] of Object.entries(gradients)) {
        const thinned = found[key].data.filter((_, i, all) => all.length < 30 || i % 7 === 0);
        expect(thinned, `${mode} ${key}`).toBeAllClose(expected, { atol: 1e-5 + 1e-3 * largest(expected) });
      }
    }
  });

  // Compiling shaders in software takes long, so WebGPU gets the two models that have every kind of part.
  const others = { eager: [], webgpu: ['d-pdc'] }[name] ?? CONV_MODELS;
  const large = { model: 'hybrid-pi-net', stem: 'imagenet', inputShape: [36, 34, 3] };
  test.each(name === 'eager' ? [] : [...others.map((model) => ({ model })), large])(
    '$model has the gradients of the JavaScript kernels',
    async (config) => {
      const expected = await onPlainKernels(() => differentiate(eager, patternedModel(config), true));
      const found = await differentiate(engine(), patternedModel(config), true);
      expect(Object.keys(found)).toEqual(Object.keys(expected));
      for (const [key, values] of Object.entries(expected))
        expect(found[key], key).toBeAllClose(values, { atol: 1e-5 + 2e-3 * largest(values.data) });
    },
  );
}
