// A layer without a seed takes one that no other layer of its network has. That needs no global counter, so the same
// network always gets the same seeds.
import { Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

type Inputs = tf.Tensor | tf.SymbolicTensor;

/** The seeds in use in a network, by each of its symbolic inputs; or those that led to a concrete tensor. */
const taken = new WeakMap<Inputs, ReadonlySet<number>>();

function sourcesOf(inputs: Inputs): Inputs[] {
  if (!(inputs instanceof tf.SymbolicTensor)) return [inputs];
  const reached = new Set([inputs]);
  for (const tensor of reached) for (const earlier of tensor.inputs ?? []) reached.add(earlier);
  return [...reached].filter((tensor) => !tensor.inputs?.length);
}

function seedsBefore(inputs: Inputs): Set<number> {
  return new Set(sourcesOf(inputs).flatMap((source) => [...(taken.get(source) ?? [])]));
}

/** A seed that the network of `inputs` does not use yet: 0 if that is free. */
export function freeSeed(inputs: Inputs): number {
  const used = seedsBefore(inputs);
  let seed = 0;
  for (let i = 1; used.has(seed); i++) seed = new Random(0, 'layer', i).integer(2 ** 32);
  return seed;
}

/** Notes that a layer with `seed` has turned `inputs` into `outputs`. */
export function noteSeed(seed: number, inputs: Inputs, outputs: Inputs): void {
  const used = seedsBefore(inputs).add(seed);
  for (const source of sourcesOf(outputs)) taken.set(source, used);
}
