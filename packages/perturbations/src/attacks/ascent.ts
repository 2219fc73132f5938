// FGSM (Goodfellow et al., 2015), BIM (Kurakin et al., 2017) and PGD (Madry et al., 2018) are presets of one loop.
import { ensureNonNegative, scalar, vector } from '@polynet/core';
import type * as tf from '@tensorflow/tfjs';
import { type Floats, firstRows, takeEach } from '../bounds.ts';
import { ascentStep, randomStartOf } from '../gradient-ascent.ts';
import { NORMS } from '../names.ts';
import { type Attack, type Ball, ensureOptions, type SearchContext } from './attack.ts';

/** The options of {@link fgsm}, {@link bim} and {@link pgd}, whose defaults are Foolbox's. */
export interface AscentOptions {
  /** The number of iterations. The default is 1 for FGSM, 10 for BIM, and 40 for PGD (50 in L2). */
  readonly steps?: number;
  /** The length of a step, in the units of the inputs. The default is ε for FGSM, ε/5 for BIM, and ε/30 for PGD (ε/40 in L2), or 2.5ε/steps on a regression model. */
  readonly stepSize?: number;
  /** Whether to start at a random point of the ball. The default is true for PGD alone. */
  readonly randomStart?: boolean;
}

/** The last iterate of projected gradient ascent on the cross-entropy. */
async function ascend(
  context: SearchContext,
  { steps, stepSize, randomStart }: Required<AscentOptions>,
): Promise<Floats> {
  const { victim, inputs, labels, targets, norm, epsilon, bounds, movable, restart, samples } = context;
  const step = (
    given: Record<'x' | 'clean' | 'classes' | 'radius' | 'length', tf.Tensor>,
  ): { x: tf.Tensor } => {
    const lossOf = (at: tf.Tensor): tf.Tensor =>
      victim.expected(at, (logits) => victim.loss(logits, given.classes), samples);
    return { x: ascentStep(lossOf, given, norm, bounds) };
  };
  const given = {
    // A restart from the same point would only repeat itself.
    x: randomStart || restart > 0 ? randomStartOf(context) : inputs,
    clean: inputs,
    ...(movable && { movable }),
    classes: vector(targets ?? labels),
    radius: scalar(epsilon),
    // A targeted attack descends the loss of its target.
    length: scalar(targets ? -stepSize : stepSize),
  };
  const feeds = takeEach(given, victim.padded([...labels.keys()]));
  for (let i = 0; i < steps; i++) feeds.x = (await victim.run(`ascend ${norm} ${samples}`, step, feeds)).x;
  return firstRows(feeds.x, labels.length);
}

/** A preset's defaults. Its step is the fraction `step` of ε. */
type Preset = (ball: Ball, steps?: number) => { steps: number; step: number; randomStart?: boolean };

function ascent(name: string, options: AscentOptions, presetOf: Preset): Attack {
  ensureOptions(name, options, ['steps', 'stepSize', 'randomStart'], ['steps']);
  ensureNonNegative(`${name}: stepSize`, options.stepSize ?? 0);
  const settings = (ball: Ball): Required<AscentOptions> => {
    const preset = presetOf(ball, options.steps);
    return {
      steps: options.steps ?? preset.steps,
      stepSize: options.stepSize ?? preset.step * ball.epsilon,
      randomStart: options.randomStart ?? preset.randomStart ?? false,
    };
  };
  return {
    name,
    norms: NORMS,
    targeted: true,
    regression: true,
    settings,
    passes: (ball) => 2 * settings(ball).steps,
    search: (context) => ascend(context, settings(context)),
  };
}

/** The fast gradient sign method: one step of ε. */
export function fgsm(options: AscentOptions = {}): Attack {
  return ascent('fgsm', options, () => ({ steps: 1, step: 1 }));
}

/** The basic iterative method: short steps from the clean example. */
export function bim(options: AscentOptions = {}): Attack {
  return ascent('bim', options, () => ({ steps: 10, step: 0.2 }));
}

/** Projected gradient descent: short steps from a random point of the ball. */
export function pgd(options: AscentOptions = {}): Attack {
  return ascent('pgd', options, ({ norm, regression }, steps = norm === 'l2' ? 50 : 40) => {
    const usual = norm === 'l2' ? 0.025 : 1 / 30;
    // A prediction is farthest at the edge of the ball, so the steps must be able to cross it (Madry et al., 2018).
    return { steps, step: regression ? 2.5 / steps : usual, randomStart: true };
  });
}
