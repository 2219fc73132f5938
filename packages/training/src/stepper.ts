import {
  type Batch,
  type BatchSource,
  type Engine,
  eager,
  endsOf,
  ensure,
  type HostArray,
  type NdArray,
  type Program,
  Random,
  type Sequence,
  scalar,
  type Values,
  withRandom,
} from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { layersWithState, penaltiesOf, trainingOutputs, withFrozenStatistics } from './layers.ts';
import type { Loss } from './losses.ts';
import { ensureOptimizer, type Optimizer, settled, sgd, updateAll } from './optimizers.ts';
import { type Trained, TrainingState } from './state.ts';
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
  /** The limit on the joint 2-norm of all gradients. The default is Infinity, which is no limit. */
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

function shown(value: unknown): string {
  return value instanceof tf.Tensor ? `shape [${value.shape}]` : String(value);
}

/** `value`, once it is found to be a scalar. `what` names where it came from. */
function asScalar(what: string, value: unknown): tf.Scalar {
  ensure(
    value instanceof tf.Tensor && value.rank === 0,
    () =>
      `train: ${what} must be one scalar for the batch, got ${shown(value)}. ${value instanceof tf.Tensor ? 'Take its mean.' : 'Return a tensor.'}`,
  );
  return value as tf.Scalar;
}

/** The compiled training step of one model, with its optimiser's state. */
export class Stepper {
  /** The stream that dropout masks, and all other random values of a step, are drawn from. */
  readonly random: Random = new Random(0, 'masks');
  /** @internal */
  readonly variables: TrainingState;
  readonly #model: tf.LayersModel;
  readonly #options: StepOptions & Required<Pick<StepOptions, 'task' | 'loss' | 'optimizer'>>;
  readonly #outputs: number;
  readonly #program: Program<Inputs, keyof StepResult>;
  /** Gives a batch's statistics. */
  readonly #statistics: Program<Inputs, string>;

  constructor(model: tf.LayersModel, options: StepOptions = {}) {
    const { task = classification(), optimizer = sgd(), engine = eager, clipNorm = 1 } = options;
    ensureTask('train', task);
    const { loss = task.loss } = options;
    ensure(
      typeof loss === 'function',
      `train: loss must be a function, such as crossEntropy or squaredError, got ${loss}`,
    );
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
    ensure(clipNorm > 0, `train: clipNorm must be above 0, got ${clipNorm}`);
    ensureOptimizer(optimizer);
    this.#model = model;
    this.#options = {
      ...options,
      task,
      loss,
      optimizer,
      ...(clipNorm === Infinity && { clipNorm: undefined }),
    };
    this.#outputs = ends.outputs as number;
    this.variables = new TrainingState(model, optimizer.slots);
    const asStep = <Result>(work: () => Result): Result =>
      withRandom(this.random, () => withFrozenStatistics(model, work));
    this.#program = engine.compile((inputs) => asStep(() => this.#step(inputs)));
    this.#statistics = engine.compile((inputs) => asStep(() => this.#measure(inputs)));
  }

  /** What the hooks see of a batch, and the inputs to train on. */
  #prepare({ inputs, labels, step }: Record<Inputs, tf.Tensor>): { context: StepContext; seen: tf.Tensor } {
    const { task, loss, perturb } = this.#options;
    const targets = task.targetsOf(labels, this.#outputs);
    const lossOf = (outputs: tf.Tensor): tf.Scalar => asScalar('the loss', loss(targets, outputs));
    const context: StepContext = { inputs, labels, step, random: this.random, lossOf };
    const seen = perturb ? perturb(context) : inputs;
    ensure(
      seen instanceof tf.Tensor && seen.shape[0] === inputs.shape[0],
      () => `train: perturb must return a tensor of ${inputs.shape[0]} examples, got ${shown(seen)}`,
    );
    return { context, seen };
  }

  #step(given: Record<Inputs, tf.Tensor>): Record<keyof StepResult, tf.Tensor> {
    const { optimizer, clipNorm, objective } = this.#options;
    const { context, seen } = this.#prepare(given);
    const variableOf = ({ weight }: Trained): tf.Variable => weight.read() as tf.Variable;
    const { value, grads } = tf.variableGrads(() => {
      const plain = context.lossOf(trainingOutputs(this.#model, seen, this.random));
      const total = objective ? asScalar('the objective', objective(plain, context)) : plain;
      return tf.addN([total, ...penaltiesOf(this.#model)]);
    }, this.variables.trained.map(variableOf));

    // A weight that the output does not depend on has no gradient, and is left alone.
    const used = this.variables.trained.filter((each) => grads[variableOf(each).name]);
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
    const states = updateAll(optimizer, updates).map((next, i) => settled(next, updates[i]));
    for (const [i, next] of states.entries()) {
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
  state(): Promise<Record<string, NdArray>> {
    return this.variables.read();
  }

  /** Sets the variables that `state` names. Layers that have no name of their own are matched by their order. */
  restore(state: Readonly<Record<string, NdArray>>): void {
    this.variables.restore(state);
  }

  /** Takes up what user code has changed since the last step: frozen layers, and any JavaScript value that a step reads. */
  async refresh(): Promise<void> {
    this.variables.followFreezing();
    await this.#program.refresh?.();
    await this.#statistics.refresh?.();
  }

  /**
   * Sets the model's running statistics to their means under its current weights, over the first few batches of
   * `data`, as hooks would see them at `step`. Returns the values that they had, for {@link restore}.
   */
  async fitStatistics(data: BatchSource<HostArray>, step: number): Promise<Record<string, NdArray>> {
    if (layersWithState(this.#model).live.length === 0) return {};
    // A custom layer moves its own state in these passes, as it does in any other.
    const { step: _, ...fitted } = await this.variables.keepingUntrained(() =>
      meanStatistics(data, (batch) => this.#statistics.run(this.#feed({ batch, rate: 0, step }))),
    );
    const before = await this.variables.read(Object.keys(fitted));
    this.variables.restore(fitted);
    return before;
  }

  /** Frees the compiled step and the optimiser's state. */
  async dispose(): Promise<void> {
    this.variables.dispose();
    await Promise.all([this.#program.dispose(), this.#statistics.dispose()]);
  }
}
