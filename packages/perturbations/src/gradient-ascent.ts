// FGSM (Goodfellow et al., 2015), BIM (Kurakin et al., 2017) and PGD (Madry et al., 2018) are presets of one loop.
import { Random, scalar, vector } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { clip, copyOf, type Floats, PIXELS, rowOf } from './bounds.ts';
import { GEOMETRIES } from './geometry.ts';
import { logOdds, usable } from './objectives.ts';
import type { Setting, Task, Threat } from './options.ts';
import type { Victim } from './victim.ts';

/** The steps, step size and start of `threat`, with Foolbox's defaults where it is silent. */
export function schemeOf(threat: Threat): { steps: number; stepSize: number; randomStart: boolean } {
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
): Floats {
  const start = copyOf(inputs);
  for (const [row, index] of indices.entries()) {
    GEOMETRIES[norm].randomPoint(rowOf(start, row), epsilon, new Random(seed, 'start', index));
  }
  for (let i = 0; i < start.data.length; i++) start.data[i] += inputs.data[i];
  clip(start.data, bounds);
  return start;
}

/** The last iterate of projected gradient ascent on the cross-entropy, in the shape of the task's inputs. */
export async function ascend(victim: Victim, task: Task, threat: Threat, setting: Setting): Promise<Floats> {
  const { norm = 'linf', epsilon } = threat;
  const { bounds = PIXELS } = setting;
  const { steps, stepSize, randomStart } = schemeOf(threat);
  const { direction, project } = GEOMETRIES[norm];
  const step = ({ x, clean, classes, radius, length }: Record<string, tf.Tensor>): { x: tf.Tensor } => {
    const gradient = tf.grad((at) => tf.sum(logOdds(victim.forward(at), classes)))(x);
    const moved = tf.add(x, tf.mul(direction(usable(gradient)), length));
    return { x: tf.clipByValue(project(moved, clean, radius), ...bounds) };
  };
  // A targeted attack descends the loss of its target.
  const fixed = {
    clean: task.inputs,
    classes: vector(task.targets ?? task.labels),
    radius: scalar(epsilon),
    length: scalar(task.targets ? -stepSize : stepSize),
  };
  let x = randomStart ? randomStartOf(task, threat, setting) : task.inputs;
  for (let i = 0; i < steps; i++) ({ x } = await victim.run(`ascend ${norm}`, step, { x, ...fixed }));
  return x;
}
