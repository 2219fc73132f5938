import {
  type Batch,
  type BatchSource,
  type Engine,
  eager,
  endsOf,
  ensure,
  fromTensor,
  type HostArray,
  type NdArray,
  namedWeights,
  type Program,
  Random,
  type Sequence,
  scalar,
  toTensor,
  type Values,
  withRandom,
} from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { ensureTrainable, layersWithState, penaltiesOf, trainingOutputs } from './layers.ts';
import type { Loss } from './losses.ts';
import { type Optimizer, sgd, updateAll } from './optimizers.ts';
import { renumbered } from './saved-names.ts';
import { batchStatistics, meanStatistics } from './statistics.ts';
import { classification } from './tasks/classification.ts';
import { ensureTask, type Task } from './tasks/task.ts';
import { clipped, globalNorm } from './transforms.ts';

/** What a step's hooks can see. */
export interface StepContext {
  /** The clean inputs, of shape [examples, …]. */
  readonly inputs: tf.Tensor;
  /** Classes [examples] or, under regression, the scaled targets [examples, targets]. */
  readonly labels: tf.Tensor;
  /** The number of the step, from 1, as a scalar. */
  readonly step: tf.Tensor;
  /** The stream for any `fresh` tensors. */
  readonly random: Random;
  /** The training loss of other outputs [examples, outputs] for this batch. */
  lossOf(outputs: tf.Tensor): tf.Scalar;
}

/** What one training step does. */
export interface StepOptions {
  /** What the model is to learn. The default is classification. */
  readonly task?: Task;
  /** The loss, to which the penalties of the model's layers are added. The default is the task's. */
  readonly loss?: Loss;
  /** Gives the inputs to train on. No gradient flows through it. */
  readonly perturb?: (context: StepContext) => tf.Tensor;
  /** Turns the batch's loss into the value to lower. */
  readonly objective?: (loss: tf.Scalar, context: StepContext) => tf.Scalar;
  /** The update rule. The default is plain SGD. */
  readonly optimizer?: Optimizer;
  /** The limit on the joint 2-norm of all gradients. There is none by default. */
  readonly clipNorm?: number;
  /** Where the step runs. The default is the eager engine. */
  readonly engine?: Engine;
}

/** A batch with its place in the run. */
export interface PlannedStep {
  readonly batch: Pick<Batch<Values>, 'inputs' | 'labels'>;
  /** The learning rate. */
  readonly rate: number;
  /** The number of the step, from 1. */
  readonly step: number;
}

/** What a step measured before it changed the weights. */
export interface StepResult {
  readonly loss: number;
  /** The joint 2-norm of the gradients before clipping; 0 when they are not clipped. */
  readonly gradientNorm: number;
}

type Inputs = 'inputs' | 'labels' | 'rate' | 'step';

/** A trainable weight with the optimiser's state for it. */
interface Trained {
  readonly name: string;
  readonly weight: tf.LayerVariable;
  readonly slots: tf.Variable[];
}

/** The compiled training step of one model, with its optimiser's state. */
export class Stepper {
  /** The stream that dropout masks, and all other random values of a step, are drawn from. */
  readonly random: Random = new Random(0, 'masks');
  readonly #model: tf.LayersModel;
  readonly #options: StepOptions & Required<Pick<StepOptions, 'task' | 'loss' | 'optimizer'>>;
  readonly #outputs: number;
  readonly #trained: Trained[] = [];
  /** Every variable that training changes, by name. */
  readonly #named = new Map<string, tf.Variable>();
  readonly #program: Program<Inputs, keyof StepResult>;
  /** Gives a batch's statistics, for a model that may have running ones. */
  readonly #statistics?: Program<Inputs, string>;

  constructor(model: tf.LayersModel, options: StepOptions = {}) {
    const { task = classification(), optimizer = sgd(), engine = eager, clipNorm = 1 } = options;
    ensureTask('train', task);
    const { loss = task.loss } = options;
    ensure(typeof model !== 'function', 'train: the model must be a TensorFlow.js layers model');
    const ends = endsOf('train', model);
    task.check('train', ends);
    ensure(
      !(ends.squashing && loss.needsLogits),
      `train: the model ends in ${ends.squashing}, but the loss takes logits and applies softmax itself. Remove that activation.`,
    );
    ensure(
      !(ends.outputs === 1 && loss.needsLogits),
      'train: the softmax of one output is always 1, so this loss would always be 0. Use squaredError.',
    );
    ensureTrainable(model);
    ensure(clipNorm > 0, `train: clipNorm must be above 0, got ${clipNorm}`);
    ensure(
      typeof optimizer.update === 'function',
      'train: optimizer must be what sgd(), adamw() or chain() returns, or another object with slots and update',
    );
    this.#model = model;
    this.#options = { ...options, task, loss, optimizer };
    this.#outputs = ends.outputs as number;
    const trainable = new Set(model.trainableWeights);
    for (const [name, weight] of namedWeights(model)) {
      this.#named.set(name, weight.read() as tf.Variable);
      if (trainable.has(weight)) this.#trained.push({ name, weight, slots: [] });
    }
    for (const { name, weight, slots } of this.#trained) {
      for (const slot of optimizer.slots) {
        const variable = tf.tidy(() => tf.variable(tf.zerosLike(weight.read()), false));
        slots.push(variable);
        this.#named.set(`${name}:${slot}`, variable);
      }
    }
    this.#program = engine.compile((inputs) => withRandom(this.random, () => this.#step(inputs)));
    if (layersWithState(model).live.length > 0)
      this.#statistics = engine.compile((inputs) => withRandom(this.random, () => this.#measure(inputs)));
  }

