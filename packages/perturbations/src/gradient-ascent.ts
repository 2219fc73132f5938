// FGSM (Goodfellow et al., 2015), BIM (Kurakin et al., 2017) and PGD (Madry et al., 2018) are presets of one loop.
import { Random, scalar, vector } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { type Bounds, clip, copyOf, type Floats, firstRows, PIXELS, rowOf, takeEach } from './bounds.ts';
import { GEOMETRIES } from './geometry.ts';
import type { Norm } from './names.ts';
import { logOdds } from './objectives.ts';
import type { Setting, Task, Threat } from './options.ts';
import type { Victim } from './victim.ts';

/** The steps, step size and start of `threat`, with Foolbox's defaults where it is silent. */
export function ascentOf(threat: Threat): { steps: number; stepSize: number; randomStart: boolean } {
  const { attack, epsilon, norm } = threat;
  const pgd = norm === 'l2' ? [50, 0.025] : [40, 1 / 30];
  const [steps, share] = attack === 'fgsm' ? [1, 1] : attack === 'bim' ? [10, 0.2] : pgd;
  return {
    steps: threat.steps ?? steps,
    stepSize: threat.stepSize ?? share * epsilon,
    randomStart: threat.randomStart ?? attack === 'pgd',
  };
}

function randomStartOf(
  { inputs, indices }: Task,
  { epsilon, norm = 'linf' }: Threat,
  { seed = 0, bounds = PIXELS }: Setting,
  restart: number,
): Floats {
  const start = copyOf(inputs);
  for (const [row, index] of indices.entries()) {
    GEOMETRIES[norm].randomPoint(
      rowOf(start, row),
      epsilon,
      new Random(seed, 'start', index, ...(restart > 0 ? [restart] : [])),
    );
  }
  for (let i = 0; i < start.data.length; i++) start.data[i] += inputs.data[i];
  clip(start.data, bounds);
  return start;
}

/** One step up `lossOf` [examples] from `x`, of `length`, back within `radius` of `clean` and within the bounds. */
export function ascentStep(
  lossOf: (x: tf.Tensor) => tf.Tensor,
  { x, clean, radius, length }: Record<'x' | 'clean' | 'radius' | 'length', tf.Tensor>,
  norm: Norm,
  bounds: Bounds,
): tf.Tensor {
  const { direction, project } = GEOMETRIES[norm];
  const gradient = tf.grad((at) => tf.sum(lossOf(at)))(x);
  return tf.clipByValue(project(tf.add(x, tf.mul(direction(gradient), length)), clean, radius), ...bounds);
}

/** The last iterate of projected gradient ascent on the cross-entropy, in the shape of the task's inputs. */
export async function ascend(
  victim: Victim,
  task: Task,
  threat: Threat,
  setting: Setting,
  restart: number,
): Promise<Floats> {
  const { norm = 'linf', epsilon } = threat;
  const { steps, stepSize, randomStart } = ascentOf(threat);
  const samples = await victim.samplesFor(task.inputs, threat.samples);
  const step = (
    given: Record<'x' | 'clean' | 'classes' | 'radius' | 'length', tf.Tensor>,
  ): { x: tf.Tensor } => {
    const lossOf = (at: tf.Tensor): tf.Tensor =>
      victim.expected(at, (logits) => logOdds(logits, given.classes), samples);
    return { x: ascentStep(lossOf, given, norm, setting.bounds ?? PIXELS) };
  };
  const given = {
    // A restart from the same point would only repeat itself.
    x: randomStart || restart > 0 ? randomStartOf(task, threat, setting, restart) : task.inputs,
    clean: task.inputs,
    classes: vector(task.targets ?? task.labels),
    radius: scalar(epsilon),
    // A targeted attack descends the loss of its target.
    length: scalar(task.targets ? -stepSize : stepSize),
  };
  const feeds = takeEach(given, victim.padded([...task.labels.keys()]));
  for (let i = 0; i < steps; i++) feeds.x = (await victim.run(`ascend ${norm} ${samples}`, step, feeds)).x;
  return firstRows(feeds.x, task.labels.length);
}
