import {
  type BatchSource,
  type Classifier,
  type Data,
  type Engine,
  eager,
  endsOf,
  ensure,
  ensureFinite,
  ensureInteger,
  ensureKeys,
  type HostArray,
  logitsOf,
  type ModelEnds,
  type NdArray,
  type Program,
  Random,
  type SourceOptions,
  sourceOf,
  toInputs,
  type Values,
} from '@polynet/core';
import { type ClassPredictions, classification, type Evaluation } from './tasks/classification.ts';
import { ensureTask, type Scorer, type Scores, type Task } from './tasks/task.ts';

/** The settings of {@link evaluate}. */
export interface EvaluateOptions<Result extends Scores = Evaluation, Predictions = unknown> {
  /** What the model's outputs mean. The default is classification. */
  readonly task?: Task<Result, string, Predictions>;
  /** Where the model runs. The default is the eager engine. */
  readonly engine?: Engine;
}

/** Runs one model many times in evaluation mode, with its current weights, and compiles it only once. */
export class Evaluator<Result extends Scores, Predictions = unknown> {
  readonly #what: string;
  readonly #task: Task<Result, string, Predictions>;
  readonly #ends: ModelEnds;
  readonly #random = new Random(0, 'evaluation');
  readonly #program: Program<'inputs', 'outputs'>;

  /** `what` names the caller in errors. */
  constructor(what: string, model: Classifier, options: EvaluateOptions<Result, Predictions>) {
    const { task = classification(), engine = eager } = options;
    ensureTask(what, task);
    this.#what = what;
    this.#task = task as Task<Result, string, Predictions>;
    this.#ends = endsOf(what, model);
    task.check(what, this.#ends);
    this.#program = engine.compile(({ inputs }) => ({ outputs: logitsOf(model, inputs, this.#random) }));
  }

  /** `data` as batches that suit the model and its task. `what` names it in errors. */
  sourceOf(
    what: string,
    data: Data,
    order?: Pick<SourceOptions<never>, 'batchSize' | 'seed'>,
  ): BatchSource<HostArray> {
    const { shape, outputs } = this.#ends;
    return sourceOf(what, data, {
      ...order,
      shape,
      readLabels: (labels) => this.#task.read(what, labels, outputs),
    });
  }

  /** The outputs of `inputs`, and with them the number of outputs, which a function shows only now. */
  async #run(inputs: NdArray): Promise<{ outputs: NdArray; ends: ModelEnds & { outputs: number } }> {
    const { outputs } = await this.#program.run({ inputs });
    const ends = { ...this.#ends, outputs: outputs.shape[1] };
    this.#task.check(this.#what, ends);
    ensure(
      outputs.shape[0] === inputs.shape[0],
      `${this.#what}: the model gave ${outputs.shape[0]} rows of outputs for ${inputs.shape[0]} examples`,
    );
    return { outputs, ends };
  }

  /** Scores one pass over `data`. */
  async evaluate(data: BatchSource<HostArray>): Promise<Result> {
    // A model that stays random then still gets the same score each time.
    this.#random.restart(0, 'evaluation');
    let scorer: Scorer<Result> | undefined;
    for await (const { inputs, labels, indices } of data.batches(0)) {
      ensureFinite(`${this.#what}: inputs`, inputs, indices);
      const { outputs, ends } = await this.#run(inputs);
      scorer ??= this.#task.scorer(ends);
      scorer.add(outputs, this.#task.read(this.#what, labels, ends.outputs));
    }
    return (scorer as Scorer<Result>).result();
  }

  /** The task's predictions for `values` [examples, …]. */
  async predict(values: Values, batchSize: number): Promise<Predictions> {
    const { data, shape } = toInputs(`${this.#what}: inputs`, values, { shape: this.#ends.shape });
    const [count] = shape;
    ensure(count > 0, `${this.#what}: there are no examples`);
    const size = data.length / count;
    let all: Float32Array | undefined;
    for (let start = 0; start < count; start += batchSize) {
      const part = data.subarray(start * size, (start + batchSize) * size);
      const { outputs, ends } = await this.#run({ data: part, shape: shape.with(0, part.length / size) });
      all ??= new Float32Array(count * ends.outputs);
      all.set(outputs.data, start * ends.outputs);
    }
    const outputs = all as Float32Array;
    return this.#task.predict({ data: outputs, shape: [count, outputs.length / count] }, this.#ends);
  }

  /** Takes up any JavaScript value that the model reads, and that has changed since it last ran. */
  async refresh(): Promise<void> {
    await this.#program.refresh?.();
  }

  /** Frees the compiled model. */
  dispose(): Promise<void> {
    return this.#program.dispose();
  }
}

/** Scores `model` on one pass over `data`, in evaluation mode, by the metrics of its task. */
export async function evaluate<Result extends Scores = Evaluation>(
  model: Classifier,
  data: Data,
  options: EvaluateOptions<Result> = {},
): Promise<Result> {
  ensureKeys('evaluate', options, ['task', 'engine']);
  const evaluator = new Evaluator('evaluate', model, options);
  try {
    return await evaluator.evaluate(evaluator.sourceOf('evaluate', data));
  } finally {
    await evaluator.dispose();
  }
}

/** The settings of {@link predict}. */
export interface PredictOptions<Predictions> extends EvaluateOptions<Scores, Predictions> {
  /** Examples in each pass through the model. The default is 512. */
  readonly batchSize?: number;
}

/** What `model` answers for `inputs` [examples, …]. That is classes with their probabilities or, under regression, targets in their units. */
export async function predict<Predictions = ClassPredictions>(
  model: Classifier,
  inputs: Values,
  options: PredictOptions<Predictions> = {},
): Promise<Predictions> {
  ensureKeys('predict', options, ['task', 'engine', 'batchSize']);
  const { batchSize = 512 } = options;
  ensureInteger('predict: batchSize', batchSize);
  const evaluator = new Evaluator('predict', model, options);
  try {
    return await evaluator.predict(inputs, batchSize);
  } finally {
    await evaluator.dispose();
  }
}
