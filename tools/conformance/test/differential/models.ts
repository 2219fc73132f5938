// Random layers models, with shared layers, nested models and branches that merge.
import { Random, sizeOf, withRandom } from '@polynet/core';
import { adamw, sgd, train } from '@polynet/training';
import * as tf from '@tensorflow/tfjs';
import { Dice } from './dice.ts';
import { makeLayer, recipeOf } from './layers.ts';

const CLASSES = 3;
const exampleShape = (x) => x.shape.slice(1);
const mixed = (x) => tf.layers.dense({ units: x.shape.at(-1), activation: 'tanh' }).apply(x);

/** Enough products of one shape for the compiler to stack them. */
function manyBranches(dice, x) {
  const args = {
    units: x.shape[1],
    useBias: dice.flip(),
    kernelConstraint: dice.pick(undefined, 'unitNorm'),
  };
  return tf.layers.average().apply(Array.from({ length: 7 }, () => tf.layers.dense(args).apply(x)));
}

/** `x` after the layer `name`, which may be applied twice, or within a model of its own. */
function extend(dice, x, name) {
  const layer = makeLayer(name, dice, exampleShape(x));
  const apply = (input) => layer.apply(recipeOf(name).inputs === 2 ? [input, mixed(input)] : input);
  const form =
    recipeOf(name).tokens || recipeOf(name).noGradient
      ? 'plain'
      : dice.pick('plain', 'plain', 'shared', 'nested', 'branches');
  if (form === 'branches' && x.rank === 2) return apply(manyBranches(dice, x));
  if (form === 'shared') return tf.layers.add().apply([apply(x), apply(mixed(x))]);
  if (form !== 'nested') return apply(x);
  const inputs = tf.input({ shape: exampleShape(x) });
  return tf.model({ inputs, outputs: apply(inputs) }).apply(x);
}

/** A classifier that has the layer `first`, and then `more` of the layers `others`. */
function randomModel(dice, first, others, more) {
  const { axes = dice.from(1, 3), tokens, noGradient } = recipeOf(first);
  const inputs = tf.input({ shape: dice.several(axes, 2, axes > 3 ? 3 : 5) });
  // Weights before a layer test its gradient for its input.
  let x = extend(dice, tokens || noGradient ? inputs : mixed(inputs), first);
  if (noGradient) x.sourceLayer.trainable = false;
  const names = [first];
  for (let i = 0; i < more && sizeOf(exampleShape(x)) < 200; i++) {
    const fits = (recipe) =>
      (recipe.axes ?? Math.min(3, x.rank - 1)) === x.rank - 1 &&
      !recipe.tokens &&
      !recipe.noGradient &&
      !recipe.onlyFirst;
    names.push(dice.pick(...others.filter((name) => fits(recipeOf(name)))));
    x = extend(dice, x, names.at(-1));
  }
  const flat = tf.layers.reshape({ targetShape: [sizeOf(exampleShape(x))] }).apply(x);
  const model = tf.model({ inputs, outputs: tf.layers.dense({ units: CLASSES }).apply(flat) });
  for (const weight of model.weights) {
    // Biases start at 0 and gains at 1, which would hide their faults. Variances must stay positive.
    if (!weight.name.includes('variance'))
      tf.tidy(() => weight.write(tf.add(weight.read(), dice.tensor(weight.shape, 0.2))));
  }
  return { model, names, tokens };
}

/** Model number `seed`, with `observe`, which gives its values, gradients and trained weights on an engine. */
export function randomClassifier(seed, first, others = [], more = 0) {
  const dice = new Dice(seed, 'model', first);
  const { model, names, tokens } = withRandom(dice, () => randomModel(dice, first, others, more));
  const initial = model.getWeights().map((weight) => tf.clone(weight));
  const batches = [4, 4, dice.from(1, 3)].map((count) => {
    const inputs = dice.array([count, ...exampleShape(model.inputs[0])]);
    if (tokens) inputs.data.set(dice.several(inputs.data.length, 0, 3));
    return {
      inputs,
      labels: Int32Array.from(dice.several(count, 0, CLASSES - 1)),
      indices: new Int32Array(count),
    };
  });
  const data = { count: 8 + batches[2].labels.length, batchSize: 4, batches: () => batches };
  // Adam's usual epsilon would blow the rounding of a gradient that is really 0 up to a whole step.
  const optimizer = dice.pick(sgd(), sgd({ momentum: 0.9 }), adamw({ epsilon: 0.1 }));
  const clipNorm = dice.pick(undefined, 0.5);

  const observe = async (engine) => {
    model.setWeights(initial);
    const random = new Random(seed, 'noise');
    const step = ({ x }) =>
      withRandom(random, () => {
        const logits = model.apply(x, { training: false });
        const weights = model.trainableWeights.map((weight) => weight.read());
        const { value, grads } = tf.variableGrads(
          () => tf.mean(tf.sin(model.apply(x, { training: true }))),
          weights,
        );
        return { logits, value, ...grads };
      });
    const program = engine.compile(step);
    const found = await program.run({ x: batches[0].inputs }).finally(() => program.dispose());
    const { status, history } = await train(model, {
      data,
      epochs: 1,
      learningRate: 0.05,
      optimizer,
      clipNorm,
      seed,
      engine,
    });
    const trained = model.weights.map((weight) => [
      `trained ${weight.name}`,
      { data: weight.read().dataSync(), shape: weight.shape },
    ]);
    return {
      status,
      arrays: {
        ...found,
        loss: { data: history.map(({ loss }) => loss), shape: [] },
        ...Object.fromEntries(trained),
      },
    };
  };
  const dispose = () => tf.dispose([initial, model.getWeights()]);
  return { names, observe, dispose };
}
