// Runs one attack on some examples, and trusts nothing that it returns.
import { ensure, ensureFinite, toArray, vector } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { Attack, PerturbContext, SearchContext } from './attacks/attack.ts';
import { copyOf, type Floats, rowOf } from './bounds.ts';
import { takeExamples } from './examples.ts';
import { type Fixed, masked, movableOf } from './fixed.ts';
import { GEOMETRIES } from './geometry.ts';
import { randomStartOf } from './gradient-ascent.ts';
import { usable } from './objectives.ts';

/** The result of the attack's `perturb`, which is compiled once for each ball. */
async function perturbed(attack: Attack, context: SearchContext): Promise<Floats> {
  const { victim, epsilon, norm, bounds, samples, targets, regression } = context;
  const geometry = GEOMETRIES[norm];
  const step = (given: Record<string, tf.Tensor>): { x: tf.Tensor } => {
    const { inputs, labels, randomStart, movable } = given;
    const loss = (x: tf.Tensor): tf.Tensor =>
      victim.expected(x, (logits) => victim.loss(logits, labels, given.targets), samples);
    const held = (x: tf.Tensor): tf.Tensor => (movable ? tf.where(tf.greater(movable, 0), x, inputs) : x);
    const tools: PerturbContext = {
      ...{
        inputs,
        labels,
        targets: given.targets,
        randomStart,
        epsilon,
        norm,
        bounds,
        movable,
        regression,
        loss,
      },
      logits: (x) => victim.forward(x),
      gradient: (x) => masked(usable(tf.grad((at) => tf.sum(loss(at)))(x)), movable),
      direction: (gradient) => geometry.direction(masked(gradient, movable)),
      project: (x) => tf.clipByValue(geometry.project(held(x), inputs, tf.scalar(epsilon)), ...bounds),
    };
    const x = attack.perturb?.(tools);
    ensure(
      x instanceof tf.Tensor && `${x.shape}` === `${inputs.shape}`,
      `The attack ${attack.name} must return a tensor of its inputs' shape [${inputs.shape}], got ${x?.shape ? `[${x.shape}]` : x}`,
    );
    return { x };
  };
  const { x } = await victim.run(`perturb ${victim.idOf(attack)} ${epsilon} ${norm} ${samples}`, step, {
    inputs: context.inputs,
    labels: vector(context.labels),
    randomStart: randomStartOf(context),
    ...(context.movable && { movable: context.movable }),
    ...(targets && { targets: vector(targets) }),
  });
  return x;
}

/** What `attack`, which has no stages, makes of the examples of `context`: each within its ball and the bounds, and unchanged where `fixed`. */
export async function runStage(attack: Attack, context: SearchContext, fixed?: Fixed): Promise<Floats> {
  const { inputs, labels, epsilon, norm, bounds } = context;
  const what = `The results of the attack ${attack.name}`;
  const movable = movableOf(inputs, fixed);
  const returned = attack.search
    ? await attack.search({
        ...context,
        ...takeExamples(context, [...labels.keys()]),
        movable: movable && copyOf(movable),
      })
    : await perturbed(attack, { ...context, movable });
  const { data, shape } = toArray(what, returned);
  ensure(
    data.length === inputs.data.length && (shape.length === 1 || shape[0] === labels.length),
    `${what} must have the shape of its inputs, [${inputs.shape}], got [${shape}]`,
  );
  ensure(!(data instanceof Uint8Array), `${what} must be floats, got bytes`);
  const found = { data: new Float32Array(data), shape: inputs.shape };
  if (data instanceof Float64Array) ensureFinite(what, found);
  if (movable)
    for (let i = 0; i < data.length; i++) if (movable.data[i] === 0) found.data[i] = inputs.data[i];
  const [low, high] = bounds;
  for (let row = 0; row < labels.length; row++)
    GEOMETRIES[norm].confine(rowOf(found, row), rowOf(inputs, row), epsilon);
  for (let i = 0; i < data.length; i++) {
    if (found.data[i] < low) found.data[i] = low;
    else if (found.data[i] > high) found.data[i] = high;
  }
  return found;
}
