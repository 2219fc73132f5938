// Layers, hooks, callbacks and optimisers that a user writes, on the eager and on a compiled engine.
import { eager, Random, withProgram } from '@polynet/core';
import { createEngine } from '@polynet/engine';
import { certify, lipschitzBound, measureRobustness } from '@polynet/perturbations';
import {
  buildModel,
  evaluatePolynomial,
  expandPolynomial,
  Polynomial,
  polynomial,
} from '@polynet/poly-layers';
import { adamw, chain, clipByGlobalNorm, evaluate, linear, sgd, train } from '@polynet/training';
import * as tf from '@tensorflow/tfjs';
import { describe, expect, test, vi } from 'vitest';

const cpu = await createEngine('cpu');
const examples = (...shape) => {
  const values = new Random(0).fillUniform(new Float32Array(8 * tf.util.sizeFromShape(shape)));
  return { inputs: { data: values, shape: [8, ...shape] }, labels: [0, 1, 1, 0, 1, 0, 0, 1], batchSize: 4 };
};
const data = examples(3);
const sequences = examples(3, 2);
const x = tf.tensor(data.inputs.data, [8, 3]);
const base = { data, epochs: 2, learningRate: 0.1 };

const dense = (units, options) =>
  tf.layers.dense({
    units,
    kernelInitializer: tf.initializers.randomNormal({ seed: units, stddev: 0.5 }),
    ...options,
  });
const first = (units, options) => dense(units, { inputShape: [3], ...options });
const stack = (...layers) => tf.sequential({ layers });
const values = (layer) =>
  layer.weights.toSorted((a, b) => a.id - b.id).flatMap((weight) => [...weight.read().dataSync()]);
const near = (expected) => [...expected].map((value) => expect.closeTo(value, 5));
const trained = async (model, options) => {
  await train(model, { ...base, ...options });
  return values(model);
};

/** Subtracts a running mean, which it keeps by itself. */
class Centre extends tf.layers.Layer {
  static className = 'Centre';
  build([, size]) {
    this.mean = this.addWeight('mean', [size], 'float32', tf.initializers.zeros(), undefined, false);
  }
  call(inputs, { training }) {
    const [input] = [inputs].flat();
    if (training) this.mean.write(this.mean.read().mul(0.9).add(input.mean(0).mul(0.1)));
    return input.sub(this.mean.read());
  }
}

/** Holds a stock layer. */
class Block extends tf.layers.Layer {
  static className = 'Block';
  constructor(inner) {
    super({});
    this.inner = inner;
  }
  build(shape) {
    this.inner.build(shape);
    this.inner.built = true;
  }
  get trainableWeights() {
    return this.trainable ? this.inner.trainableWeights : [];
  }
  get nonTrainableWeights() {
    return this.trainable ? this.inner.nonTrainableWeights : this.inner.weights;
  }
  computeOutputShape(shape) {
    return this.inner.computeOutputShape(shape);
  }
  call(inputs, mode) {
    return this.inner.apply([inputs].flat()[0], mode);
  }
}

class OwnNormalization extends tf.layers.batchNormalization({}).constructor {
  static className = 'OwnNormalization';
}