  /** What the hooks see of a batch, and the inputs to train on. */
  #prepare({ inputs, labels, step }: Record<Inputs, tf.Tensor>): { context: StepContext; seen: tf.Tensor } {
    const { task, loss, perturb } = this.#options;
    const targets = task.targetsOf(labels, this.#outputs);
    const lossOf = (outputs: tf.Tensor): tf.Scalar => {
      const value = loss(targets, outputs);
      ensure(
        value?.rank === 0,
        `train: the loss must be one scalar for the batch, got shape [${value?.shape}]. Take its mean.`,
      );
      return value;
    };
    const context: StepContext = { inputs, labels, step, random: this.random, lossOf };
    return { context, seen: perturb?.(context) ?? inputs };
  }

  #step(given: Record<Inputs, tf.Tensor>): Record<keyof StepResult, tf.Tensor> {
    const { optimizer, clipNorm, objective } = this.#options;
    const { context, seen } = this.#prepare(given);
    const variableOf = ({ weight }: Trained): tf.Variable => weight.read() as tf.Variable;
    const { value, grads } = tf.variableGrads(() => {
      const plain = context.lossOf(trainingOutputs(this.#model, seen, this.random));
      return tf.addN([objective?.(plain, context) ?? plain, ...penaltiesOf(this.#model)]);
    }, this.#trained.map(variableOf));

    // A weight that the output does not depend on has no gradient, and is left alone.
    const used = this.#trained.filter((each) => grads[variableOf(each).name]);
    const raw = used.map((each) => grads[variableOf(each).name]);
    const norm = clipNorm === undefined ? tf.scalar(0) : globalNorm(raw);
    const gradients = clipNorm === undefined ? raw : clipped(raw, norm, clipNorm);
    const { rate, step } = given;
    const updates = used.map(({ name, weight, slots }, i) => ({
      name,
      weight: weight.read(),
      slots,
      direction: gradients[i],
      rate,
      step,
    }));
    for (const [i, next] of updateAll(optimizer, updates).entries()) {
      // Unlike an assignment, this applies the weight's constraint.
      used[i].weight.write(next.weight);
      for (const [s, slot] of used[i].slots.entries()) slot.assign(next.slots[s]);
    }
    return { loss: value, gradientNorm: norm };
  }

  #measure(given: Record<Inputs, tf.Tensor>): Record<string, tf.Tensor> {
    const { seen } = this.#prepare(given);
    const found = batchStatistics(this.#model, () => trainingOutputs(this.#model, seen, this.random));
    // A compiled step needs an output, even where the layers turn out to have no statistics.
    return { ...found, step: tf.add(given.step, 1) };
  }

  #feed({ batch, rate, step }: PlannedStep): Record<Inputs, NdArray> {
    const { task } = this.#options;
    const labels = task.feed(task.read('train', batch.labels, this.#outputs));
    return { inputs: batch.inputs, labels, rate: scalar(rate), step: scalar(step) };
  }

  async *#inputsOf(steps: Sequence<PlannedStep>): AsyncGenerator<Record<Inputs, NdArray>> {
    for await (const step of steps) yield this.#feed(step);
  }

  /** Takes the steps in order, and tells `onResult` of each. The model has its new weights once all are taken. */
  async run(steps: Sequence<PlannedStep>, onResult?: (result: StepResult) => void): Promise<StepResult[]> {
    const results: StepResult[] = [];
    await this.#program.runAll(this.#inputsOf(steps), ({ loss, gradientNorm }) => {
      results.push({ loss: loss.data[0], gradientNorm: gradientNorm.data[0] });
      onResult?.(results[results.length - 1]);
    });
    return results;
  }

  /** The model's weights and the optimiser's state, by name. */
  async state(): Promise<Record<string, NdArray>> {
    return Object.fromEntries(
      await Promise.all([...this.#named].map(async ([name, variable]) => [name, await fromTensor(variable)])),
    );
  }

  /** Sets the variables that `state` names. Layers that have no name of their own are matched by their order. */
  restore(state: Readonly<Record<string, NdArray>>): void {
    const saved = Object.keys(state);
    const own = [...this.#named.keys()];
    const ownOf = new Map(renumbered(own).map((name, i) => [name, own[i]]));
    const names = saved.every((name) => this.#named.has(name))
      ? saved
      : renumbered(saved).map((name) => ownOf.get(name));
    for (const [i, name] of saved.entries()) {
      const variable = this.#named.get(names[i] ?? '');
      ensure(variable, `train: the saved state has "${name}", which this model and optimiser lack`);
      ensure(
        `${variable.shape}` === `${state[name].shape}`,
        `train: the saved "${name}" has shape [${state[name].shape}], but this model's has [${variable.shape}]`,
      );
      tf.tidy(() => variable.assign(toTensor(state[name])));
    }
  }

  /** The number of arrays in a whole {@link state}. */
  get stateSize(): number {
    return this.#named.size;
  }

  /**
   * Sets the model's running statistics to their means under its current weights, over the first few batches of
   * `data`, as hooks would see them at `step`. Returns the values that they had, for {@link restore}.
   */
  async fitStatistics(data: BatchSource<HostArray>, step: number): Promise<Record<string, NdArray>> {
    const program = this.#statistics;
    if (!program) return {};
    const { step: _, ...fitted } = await meanStatistics(data, (batch) =>
      program.run(this.#feed({ batch, rate: 0, step })),
    );
    const before: Record<string, NdArray> = {};
    for (const name of Object.keys(fitted))
      before[name] = await fromTensor(this.#named.get(name) as tf.Variable);
    this.restore(fitted);
    return before;
  }

  /** Frees the compiled step and the optimiser's state. */
  async dispose(): Promise<void> {
    tf.dispose(this.#trained.map(({ slots }) => slots));
    await Promise.all([this.#program.dispose(), this.#statistics?.dispose()]);
  }
}
