import { ensure, ensureKeys, ensureNonNegative } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import {
  type AdamOptions,
  addDecayedWeights,
  type Change,
  decoupledDecay,
  ensureFraction,
  momentum,
  scaleByAdam,
  scaleRate,
  type Transform,
  type Update,
  type UpdateContext,
  type WeightState,
} from './transforms.ts';

/** An update rule as a pure function, which lets it compile. */
export interface Optimizer {
  /** The names of the state that it keeps for each weight. All of it starts at zero. */
  readonly slots: readonly string[];
  /** The next state of one weight, given its gradient. */
  update(state: WeightState, gradient: tf.Tensor, context: UpdateContext): WeightState;
}

/** By its `update`, how a chain that needs all weights together takes its step. A wrapper of the chain has another `update`. */
const JOINT = new WeakMap<Optimizer['update'], (updates: readonly Update[]) => WeightState[]>();

/** The next state of each weight, whose gradient is the direction of its update. */
export function updateAll(optimizer: Optimizer, updates: readonly Update[]): WeightState[] {
  return (
    JOINT.get(optimizer.update)?.(updates) ??
    updates.map(({ weight, slots, direction, name, rate, step }) =>
      optimizer.update({ weight, slots }, direction, { name, rate, step }),
    )
  );
}

/** Throws unless `optimizer` has the parts of one. */
export function ensureOptimizer(optimizer: Optimizer): void {
  ensure(
    typeof optimizer.update === 'function' && Array.isArray(optimizer.slots),
    'train: optimizer must be what sgd(), adamw() or chain() returns, or another object with slots and update',
  );
  ensure(
    new Set(optimizer.slots).size === optimizer.slots.length,
    `train: the optimiser's slots need different names, got ${optimizer.slots}`,
  );
}

/** `next`, checked against the state that it follows, and safe to assign: a variable in it is replaced by its present value. */
export function settled(next: WeightState, { name, weight, slots }: Update): WeightState {
  ensure(
    next?.slots?.length === slots.length,
    () => `train: the optimiser must return { weight, slots } for ${name}, with its ${slots.length} slots`,
  );
  const checked = (tensor: tf.Tensor, part: string): tf.Tensor => {
    ensure(
      tensor instanceof tf.Tensor && tf.util.arraysEqual(tensor.shape, weight.shape),
      () =>
        `train: the optimiser's new ${part} for ${name} must be a tensor of shape [${weight.shape}], got ${tensor?.shape ? `shape [${tensor.shape}]` : tensor}`,
    );
    return tensor instanceof tf.Variable ? tf.clone(tensor) : tensor;
  };
  return { weight: checked(next.weight, 'weight'), slots: next.slots.map((slot) => checked(slot, 'slot')) };
}

/** What a transform may return. It may also hand back the rest of the update that it was given. */
const CHANGES = ['direction', 'weight', 'rate', 'slots', 'scale', 'name', 'step'];

type Pending = Update & Pick<Change, 'scale'>;

/** What one part of a chain makes of the updates. */
function changesOf(part: Transform | Optimizer, updates: readonly Update[]): Change[] {
  if ('update' in part) return updateAll(part, updates);
  return 'applyAll' in part ? part.applyAll(updates) : updates.map((update) => part.apply(update));
}

/** The updates after `part`, whose own slots begin at `start`. */
function through(part: Transform | Optimizer, start: number, pending: readonly Pending[]): Pending[] {
  const count = part.slots?.length ?? 0;
  const updates = pending.map(({ scale, direction, slots, ...rest }) => ({
    ...rest,
    direction: scale ? tf.mul(direction, scale) : direction,
    slots: slots.slice(start, start + count),
  }));
  const changes = changesOf(part, updates);
  ensure(
    changes?.length === updates.length,
    `chain: applyAll must return a change for each of the ${updates.length} updates`,
  );
  return changes.map((change, i) => {
    ensure(
      typeof change === 'object' &&
        change &&
        !(change instanceof tf.Tensor) &&
        (change.slots?.length ?? 0) === count,
      `chain: a transform must return the parts that it changes, such as { direction }, with its ${count} slots`,
    );
    const unknown = Object.keys(change).find((key) => !CHANGES.includes(key));
    ensure(
      !unknown,
      () =>
        `chain: a transform returned ${unknown}, but can change only direction, weight, rate, slots and scale`,
    );
    return {
      ...updates[i],
      ...change,
      slots: pending[i].slots.toSpliced(start, count, ...(change.slots ?? [])),
    };
  });
}