describe.each([eager, cpu])('on $name', (engine) => {
  test('an optimiser may keep the weight that it was given', async () => {
    const heavyBall = {
      slots: ['previous'],
      update: ({ weight, slots: [previous] }, gradient, { rate, step }) => ({
        weight: weight
          .sub(gradient.mul(rate))
          .add(weight.sub(previous).mul(step.greater(1).cast('float32').mul(0.9))),
        slots: [weight],
      }),
    };
    const expected = await trained(stack(first(2)), { optimizer: sgd({ momentum: 0.9 }) });
    expect(await trained(stack(first(2)), { engine, optimizer: heavyBall })).toEqual(near(expected));
  });

  test('an optimiser may shift its slots, or change nothing', async () => {
    const delayed = chain({
      slots: ['last', 'before'],
      apply: ({ direction, slots }) => ({ direction: slots[1], slots: [direction, slots[0]] }),
    });
    const start = values(stack(first(2)));
    expect(await trained(stack(first(2)), { engine, epochs: 1, optimizer: delayed })).toEqual(start);
    const whole = { ...data, batchSize: 8 };
    expect(await trained(stack(first(2)), { engine, data: whole, epochs: 3, optimizer: delayed })).toEqual(
      near(await trained(stack(first(2)), { data: whole, epochs: 1 })),
    );
    expect(
      await trained(stack(first(2)), { engine, optimizer: { slots: ['idle'], update: (state) => state } }),
    ).toEqual(start);
  });

  test.each([Centre, OwnNormalization])(
    'monitoring and resuming leave the state of $className alone',
    async (Layer) => {
      const run = (options) =>
        trained(stack(first(3), new Layer({}), dense(2)), { engine, epochs: 3, ...options });
      const checkpoints = [];
      const expected = await run({});
      expect(await run({ monitor: { data }, onEpoch: (each) => checkpoints.push(each) })).toEqual(expected);
      expect(await run({ monitor: { data }, resume: checkpoints[0] })).toEqual(expected);
    },
  );

  test('a layer can be frozen and unfrozen between epochs, and such a run resumes', async () => {
    const run = async (trainable, resume) => {
      const model = stack(first(3), dense(2));
      const [layer] = model.layers;
      layer.trainable = trainable[resume?.history.length ?? 0];
      const states = [values(layer)];
      const checkpoints = [];
      const onEpoch = (checkpoint) => {
        states.push(values(layer));
        checkpoints.push(checkpoint);
        layer.trainable = trainable[checkpoint.history.length];
      };
      const end = await trained(model, { engine, epochs: 3, optimizer: adamw(), onEpoch, resume });
      return { end, checkpoints, moved: states.slice(1).map((state, i) => `${state}` !== `${states[i]}`) };
    };
    const trainable = [false, true, false, true];
    const { end, checkpoints, moved } = await run(trainable);
    expect(moved).toEqual([false, true, false]);
    for (const checkpoint of checkpoints.slice(0, 2))
      expect((await run(trainable, checkpoint)).end).toEqual(end);
  });

  test.each(['onEpoch', 'afterSteps'])('a factor on the loss follows %s', async (callback) => {
    let factor = 1;
    const options = {
      engine,
      epochs: 3,
      learningRate: 1e-9,
      objective: (loss) => loss.mul(factor),
      [callback]: () => {
        factor *= 10;
      },
    };
    const { history } = await train(stack(first(2)), { ...base, ...options });
    expect(history.map(({ loss }) => Math.log10(loss / history[0].loss))).toEqual(near([0, 1, 2]));
  });

  test('a frozen normalisation stays as it is inside a custom layer, and when a hook applies the model', async () => {
    const block = new Block(tf.layers.batchNormalization({}));
    const model = stack(first(3), block, dense(2));
    block.trainable = false;
    const before = values(block);
    await trained(model, {
      engine,
      objective: (loss, { inputs, lossOf }) => loss.add(lossOf(model.apply(inputs, { training: true }))),
    });
    expect(values(block)).toEqual(before);
  });

  test('where gives floats if either choice is one', async () => {
    const step = ({ a }) => ({ b: tf.where(a.greater(0), a.cast('int32'), a) });
    const { b } = await withProgram(engine, step, (program) =>
      program.run({ a: { data: Float32Array.of(-2.5, 2.5), shape: [2] } }),
    );
    expect([...b.data]).toEqual([-2.5, 2]);
  });
});

test('a compiled step follows a dropout rate, and the settings of a draw, which are not in its graph', async () => {
  const run = (engine, change) => {
    const model = stack(
      first(3),
      tf.layers.dropout({ rate: 0.1 }),
      tf.layers.gaussianNoise({ stddev: 0.1 }),
      dense(2),
    );
    return trained(model, { engine, onEpoch: () => change(model.layers) });
  };
  const unchanged = await run(eager, () => {});
  for (const change of [
    (layers) => Object.assign(layers[1], { rate: 0.8 }),
    (layers) => Object.assign(layers[2], { stddev: 2 }),
  ]) {
    const expected = await run(eager, change);
    expect(expected).not.toEqual(near(unchanged));
    expect(await run(cpu, change)).toEqual(near(expected));
  }
});

test('a callback that changes nothing costs no compilation, and without retrace no trace', async () => {
  for (const [retrace, traces] of [
    [true, 4],
    [false, 1],
  ]) {
    const objective = vi.fn((loss) => loss);
    await trained(stack(first(2)), { engine: cpu, epochs: 3, retrace, objective, onEpoch: () => {} });
    // A step that was compiled again would be traced once more for it.
    expect(objective).toHaveBeenCalledTimes(traces);
  }
});

test('the penalty of a stock layer inside a custom one counts', async () => {
  const head = () => dense(2, { kernelRegularizer: tf.regularizers.l2({ l2: 1 }) });
  expect(await trained(stack(first(3), new Block(head())))).toEqual(await trained(stack(first(3), head())));
});

