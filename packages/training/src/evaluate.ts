import {
  type BatchSource,
  type Classifier,
  classesOf,
  type Engine,
  eager,
  ensure,
  ensureLabels,
  logitsOf,
  type Program,
  Random,
} from '@polynet/core';

/** How a classifier did on some examples. */
export interface Evaluation {
  /** The share classified correctly, from 0 to 1. An example whose logits are not finite counts as wrong. */
  readonly accuracy: number;
  /** Counts by true class, then predicted class. Examples whose logits are not finite are in no column. */
  readonly confusion: number[][];
}

/** Scores one model many times, with its current weights, and compiles it only once. */
export class Evaluator {
  readonly #random = new Random(0);
  readonly #program: Program<'inputs', 'logits'>;

  constructor(model: Classifier, engine: Engine = eager) {
    this.#program = engine.compile(({ inputs }) => ({ logits: logitsOf(model, inputs, this.#random) }));
  }

  /** Scores one pass over `data` in evaluation mode. */
  async evaluate(data: BatchSource): Promise<Evaluation> {
    ensure(data.count > 0, 'evaluate: there are no examples');
    // A model that stays random then still gets the same score each time.
    this.#random.restart(0, 'evaluation');
    let confusion: number[][] | undefined;
    for await (const { inputs, labels } of data.batches(0)) {
      const { logits } = await this.#program.run({ inputs });
      const classes = logits.shape[1];
      ensureLabels('evaluate: each label', labels, classes);
      confusion ??= Array.from({ length: classes }, () => Array(classes).fill(0));
      for (const [i, predicted] of classesOf(logits).entries())
        if (predicted >= 0) confusion[labels[i]][predicted]++;
    }
    const correct = confusion?.reduce((sum, row, label) => sum + row[label], 0) ?? 0;
    return { accuracy: correct / data.count, confusion: confusion ?? [] };
  }

  /** Frees the compiled model. */
  dispose(): Promise<void> {
    return this.#program.dispose();
  }
}

/** Scores `model` on one pass over `data`, in evaluation mode. */
export async function evaluate(
  model: Classifier,
  data: BatchSource,
  { engine }: { engine?: Engine } = {},
): Promise<Evaluation> {
  const evaluator = new Evaluator(model, engine);
  try {
    return await evaluator.evaluate(data);
  } finally {
    await evaluator.dispose();
  }
}
