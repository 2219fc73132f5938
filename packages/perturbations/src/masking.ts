// Gradient masking (Athalye et al., 2018) makes a model look robust to attacks that follow gradients.
import { vector } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { logOdds, usable } from './objectives.ts';
import type { Task } from './options.ts';
import type { Victim } from './victim.ts';

/** A sign counts once it shows in more than this share of the examples, and in more than one. */
const NOTABLE_SHARE = 0.01;

/** How many of the examples have an input gradient that is zero throughout. */
export async function countFlat(victim: Victim, { inputs, labels }: Task): Promise<number> {
  const step = ({ x, own }: Record<string, tf.Tensor>): { largest: tf.Tensor } => {
    const gradient = usable(tf.grad((at) => tf.sum(logOdds(victim.forward(at), own)))(x));
    return { largest: tf.max(tf.abs(tf.reshape(gradient, [x.shape[0], -1])), 1) };
  };
  const { largest } = await victim.run('flat', step, { x: inputs, own: vector(labels) });
  return largest.data.filter((value) => value === 0).length;
}

/** The signs of masking in words, from the counts among `examples` of flat ones and of those that only Square broke. */
export function maskingSigns(examples: number, flat: number, onlyBySquare: number): string[] {
  const notable = (count: number): boolean => count > Math.max(1, NOTABLE_SHARE * examples);
  return [
    ...(notable(flat) ? [`${flat} of ${examples} examples have a gradient of zero`] : []),
    ...(notable(onlyBySquare)
      ? [
          `Square, which uses no gradients, broke ${onlyBySquare} of ${examples} examples that all gradient attacks had missed`,
        ]
      : []),
  ];
}