test.each([
  ['timeDistributed', () => dense(2)],
  ['bidirectional', () => tf.layers.simpleRNN({ units: 2, returnSequences: true })],
])('%s can be made frozen, and unfrozen later', async (name, inner) => {
  for (const unfreeze of [false, true]) {
    const wrapper = tf.layers[name]({ layer: inner(), inputShape: [3, 2], trainable: false });
    const model = stack(wrapper, tf.layers.flatten(), dense(2));
    if (unfreeze) wrapper.trainable = true;
    const before = values(wrapper);
    await trained(model, { data: sequences });
    expect(`${values(wrapper)}` !== `${before}`).toBe(unfreeze);
  }
});

test('layers that start from the same default seed are refused by name', async () => {
  const block = (name, seed) => polynomial({ degree: 2, units: 2, name, seed });
  const inTime = (seed) =>
    stack(
      tf.layers.timeDistributed({ layer: block('a'), inputShape: [3, 2] }),
      tf.layers.timeDistributed({ layer: block('b', seed) }),
      tf.layers.flatten(),
      dense(2),
    );
  await expect(trained(inTime(), { data: sequences })).rejects.toThrow(
    'the layers a and b start from the same weights',
  );
  expect((await train(inTime(1), { ...base, data: sequences })).status).toBe('finished');
  const input = tf.input({ shape: [3] });
  const towers = ['left', 'right'].map((name) =>
    stack(polynomial({ inputShape: [3], degree: 2, units: 2, name })).apply(input),
  );
  await expect(trained(tf.model({ inputs: input, outputs: tf.layers.add().apply(towers) }))).rejects.toThrow(
    'left and right',
  );
});

const source = (count, batches, batchSize = 8) => ({
  count,
  batchSize,
  batches: () => Array(batches).fill({ ...data, indices: Int32Array.from(data.labels.keys()) }),
});
const ccp = (options) => buildModel({ inputShape: [3], classes: 2, degree: 2, ...options });

test.each([
  [{ weightDecay: 0.1 }, 'train has no option weightDecay'],
  [{ loss: 'mse' }, 'loss must be a function'],
  [{ schedule: () => -1 }, "schedule's factor at step 0"],
  [{ schedule: () => Number.NaN }, "schedule's factor at step 0"],
  [{ perturb: () => {} }, 'perturb must return a tensor of 4 examples'],
  [{ objective: () => {} }, 'the objective must be one scalar for the batch, got undefined'],
  [
    { objective: (_, { inputs }) => inputs },
    'the objective must be one scalar for the batch, got shape [4,3]',
  ],
  [
    { optimizer: chain({ apply: ({ direction }) => ({ gradient: direction }) }) },
    'a transform returned gradient',
  ],
  [
    { optimizer: chain({ slots: ['total'], apply: ({ direction }) => ({ slots: [direction.sum()] }) }) },
    'must be a tensor of shape [3,2], got shape []',
  ],
  [{ data: source(8, 3), schedule: linear }, "the source's count is 8, but one pass gave at least 16"],
  [{ data: source(24, 2) }, "the source's count is 24, but one pass gave 16"],
  [{ data: source(16, 2, 16) }, 'more than the 1 batches'],
])('train refuses %o', async (options, message) => {
  await expect(trained(stack(first(2)), options)).rejects.toThrow(message);
});

test.each([
  ['sgd has no option nesterov', () => sgd({ nesterov: true })],
  ['adamw takes no learning rate', () => adamw(0.5)],
  ['adamw takes no learning rate', () => adamw({ learningRate: 0.5 })],
  ['buildModel has no option rnak', () => ccp({ rnak: 2 })],
  ['polynomial has no option rnak', () => polynomial({ degree: 2, units: 2, rnak: 2 })],
  ['omega does not apply to ccp', () => ccp({ omega: 3 })],
  ['init does not apply to mlp', () => ccp({ model: 'mlp', init: 'xavier' })],
  ['l2 must be a finite number', () => ccp({ l2: Number.NaN })],
  ['mean must be finite', () => ccp({ standardization: { mean: [Number.NaN], deviation: [1] } })],
  ['certify has no option norm', () => certify(ccp(), data, [0.1], { norm: 'l2' })],
  ['measureRobustness has no option norm', () => measureRobustness(ccp(), data, [], { norm: 'l2' })],
  ["the source's count is 4", () => certify(ccp(), source(4, 1), [0])],
  [
    'is stateful',
    () =>
      evaluate(
        stack(tf.layers.simpleRNN({ units: 2, stateful: true, batchInputShape: [4, 3, 2] })),
        sequences,
      ),
  ],
  [
    'dilationRate is above 1',
    () =>
      trained(
        stack(
          tf.layers.conv1d({ inputShape: [3, 2], filters: 2, kernelSize: 2, dilationRate: 2 }),
          tf.layers.flatten(),
        ),
        { data: sequences },
      ),
  ],
])('the error says: %s', async (message, work) => {
  await expect((async () => work())()).rejects.toThrow(message);
});

