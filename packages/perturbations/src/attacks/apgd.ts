// Auto-PGD in L∞ (Croce and Hein, 2020): PGD with momentum, whose step each example halves for itself.
import { classesOf, Random, scalar, vector } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { boxOf, copyOf, type Floats, rowOf, takeEach } from '../bounds.ts';
import { GEOMETRIES } from '../geometry.ts';
import { targetedRatio } from '../objectives.ts';
import { type Attack, ensureOptions, type SearchContext } from './attack.ts';

const STEPS = 100;
/** APGD-T aims at each of this many wrong classes in turn. */
const MOST_RIVALS = 9;
const MOMENTUM = 0.25;
/** The step is halved unless the loss rose in more than this share of a window's steps. */
const RISING_SHARE = 0.75;

/** The steps after which each example reconsiders its step size. */
export function checkpointsOf(steps: number): number[] {
  const [first, shrink, least] = [0.22, 0.03, 0.06].map((share) => Math.max(1, Math.floor(share * steps)));
  const found: number[] = [];
  for (let [at, window] = [first, first]; at <= steps; at += window) {
    found.push(at);
    window = Math.max(least, window - shrink);
  }
  return found;
}

/** The step size of one example, which follows its losses. */
export class Pace {
  stepSize: number;
  #bestLoss?: number;
  #lastLoss = Infinity;
  #rises = 0;
  #halved = true;
  #bestAtCheckpoint?: number;

  constructor(stepSize: number) {
    this.stepSize = stepSize;
  }

