// Gradient masking (Athalye et al., 2018) makes a model look robust to attacks that follow gradients.
import { vector } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { Attack } from './attacks/attack.ts';
import type { Examples } from './examples.ts';
import { logOdds, usable } from './objectives.ts';
import type { Victim } from './victim.ts';

/** A sign counts once it shows in more than this share of the examples, and in more than one. */
const NOTABLE_SHARE = 0.01;

/** How many of the examples have an input gradient that is zero throughout. */
export async function countFlat(victim: Victim, { inputs, labels }: Examples): Promise<number> {
  const step = ({ x, own }: Record<string, tf.Tensor>): { largest: tf.Tensor } => {
    const gradient = usable(tf.grad((at) => tf.sum(logOdds(victim.forward(at), own)))(x));
    return { largest: tf.max(tf.abs(tf.reshape(gradient, [x.shape[0], -1])), 1) };
  };
  const { largest } = await victim.run('flat', step, { x: inputs, own: vector(labels) });
  return largest.data.filter((value) => value === 0).length;
}

/** Whether any of `stages` follows gradients. */
export function followsGradients(stages: readonly Attack[]): boolean {
  return stages.some(({ usesGradients = true }) => usesGradients);
}

/** The names of the `stages` that use no gradients, and get only the examples that a gradient attack has missed. */
export function backstopsOf(stages: readonly Attack[]): string[] {
  const late = stages.filter(
    (stage, i) => !followsGradients([stage]) && followsGradients(stages.slice(0, i)),
  );
  return [...new Set(late.map(({ name }) => name))];
}

/**
 * The signs of masking in words, from the count among `examples` of flat ones, and the counts under each threat of those
 * that only an attack without gradients broke.
 */
export function maskingSigns(
  examples: number,
  flat: number,
  missed: readonly Map<string, number>[],
): string[] {
  const notable = (count: number): boolean => count > Math.max(1, NOTABLE_SHARE * examples);
  const [name, count] = missed.flatMap((counts) => [...counts]).sort((a, b) => b[1] - a[1])[0] ?? ['', 0];
  const title = name.replace(/^./, (first) => first.toUpperCase());
  return [
    ...(notable(flat) ? [`${flat} of ${examples} examples have a gradient of zero`] : []),
    ...(notable(count)
      ? [
          `${title}, which uses no gradients, broke ${count} of ${examples} examples that all gradient attacks had missed`,
        ]
      : []),
  ];
}