test('a setting without effect still loads beside trained weights, and a checkpoint needs its arrays', async () => {
  let checkpoint;
  const expected = await trained(ccp(), {
    onEpoch: (each) => {
      checkpoint = each;
    },
  });
  expect(values(buildModel({ inputShape: [3], classes: 2, degree: 2, omega: 3 }, checkpoint.state))).toEqual(
    expected,
  );
  const through = (replacer) => trained(ccp(), { resume: JSON.parse(JSON.stringify(checkpoint, replacer)) });
  await expect(through()).rejects.toThrow('JSON does not keep typed arrays');
  expect(await through((_, value) => (ArrayBuffer.isView(value) ? Array.from(value) : value))).toEqual(
    expected,
  );
  await expect(trained(ccp(), { resume: checkpoint, optimizer: adamw() })).rejects.toThrow(
    'lacks "block1/U1:sum"',
  );
});

test('a limit of Infinity clips nothing', async () => {
  const expected = await trained(stack(first(2)));
  for (const options of [{ clipNorm: Infinity }, { optimizer: chain(clipByGlobalNorm(Infinity)) }])
    expect(await trained(stack(first(2)), options)).toEqual(expected);
});

test('a layer that adds a loss at each call is named', async () => {
  class Activity extends tf.layers.Layer {
    static className = 'Activity';
    call([input]) {
      this.addLoss(() => input.square().sum());
      return input.mul(1);
    }
  }
  await expect(trained(stack(first(2), new Activity({ name: 'busy' })))).rejects.toThrow(
    'busy calls addLoss within call',
  );
});

test('an average of softmax heads gives probabilities', async () => {
  const input = tf.input({ shape: [3] });
  const heads = [0, 1].map(() => tf.layers.dense({ units: 2, activation: 'softmax' }).apply(input));
  const model = tf.model({ inputs: input, outputs: tf.layers.average().apply(heads) });
  await expect(trained(model)).rejects.toThrow('the model ends in softmax');
  const [own] = model.predict(x).arraySync();
  const { logLoss } = await evaluate(model, { inputs: x.slice(0, 1), labels: [0] });
  expect(logLoss).toBeCloseTo(-Math.log(own[0]), 5);
});

test('certificates and expansions follow the head of a nested model that is used', async () => {
  const [inner, outer] = [0, 1].map(() => tf.input({ shape: [3] }));
  const heads = [1, 2].map((seed) => polynomial({ degree: 2, units: 2, width: 4, seed }).apply(inner));
  const model = tf.model({
    inputs: outer,
    outputs: tf.model({ inputs: inner, outputs: heads }).apply(outer)[1],
  });
  const logits = model.predict(x);
  expect([...evaluatePolynomial(expandPolynomial(model), x).dataSync()]).toEqual(near(logits.dataSync()));
  for (const [labels, certified] of [
    [logits.argMax(1), 1],
    [logits.argMin(1), 0],
  ])
    expect((await certify(model, { inputs: x, labels }, [0])).points[0].certifiedAccuracy).toBe(certified);
});

test('a model that computes something other than its description is refused', async () => {
  const config = { inputShape: [3], degree: 2, units: 2 };
  class Rectified extends Polynomial {
    call(inputs, mode) {
      return super.call(inputs, mode).relu();
    }
  }
  class Doubled extends Polynomial {
    computeWith(arithmetic, input) {
      return super.computeWith(arithmetic, arithmetic.add(input, input));
    }
  }
  class Shifted extends tf.Sequential {
    call(inputs, mode) {
      return super.call([inputs].flat()[0].add(0.01), mode);
    }
  }
  for (const [model, message] of [
    [stack(new Rectified(config)), 'overrides call'],
    [stack(new Doubled(config)), 'its outputs differ'],
    [new Shifted({ layers: [polynomial(config)] }), 'its outputs differ'],
  ]) {
    await expect(certify(model, data, [0], { engine: cpu })).rejects.toThrow(message);
    expect(() => expandPolynomial(model)).toThrow(message);
    expect(() => lipschitzBound(model)).toThrow(message);
  }
});
