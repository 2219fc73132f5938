// Attacks on a regression model: each output is pushed up, and then down.
import {
  type Classifier,
  type Data,
  endsOf,
  ensure,
  type OnProgress,
  toInputs,
  type Values,
} from '@polynet/core';
import { boundedFloats, copyOf, type Floats, PIXELS } from './bounds.ts';
import type { Examples } from './examples.ts';
import { ensureSetting, type Setting } from './options.ts';
import { type CleanFit, cleanFitOf, ensureTargets, type Reaches, ReachTally, targetSource } from './reach.ts';
import { runStage } from './run-stage.ts';
import {
  curvesOf,
  type ResolvedThreat,
  recordOf,
  resolveThreat,
  type Threat,
  type ThreatRecord,
} from './threat.ts';
import { type Victim, withVictim } from './victim.ts';

/** Where an attack took a model's outputs. Each array has shape [examples, outputs]. */
export interface OutputRange {
  /** The outputs on the inputs as they are. */
  readonly clean: Floats;
  /** The least that each output became; −∞ if it overflowed. */
  readonly low: Floats;
  /** The greatest that each output became; ∞ if it overflowed. */
  readonly high: Floats;
}

type Unlabelled = Omit<Examples, 'labels'>;

async function unmoved(what: string, victim: Victim, inputs: Floats): Promise<OutputRange> {
  ensure(
    !(await victim.isRandom(inputs)),
    `${what}: the model's output is random, so it has no one prediction to move. Turn off dropout in evaluation.`,
  );
  const clean = await victim.logits(inputs);
  return { clean, low: clean, high: clean };
}

/** `from`, widened by every point that `threat` finds. A point that was sought for one output counts for all. */
async function widen(
  victim: Victim,
  examples: Unlabelled,
  from: OutputRange,
  { epsilon, norm, restarts, stages }: ResolvedThreat,
  { seed = 0, bounds = PIXELS, fixed }: Setting,
): Promise<OutputRange> {
  if (epsilon === 0) return from;
  const low = copyOf(from.low);
  const high = copyOf(from.high);
  const shared = {
    ...examples,
    victim,
    epsilon,
    norm,
    bounds,
    seed,
    regression: true,
    isRandom: false,
    samples: 1,
  };
  for (let goal = 0; goal < 2 * from.clean.shape[1]; goal++) {
    const labels = examples.indices.map(() => goal);
    for (let restart = 0; restart < restarts; restart++) {
      for (const stage of stages(0)) {
        const { data } = await victim.logits(await runStage(stage, { ...shared, labels, restart }, fixed));
        for (const [i, value] of data.entries()) {
          low.data[i] = Number.isNaN(value) ? -Infinity : Math.min(low.data[i], value);
          high.data[i] = Number.isNaN(value) ? Infinity : Math.max(high.data[i], value);
        }
      }
    }
  }
  return { clean: from.clean, low, high };
}

/**
 * Perturbs `inputs` [examples, …] to raise and to lower each output of a regression model. The true range within ε
 * is at least as wide as the one that it finds.
 */
export async function attackOutputs(
  model: Classifier,
  inputs: Values,
  options: Threat & Setting,
): Promise<OutputRange> {
  const { bounds = PIXELS, fixed, seed, engine, ...given } = options;
  const threat = resolveThreat(given, 'outputs');
  const what = 'attackOutputs';
  const floats = boundedFloats(toInputs(`${what}: inputs`, inputs, endsOf(what, model)), bounds);
  ensure(floats.shape[0] > 0, `${what}: there are no examples`);
  const examples = { inputs: floats, indices: Int32Array.from(Array(floats.shape[0]).keys()) };
  return withVictim(model, { seed, engine, regression: true }, async (victim) =>
    widen(victim, examples, await unmoved(what, victim, floats), threat, { seed, bounds, fixed }),
  );
}

/** The outcome of one threat to a regression model. Each figure is a lower bound on the true one. */
export interface MovementPoint extends ThreatRecord, Reaches {}

/** How far attacks move a regression model's predictions. */
export interface Movement extends CleanFit {
  /** One for each threat, in the order given. */
  readonly points: MovementPoint[];
}

/**
 * Measures how far each threat moves the predictions of `model`, whose outputs are in the units of the labels of `data`.
 * Threats with the same attack name and norm form a curve: what is reached at one ε counts at every larger one.
 *
 * @example
 * ```ts
 * import { measureMovement } from '@polynet/perturbations';
 * import { buildModel } from '@polynet/poly-layers';
 *
 * const model = buildModel({ inputShape: [2], classes: 1, degree: 2, width: 8 });
 * const data = { inputs: [[0.1, 0.9]], labels: [2.5] };
 * const { points } = await measureMovement(model, data, [{ attack: 'pgd', epsilon: 0.05 }]);
 * console.log(points[0].movement, points[0].robustRmse);
 * ```
 */
export async function measureMovement(
  model: Classifier,
  data: Data,
  given: readonly Threat[],
  options: Setting & { readonly onProgress?: OnProgress } = {},
): Promise<Movement> {
  const what = 'measureMovement';
  ensureSetting(what, options);
  ensure(Array.isArray(given), `${what}: threats must be a list, such as [{ attack, epsilon }]`);
  const threats = given.map((threat) => resolveThreat(threat, 'outputs'));
  const records = given.map((threat) => recordOf(threat, true));
  const source = targetSource(what, data, endsOf(what, model));
  const tallies = threats.map(() => new ReachTally());
  const still = new ReachTally();
  let done = 0;
  await withVictim(model, { ...options, regression: true }, async (victim) => {
    for await (const { inputs, labels, indices } of source.batches(0)) {
      const examples = { inputs: boundedFloats(inputs, options.bounds ?? PIXELS), indices };
      const start = await unmoved(what, victim, examples.inputs);
      ensureTargets(what, labels, start.clean.shape[1]);
      still.add(start, start, labels);
      for (const curve of curvesOf(threats)) {
        const reached = new Map<number | undefined, OutputRange>();
        for (const i of curve) {
          // Threats of one ε, such as two step sizes, must not build on each other.
          const weaker = curve.findLast((other) => threats[other].epsilon < threats[i].epsilon);
          const range = await widen(victim, examples, reached.get(weaker) ?? start, threats[i], options);
          reached.set(i, range);
          tallies[i].add(range, start, labels);
          done += indices.length;
          options.onProgress?.({ share: done / (source.count * threats.length) });
        }
      }
    }
  });
  const points = records.map((record, i) => ({ ...record, ...tallies[i].result() }));
  return { ...cleanFitOf(still, source.count), points };
}