  /**
   * Takes the loss of a point, and says whether that is the best so far and whether to go back to the best.
   * `window` is the length of the window that ends here, if one does.
   */
  judge(loss: number, window?: number): { best: boolean; back: boolean } {
    if (loss > this.#lastLoss) this.#rises++;
    this.#lastLoss = loss;
    const best = this.#bestLoss === undefined || loss > this.#bestLoss;
    const bestLoss = best ? loss : (this.#bestLoss as number);
    this.#bestLoss = bestLoss;
    this.#bestAtCheckpoint ??= loss;
    if (!window) return { best, back: false };
    this.#halved =
      this.#rises <= RISING_SHARE * window || (!this.#halved && bestLoss <= this.#bestAtCheckpoint);
    if (this.#halved) this.stepSize /= 2;
    [this.#rises, this.#bestAtCheckpoint] = [0, bestLoss];
    return { best, back: this.#halved };
  }
}

/** The searches of a batch, each of shape [examples, values]. */
type Searches = Record<'x' | 'direction' | 'previous' | 'low' | 'high' | 'best' | 'bestDirection', Floats>;

/** The point after `x`: a step of `size` [examples, 1] along `direction`, then `momentum`, each kept from `low` to `high`. */
function moved({ x, direction, previous, low, high, size, momentum }: Record<string, tf.Tensor>): tf.Tensor {
  const boxed = (point: tf.Tensor): tf.Tensor => tf.minimum(tf.maximum(point, low), high);
  const plain = boxed(tf.add(x, tf.mul(direction, size)));
  return boxed(tf.add(plain, tf.mul(tf.sub(tf.sub(x, previous), tf.sub(plain, x)), momentum)));
}

/** Searches whose first move, a step of ε, takes each example to a random point with one entry at the edge of its box. */
function startOf(
  clean: Floats,
  { epsilon, bounds, movable }: SearchContext,
  randomOf: (row: number) => Random,
): Searches {
  const [direction, best, bestDirection] = [copyOf(clean), copyOf(clean), copyOf(clean)];
  for (let row = 0; row < clean.shape[0]; row++) {
    const noise = randomOf(row).fillUniform(rowOf(direction, row), -1, 1);
    let most = Number.MIN_VALUE;
    for (let i = 0; i < noise.length; i++) most = Math.max(most, Math.abs(noise[i]));
    for (let i = 0; i < noise.length; i++) noise[i] /= most;
  }
  const { low, high } = boxOf(clean.data, epsilon, bounds, movable?.data);
  const box = { low: { ...clean, data: low }, high: { ...clean, data: high } };
  return { x: clean, previous: clean, direction, best, bestDirection, ...box };
}

function copyRow(from: Floats, to: Floats, row: number): void {
  rowOf(to, row).set(rowOf(from, row));
}

/**
 * For each example, the first misclassified iterate, or else that of the highest loss. On a random or a regression
 * model it is always the latter. The loss is the cross-entropy or, given a class in `rivals` for each example, the targeted ratio of logits.
 */
async function climb(context: SearchContext, steps: number, rivals?: Int32Array): Promise<Floats> {
  const { victim, inputs, labels, indices, epsilon, seed, restart, isRandom, regression, samples } = context;
  const step = (
    given: Record<string, tf.Tensor>,
  ): Record<'x' | 'loss' | 'direction' | 'logits', tf.Tensor> => {
    const lossOf = (logits: tf.Tensor2D): tf.Tensor =>
      rivals ? targetedRatio(logits, given.own, given.rival) : victim.loss(logits, given.own);
    const shaped = (flat: tf.Tensor): tf.Tensor => tf.reshape(flat, inputs.shape.with(0, flat.shape[0]));
    const x = moved(given);
    const { value, grad } = tf.valueAndGrad((at) => victim.expected(shaped(at), lossOf, samples))(
      x,
      tf.ones([x.shape[0]]),
    );
    return { x, loss: value, direction: GEOMETRIES.linf.direction(grad), logits: victim.forward(shaped(x)) };
  };

  const result = copyOf(inputs);
  const flat = { data: inputs.data, shape: [labels.length, inputs.data.length / labels.length] };
  const randomOf = (row: number): Random =>
    new Random(seed, 'apgd', restart, rivals?.[row] ?? -1, indices[row]);
  let searches = startOf(flat, context, randomOf);
  let classes = { own: vector(labels), rival: vector(rivals ?? labels) };
  // An example has a `row` among the inputs, and a `slot` in the searches, which shrink only to the next compiled size.
  let open = Array.from(labels, (_, row) => ({ row, slot: row, pace: new Pace(2 * epsilon) }));
  const checkpoints = checkpointsOf(steps);
  for (let taken = 0; taken <= steps && open.length > 0; taken++) {
    const slots = victim.padded(open.map(({ slot }) => slot));
    if (slots.length !== searches.x.shape[0]) {
      [searches, classes] = [takeEach(searches, slots), takeEach(classes, slots)];
      open = open.map((search, slot) => ({ ...search, slot }));
    }
    const { best, bestDirection, ...moving } = searches;
    const size = { data: new Float32Array(slots.length), shape: [slots.length, 1] };
    for (const { slot, pace } of open) size.data[slot] = taken > 0 ? pace.stepSize : epsilon;
    const feeds = { ...moving, ...classes, size, momentum: scalar(taken > 1 ? MOMENTUM : 0) };
    const { x, direction, loss, logits } = await victim.run(
      `apgd ${Boolean(rivals)} ${samples}`,
      step,
      feeds,
    );
    searches = { ...searches, x, direction, previous: searches.x };

    const [predicted, at] = [classesOf(logits), checkpoints.indexOf(taken)];
    const window = at < 0 ? undefined : taken - (checkpoints[at - 1] ?? 0);
    open = open.filter(({ row, slot, pace }) => {
      const broken = !isRandom && !regression && predicted[slot] !== labels[row];
      const verdict = pace.judge(loss.data[slot], window);
      if (broken || verdict.best) {
        copyRow(x, best, slot);
        copyRow(direction, bestDirection, slot);
      } else if (verdict.back) {
        copyRow(best, x, slot);
        copyRow(bestDirection, direction, slot);
      }
      if (broken || taken === steps) rowOf(result, row).set(rowOf(best, slot));
      return !broken;
    });
  }
  return result;
}

/** For each example, its likeliest wrong class if `place` is 0, the next if it is 1, and so on. */
async function rivalsOf(
  { victim, inputs, labels, samples }: SearchContext,
  place: number,
): Promise<Int32Array> {
  const logits = await victim.logits(inputs, samples);
  return labels.map((label, row) => {
    const own = rowOf(logits, row);
    return [...own.keys()].filter((c) => c !== label).sort((a, b) => own[b] - own[a])[place];
  });
}

/** The options of {@link apgd} and {@link apgdT}. */
export interface ApgdOptions {
  /** The number of iterations; in APGD-T, for each wrong class. The default is 100. */
  readonly steps?: number;
}

/** Auto-PGD on the cross-entropy, in L∞. */
export function apgd(options: ApgdOptions = {}): Attack {
  ensureOptions('apgd', options, ['steps']);
  const { steps = STEPS } = options;
  return {
    name: 'apgd',
    regression: true,
    settings: () => ({ steps }),
    passes: () => 2 * steps,
    search: (context) => climb(context, steps),
  };
}

/** Auto-PGD on a ratio of logits, in L∞, towards each of the nine likeliest wrong classes in turn. */
export function apgdT(options: ApgdOptions = {}): Attack {
  const name = 'apgd-t';
  ensureOptions(name, options, ['steps']);
  const { steps = STEPS } = options;
  const towards = (place: number): Attack => ({
    name,
    search: async (context) => climb(context, steps, await rivalsOf(context, place)),
  });
  return {
    name,
    settings: () => ({ steps }),
    passes: () => 2 * MOST_RIVALS * steps,
    stages: (classes) => [...Array(Math.min(MOST_RIVALS, classes - 1)).keys()].map(towards),
  };
}
