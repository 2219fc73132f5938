import { type Batch, type BatchSource, takeRows } from './arrays.ts';
import { ensure, ensureInteger } from './errors.ts';
import { Random } from './random.ts';
import { fitShape, type HostArray, type InputLayout, toArray, toInputs, type Values } from './values.ts';

/** Labelled examples that are all in memory. */
export interface LabelledArrays {
  /** Shape [examples, …]. */
  readonly inputs: Values;
  /** The class of each example, from 0. For regression, its targets: shape [examples] or [examples, targets]. */
  readonly labels: Values;
  /** Examples in each batch. The default is 32 for training, and 512 for scoring. */
  readonly batchSize?: number;
}

/** Labelled examples: arrays in memory, or a source of batches. */
export type Data = LabelledArrays | BatchSource<Values>;

/** How {@link sourceOf} reads data. */
export interface SourceOptions<Labels> extends Pick<InputLayout, 'shape'> {
  /** Checks some labels, and gives them the form that the batches carry. */
  readonly readLabels: (labels: Values) => Labels;
  /** For arrays that name none. The default is 512. */
  readonly batchSize?: number;
  /** Shuffles arrays anew in each epoch. By default they keep their order. */
  readonly seed?: number;
}

function fromArrays<Labels>(
  what: string,
  data: LabelledArrays,
  options: SourceOptions<Labels>,
): BatchSource<Labels> {
  const { shape, seed, readLabels } = options;
  const batchSize = data.batchSize ?? options.batchSize ?? 512;
  ensureInteger(`${what}: batchSize`, batchSize);
  const labels: HostArray = toArray(`${what}: labels`, data.labels);
  const [count] = labels.shape;
  ensure(count > 0, `${what}: there are no examples`);
  const inputs = toInputs(`${what}: inputs`, data.inputs, { shape, count });
  // A bad label is found before any work is done.
  readLabels(labels);
  function* batches(epoch: number): Generator<Batch<Labels>> {
    const order =
      seed === undefined
        ? Int32Array.from({ length: count }, (_, i) => i)
        : new Random(seed, 'shuffle', epoch).permutation(count);
    for (let start = 0; start < count; start += batchSize) {
      const indices = order.subarray(start, start + batchSize);
      yield { inputs: takeRows(inputs, indices), labels: readLabels(takeRows(labels, indices)), indices };
    }
  }
  return { count, batchSize, batches };
}

function fromBatches<Labels>(
  what: string,
  source: BatchSource<Values>,
  { shape, readLabels }: SourceOptions<Labels>,
): BatchSource<Labels> {
  ensure(source.count > 0, `${what}: there are no examples`);
  ensureInteger(`${what}: count`, source.count);
  ensureInteger(`${what}: batchSize`, source.batchSize);
  const miscounted = (found: string): string =>
    `${what}: the source's count is ${source.count}, but one pass gave ${found} examples`;
  async function* batches(epoch: number): AsyncGenerator<Batch<Labels>> {
    let seen = 0;
    for await (const { inputs, labels, indices } of source.batches(epoch)) {
      const layout = { shape, count: toArray(`${what}: labels`, labels).shape[0] };
      seen += layout.count;
      ensure(seen <= source.count, () => miscounted(`at least ${seen}`));
      // Searching every batch for NaN would slow training, so that waits until an output is not finite.
      const ready = inputs.data instanceof Float32Array || inputs.data instanceof Uint8Array;
      yield {
        inputs: ready
          ? { data: inputs.data, shape: fitShape(`${what}: inputs`, inputs.shape, layout) }
          : toInputs(`${what}: inputs`, inputs, layout),
        labels: readLabels(labels),
        indices,
      };
    }
    ensure(
      seen > 0,
      `${what}: the source gave no batches. Its batches() must start a new pass at each call.`,
    );
    ensure(seen === source.count, miscounted(`${seen}`));
  }
  return { count: source.count, batchSize: source.batchSize, batches };
}

/** `data` as a source of checked batches. `what` names the caller, as in `train`. */
export function sourceOf<Labels>(
  what: string,
  data: Data,
  options: SourceOptions<Labels>,
): BatchSource<Labels> {
  ensure(
    typeof data === 'object' && data !== null && ('batches' in data || 'inputs' in data),
    `${what}: the data must be { inputs, labels }, or a source of batches such as batched() makes`,
  );
  return 'batches' in data ? fromBatches(what, data, options) : fromArrays(what, data, options);
}
