// Auto-PGD in L∞ (Croce and Hein, 2020): PGD with momentum, whose step each example halves for itself.
import { classesOf, Random, vector } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { type Box, boxOf, clamp, copyOf, type Floats, rowOf, stack } from './bounds.ts';
import { logOdds, targetedRatio, usable } from './objectives.ts';
import type { Setting, Task, Threat } from './options.ts';
import type { Victim } from './victim.ts';

/** The default number of steps. */
export const APGD_STEPS = 100;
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

interface Point {
  readonly x: Float32Array;
  readonly gradient: Float32Array;
  readonly loss: number;
}

/** A copy of `values`, in `room` if there is one: thousands of small new arrays keep the collector busy. */
function copyInto(values: Float32Array, room: Float32Array = new Float32Array(values.length)): Float32Array {
  room.set(values);
  return room;
}

/** The search of one example. */
export class Climber {
  /** The point to evaluate next, which each step overwrites. */
  readonly x: Float32Array;
  best?: Point;
  readonly #box: Box;
  #stepSize: number;
  #previous?: Float32Array;
  #lastLoss = Infinity;
  #rises = 0;
  #halved = true;
  #bestAtCheckpoint?: number;

  constructor(start: Float32Array, box: Box, stepSize: number) {
    this.x = start;
    this.#box = box;
    this.#stepSize = stepSize;
  }

  /** Takes the loss and gradient at `x`, and moves on. `window` is the length of the window that ends here, if one does. */
  advance(loss: number, gradient: Float32Array, window?: number): void {
    let from: Point = { x: this.x, gradient, loss };
    if (loss > this.#lastLoss) this.#rises++;
    this.#lastLoss = loss;
    if (!this.best || loss > this.best.loss) {
      this.best = {
        x: copyInto(this.x, this.best?.x),
        gradient: copyInto(gradient, this.best?.gradient),
        loss,
      };
    }
    this.#bestAtCheckpoint ??= loss;
    if (window) {
      this.#halved =
        this.#rises <= RISING_SHARE * window || (!this.#halved && this.best.loss <= this.#bestAtCheckpoint);
      if (this.#halved) [from, this.#stepSize] = [this.best, this.#stepSize / 2];
      [this.#rises, this.#bestAtCheckpoint] = [0, this.best.loss];
    }
    const momentum = this.#previous ? MOMENTUM : 0;
    this.#previous ??= from.x.slice();
    const [{ low, high }, { x, gradient: slope }, size] = [this.#box, from, this.#stepSize];
    const [previous, next] = [this.#previous, this.x];
    for (let i = 0; i < x.length; i++) {
      const at = x[i];
      const plain = clamp(at + size * (+(slope[i] > 0) - +(slope[i] < 0)), low[i], high[i]);
      next[i] = clamp(at + (1 - momentum) * (plain - at) + momentum * (at - previous[i]), low[i], high[i]);
      previous[i] = at;
    }
  }
}

function startOf(clean: Float32Array, { low, high }: Box, epsilon: number, random: Random): Float32Array {
  const noise = random.fillUniform(new Float32Array(clean.length), -1, 1);
  const scale = epsilon / noise.reduce((most, value) => Math.max(most, Math.abs(value)), Number.MIN_VALUE);
  return noise.map((value, i) => clamp(clean[i] + scale * value, low[i], high[i]));
}

/**
 * For each example, the first misclassified iterate, or else that of the highest loss. The loss is the cross-entropy
 * or, given a class in `rivals` for each example, the targeted ratio of logits.
 */
export async function apgd(
  victim: Victim,
  task: Task,
  threat: Threat,
  setting: Setting,
  restart: number,
  rivals?: Int32Array,
): Promise<Floats> {
  const { inputs, labels, indices } = task;
  const { epsilon, steps = APGD_STEPS } = threat;
  const samples = await victim.samplesFor(inputs, threat.samples);
  const step = ({
    x,
    own,
    rival,
  }: Record<string, tf.Tensor>): Record<'loss' | 'gradient' | 'logits', tf.Tensor> => {
    const lossOf = (logits: tf.Tensor2D): tf.Tensor =>
      rivals ? targetedRatio(logits, own, rival) : logOdds(logits, own);
    const { value, grad } = tf.valueAndGrad((at) => victim.expected(at, lossOf, samples))(
      x,
      tf.ones([x.shape[0]]),
    );
    return { loss: value, gradient: usable(grad), logits: victim.forward(x) };
  };

  const result = copyOf(inputs);
  let open = Array.from(indices, (index, row) => {
    const [clean, random] = [
      rowOf(inputs, row),
      new Random(setting.seed ?? 0, 'apgd', restart, rivals?.[row] ?? -1, index),
    ];
    const box = boxOf(clean, epsilon, setting.bounds);
    return { row, climber: new Climber(startOf(clean, box, epsilon, random), box, 2 * epsilon) };
  });
  const [checkpoints, room] = [checkpointsOf(steps), new Float32Array(inputs.data.length)];
  for (let taken = 0; taken <= steps && open.length > 0; taken++) {
    const classes = (all: Int32Array): Int32Array => Int32Array.from(open, ({ row }) => all[row]);
    const feeds = {
      x: stack(
        open.map(({ climber }) => climber.x),
        inputs,
        room,
      ),
      own: vector(classes(labels)),
      rival: vector(classes(rivals ?? labels)),
    };
    const { loss, gradient, logits } = await victim.run(`apgd ${Boolean(rivals)} ${samples}`, step, feeds);
    const [predicted, at] = [classesOf(logits), checkpoints.indexOf(taken)];
    open = open.filter(({ row, climber }, i) => {
      const broken = predicted[i] !== labels[row];
      if (!broken)
        climber.advance(
          loss.data[i],
          rowOf(gradient, i),
          at < 0 ? undefined : taken - (checkpoints[at - 1] ?? 0),
        );
      if (broken || taken === steps)
        rowOf(result, row).set(broken ? climber.x : (climber.best?.x ?? climber.x));
      return !broken;
    });
  }
  return result;
}
