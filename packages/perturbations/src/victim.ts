import {
  type Classifier,
  type Engine,
  eager,
  logitsOf,
  type NdArray,
  type Program,
  Random,
  type Step,
  withRandom,
} from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { type Floats, firstRows, takeEach } from './bounds.ts';
import { attackLoss, signedOutput } from './objectives.ts';

/** Where a victim runs, and what it predicts. */
interface VictimOptions {
  readonly engine?: Engine;
  readonly seed?: number;
  readonly regression?: boolean;
}

/** A compiled step needs fixed shapes, so shrinking batches are padded to these few sizes: 8, 16 … 128, 192, 256, 320 … */
function paddedSize(count: number): number {
  const unit = Math.max(64, 2 ** Math.floor(Math.log2(count) - 2));
  return count <= 64 ? Math.max(8, 2 ** Math.ceil(Math.log2(count))) : Math.ceil(count / unit) * unit;
}

/** A model under attack, with the programs that attacks run on it. */
export class Victim {
  /** The stream of layers that stay random in evaluation. */
  readonly #random: Random;
  readonly #model: Classifier;
  readonly #engine: Engine;
  readonly #regression: boolean;
  readonly #owners: object[] = [];
  #classes = 0;
  #isRandom?: boolean;
  readonly #programs = new Map<string, Program<string, string>>();

  constructor(model: Classifier, { engine = eager, seed = 0, regression = false }: VictimOptions) {
    this.#regression = regression;
    this.#model = model;
    this.#engine = engine;
    this.#random = new Random(seed, 'victim');
  }

  /** The model's logits [examples, classes] in evaluation mode, for use inside a step. */
  forward(inputs: tf.Tensor): tf.Tensor2D {
    return logitsOf(this.#model, inputs, this.#random);
  }

  /** What an attack raises [examples], for use inside a step: the log-odds against `labels` or for `targets`, or a regression model's output. */
  loss(outputs: tf.Tensor2D, labels: tf.Tensor, targets?: tf.Tensor): tf.Tensor {
    return this.#regression ? signedOutput(outputs, labels) : attackLoss(outputs, labels, targets);
  }

  /** The mean of `lossOf` [examples] over `samples` passes, for use inside a step (Athalye et al., 2018). */
  expected(inputs: tf.Tensor, lossOf: (logits: tf.Tensor2D) => tf.Tensor, samples: number): tf.Tensor {
    return tf.div(tf.addN(Array.from({ length: samples }, () => lossOf(this.forward(inputs)))), samples);
  }

  /** The number of classes, once some logits have been computed. */
  get classes(): number {
    return this.#classes;
  }

  /** Whether the model's output is random, as two passes over the first `inputs` that it is asked about show. */
  async isRandom(inputs: Floats): Promise<boolean> {
    if (this.#isRandom === undefined) {
      const [first, second] = [await this.logits(inputs), await this.logits(inputs)];
      this.#isRandom = first.data.some((logit, i) => !Object.is(logit, second.data[i]));
    }
    return this.#isRandom;
  }

  /** A number that stands for `owner` in the key of a step. */
  idOf(owner: object): number {
    if (!this.#owners.includes(owner)) this.#owners.push(owner);
    return this.#owners.indexOf(owner);
  }

  /**
   * Runs `step`, which is compiled once for each `key`, so the key must name every value that the step takes from
   * outside its inputs. Inputs other than scalars, and all outputs, have one
   * entry of the first axis for each example.
   */
  async run<In extends string, Out extends string>(
    key: string,
    step: Step<In, Out>,
    inputs: Record<In, NdArray>,
  ): Promise<Record<Out, Floats>> {
    const seeded: Step<In, Out> = (given) => withRandom(this.#random, () => step(given));
    const program = this.#programs.get(key) ?? (this.#engine.compile(seeded) as Program<string, string>);
    this.#programs.set(key, program);
    const count = Math.max(...Object.values<NdArray>(inputs).map(({ shape }) => shape[0] ?? 0));
    const rows = this.padded([...Array(count).keys()]);
    const outputs = await program.run(rows.length > count ? takeEach(inputs, rows) : inputs);
    const trimmed = Object.entries(outputs).map(([name, array]) => [name, firstRows(array as Floats, count)]);
    return Object.fromEntries(trimmed);
  }

  /** `rows`, with the last repeated up to a size that steps are compiled for. `run` need not copy a batch of that size. */
  padded(rows: readonly number[]): number[] {
    const size = this.#engine === eager ? rows.length : paddedSize(rows.length);
    return [...rows, ...Array(size - rows.length).fill(rows[rows.length - 1])];
  }

  /** The logits [examples, classes] of `inputs` [examples, …], as the mean of `samples` passes. */
  async logits(inputs: Floats, samples = 1): Promise<Floats> {
    const step = ({ x }: { x: tf.Tensor }): { logits: tf.Tensor } => ({
      logits: samples > 1 ? this.expected(x, (logits) => logits, samples) : this.forward(x),
    });
    const { logits } = await this.run(`logits ${samples}`, step, { x: inputs });
    this.#classes = logits.shape[1];
    return logits;
  }

  /** Frees the programs. */
  async dispose(): Promise<void> {
    for (const program of this.#programs.values()) await program.dispose();
  }
}

/** Hands `use` a {@link Victim} for `model`, and frees it afterwards. */
export async function withVictim<Result>(
  model: Classifier,
  options: VictimOptions,
  use: (victim: Victim) => Promise<Result>,
): Promise<Result> {
  const victim = new Victim(model, options);
  try {
    return await use(victim);
  } finally {
    await victim.dispose();
  }
}