/**
 * The optimiser that passes each gradient through `parts` in order, and then steps to weight − rate·direction. The last
 * part may be an optimiser, which then takes that step. A slot whose name is taken gets `#2`, `#3` and so on.
 *
 * @example
 * ```ts
 * import { adamw, addDecayedWeights, chain, clipByGlobalNorm, momentum } from '@polynet/training';
 *
 * const nesterov = chain(addDecayedWeights(5e-4), momentum(0.9, { nesterov: true }));
 * const clippedAdam = chain(clipByGlobalNorm(1), adamw());
 * ```
 */
export function chain(...parts: readonly (Transform | Optimizer)[]): Optimizer {
  for (const [i, part] of parts.entries()) {
    ensure(
      typeof part === 'object' &&
        ('apply' in part || 'applyAll' in part || ('update' in part && i === parts.length - 1)),
      `chain: part ${i + 1} must be a transform, such as momentum(0.9). Only the last may be an optimiser.`,
    );
  }
  const names = parts.flatMap((part) => part.slots ?? []);
  const starts = parts.map((_, i) => parts.slice(0, i).flatMap((part) => part.slots ?? []).length);
  const along = (from: number, to: number, updates: readonly Pending[]): readonly Pending[] =>
    parts.slice(from, to).reduce((pending, part, i) => through(part, starts[from + i], pending), updates);
  // After the last part that needs all weights, each is finished before the next begins, while it is in the cache.
  const shared =
    parts.findLastIndex((part) => ('update' in part ? JOINT.has(part.update) : 'applyAll' in part)) + 1;
  const stepped = parts.some((part) => 'update' in part);
  const finish = (pending: Pending): WeightState => {
    const [{ weight, direction, rate, scale, slots }] = along(shared, parts.length, [pending]);
    return {
      weight: stepped ? weight : tf.sub(weight, tf.mul(direction, scale ? tf.mul(rate, scale) : rate)),
      slots,
    };
  };
  const update: Optimizer['update'] = (state, direction, context) => {
    ensure(
      shared === 0,
      'chain: a transform of all weights together, such as clipByGlobalNorm, cannot update one weight alone. Put it in the outermost chain.',
    );
    return finish({ ...state, ...context, direction });
  };
  if (shared > 0) JOINT.set(update, (updates) => along(0, shared, updates).map(finish));
  const slots = names.map((name, i) => {
    const earlier = names.slice(0, i).filter((other) => other === name).length;
    return earlier > 0 ? `${name}#${earlier + 1}` : name;
  });
  return { slots, update };
}

/** Throws unless each option that is given to the optimiser `name` is one of `own`. */
export function ensureRuleOptions(name: string, options: unknown, own: readonly string[]): void {
  const rate =
    typeof options === 'number' || (options as { learningRate?: number })?.learningRate !== undefined;
  ensure(!rate, `${name} takes no learning rate. Pass learningRate to train.`);
  ensureKeys(name, options, own);
}

/** The settings of {@link sgd}. */
export interface SgdOptions {
  /** The decay of the velocity. The default is 0. */
  readonly momentum?: number;
  /** The strength of an L2 penalty. The default is 0. */
  readonly weightDecay?: number;
}

/** Stochastic gradient descent as in PyTorch: v ← momentum·v + g + weightDecay·w, then w ← w − rate·v. */
export function sgd(options: SgdOptions = {}): Optimizer {
  ensureRuleOptions('sgd', options, ['momentum', 'weightDecay']);
  const { momentum: decay = 0, weightDecay = 0 } = options;
  ensureFraction('sgd: momentum', decay);
  ensureNonNegative('sgd: weightDecay', weightDecay);
  return chain(addDecayedWeights(weightDecay), momentum(decay));
}

/** The settings of {@link adamw}. */
export interface AdamWOptions extends AdamOptions {
  /** Each step shrinks the weights by the fraction rate·weightDecay. The default is 0. */
  readonly weightDecay?: number;
}

/** Adam with decoupled weight decay (Loshchilov and Hutter, 2019). */
export function adamw(options: AdamWOptions = {}): Optimizer {
  ensureRuleOptions('adamw', options, ['beta1', 'beta2', 'epsilon', 'weightDecay']);
  const { weightDecay = 0, ...adam } = options;
  ensureNonNegative('adamw: weightDecay', weightDecay);
  return chain(decoupledDecay(weightDecay), scaleByAdam(adam));
}

/** `optimizer` with each weight's learning rate multiplied by the factor that `factorOf` gives for its name. */
export function withRateFactors(optimizer: Optimizer, factorOf: (name: string) => number): Optimizer {
  return chain(scaleRate(factorOf), optimizer);
}
