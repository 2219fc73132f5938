import {
  type Batch,
  type Engine,
  eager,
  ensure,
  ensureLabels,
  fromTensor,
  type NdArray,
  type Program,
  Random,
  type Sequence,
  scalar,
  toTensor,
  vector,
} from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { crossEntropy, type Loss } from './losses.ts';
import { clipByGlobalNorm, type Optimizer, sgd } from './optimizers.ts';

/** What a step's hooks can see. */
export interface StepContext {
  /** The clean inputs, of shape [examples, …]. */
  readonly inputs: tf.Tensor;
  /** Shape [examples]. */
  readonly labels: tf.Tensor;
  /** The number of the step, from 1, as a scalar. */
  readonly step: tf.Tensor;
  /** The stream for any `fresh` tensors. */
  readonly random: Random;
  /** The training loss of other logits [examples, classes] for this batch. */
  lossOf(logits: tf.Tensor): tf.Scalar;
}

/** What one training step does. */
export interface StepOptions {
  /** The default is cross-entropy. The penalties of the model's layers are added to it. */
  readonly loss?: Loss;
  /** Gives the inputs to train on. No gradient flows through it. */
  readonly perturb?: (context: StepContext) => tf.Tensor;
  /** Turns the batch's loss into the value to lower. */
  readonly objective?: (loss: tf.Scalar, context: StepContext) => tf.Scalar;
  /** The default is plain SGD. */
  readonly optimizer?: Optimizer;
  /** The limit on the joint 2-norm of all gradients. There is none by default. */
  readonly clipNorm?: number;
  /** The default is the eager engine. */
  readonly engine?: Engine;
}

/** A batch with its place in the run. */
export interface PlannedStep {
  readonly batch: Pick<Batch, 'inputs' | 'labels'>;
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

/** The compiled training step of one model, with its optimiser's state. */
export class Stepper {
  /** The stream that dropout masks are drawn from. */
  readonly random: Random = new Random(0, 'masks');
  readonly #model: tf.LayersModel;
  readonly #options: StepOptions;
  readonly #optimizer: Optimizer;
  readonly #weights: tf.Variable[];
  readonly #slots: tf.Variable[][];
  /** Every variable that training changes, by a name that is the same in each process. */
  readonly #named = new Map<string, tf.Variable>();
  readonly #program: Program<Inputs, keyof StepResult>;

  constructor(model: tf.LayersModel, options: StepOptions = {}) {
    ensure(model.trainableWeights.length > 0, 'train: the model has no trainable weights');
    this.#model = model;
    this.#options = options;
    this.#optimizer = options.optimizer ?? sgd();
    this.#weights = model.trainableWeights.map((weight) => weight.read() as tf.Variable);
    for (const weight of model.weights) this.#named.set(weight.originalName, weight.read() as tf.Variable);
    this.#slots = model.trainableWeights.map((weight) =>
      this.#optimizer.slots.map((slot) => {
        const variable = tf.tidy(() => tf.variable(tf.zerosLike(weight.read()), false));
        this.#named.set(`${weight.originalName}:${slot}`, variable);
        return variable;
      }),
    );
    this.#program = (options.engine ?? eager).compile((inputs) => this.#step(inputs));
  }

  get #classes(): number {
    return this.#model.outputs[0].shape.at(-1) as number;
  }

  #step({ inputs, labels, rate, step }: Record<Inputs, tf.Tensor>): Record<keyof StepResult, tf.Tensor> {
    const { loss = crossEntropy, clipNorm, perturb, objective } = this.#options;
    const targets = tf.oneHot(labels, this.#classes, 1, 0, 'float32');
    const context: StepContext = {
      inputs,
      labels,
      step,
      random: this.random,
      lossOf: (logits) => loss(targets, logits),
    };
    const seen = perturb?.(context) ?? inputs;
    const { value, grads } = tf.variableGrads(() => {
      const plain = context.lossOf(
        this.#model.apply(seen, { training: true, random: this.random }) as tf.Tensor,
      );
      return tf.addN([objective?.(plain, context) ?? plain, ...this.#model.calculateLosses()]);
    }, this.#weights);

    // A weight that the output does not depend on has no gradient, and is left alone.
    const used = [...this.#weights.keys()].filter((i) => grads[this.#weights[i].name]);
    const names = this.#model.trainableWeights.map((weight) => weight.originalName);
    const raw = used.map((i) => grads[this.#weights[i].name]);
    const { gradients, norm } =
      clipNorm === undefined ? { gradients: raw, norm: tf.scalar(0) } : clipByGlobalNorm(raw, clipNorm);
    for (const [at, i] of used.entries()) {
      const next = this.#optimizer.update(
        { weight: this.#weights[i], slots: this.#slots[i] },
        gradients[at],
        { name: names[i], rate, step },
      );
      this.#weights[i].assign(next.weight);
      for (const [s, slot] of this.#slots[i].entries()) slot.assign(next.slots[s]);
    }
    return { loss: value, gradientNorm: norm };
  }

  async *#inputsOf(steps: Sequence<PlannedStep>): AsyncGenerator<Record<Inputs, NdArray>> {
    for await (const { batch, rate, step } of steps) {
      ensureLabels('train: each label', batch.labels, this.#classes);
      yield { inputs: batch.inputs, labels: vector(batch.labels), rate: scalar(rate), step: scalar(step) };
    }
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

  /** Sets the variables that `state` names. */
  restore(state: Readonly<Record<string, NdArray>>): void {
    for (const [name, array] of Object.entries(state)) {
      const variable = this.#named.get(name);
      ensure(variable, `train: the saved state has "${name}", which this model and optimiser lack`);
      tf.tidy(() => variable.assign(toTensor(array)));
    }
  }

  /** Frees the compiled step and the optimiser's state. */
  async dispose(): Promise<void> {
    tf.dispose(this.#slots);
    await this.#program.dispose();
  }
}
