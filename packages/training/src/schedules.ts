import { ensure } from '@polynet/core';

/** The factor on the learning rate at `step` (from 0) of `steps` in all. */
export type Schedule = (step: number, steps: number) => number;

/** The same rate throughout. */
export const constant: Schedule = () => 1;

/** Half a cosine wave from the full rate down to 0. */
export const cosine: Schedule = (step, steps) => (1 + Math.cos((Math.PI * step) / steps)) / 2;

/** A straight line from the full rate down to 0. */
export const linear: Schedule = (step, steps) => 1 - step / steps;

/** Multiplies the rate by `factor` at each of `milestones`, which are shares of the run from 0 to 1. */
export function stepped(milestones: readonly number[], factor = 0.1): Schedule {
  return (step, steps) => factor ** milestones.filter((share) => step >= Math.round(share * steps)).length;
}

/** Multiplies the rate by `factor` after each of the run's `epochs`. */
export function exponential(factor: number, epochs: number): Schedule {
  return (step, steps) => factor ** Math.floor((step * epochs) / steps);
}

/** Rises in a straight line over the first `share` of the run, then follows `schedule` over the rest. */
export function withWarmup(schedule: Schedule, share: number): Schedule {
  ensure(share >= 0 && share < 1, `withWarmup: share must be at least 0 and below 1, got ${share}`);
  return (step, steps) => {
    const rise = Math.floor(share * steps);
    return step < rise ? (step + 1) / rise : schedule(step - rise, steps - rise);
  };
}
