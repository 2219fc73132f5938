import { ensureInteger, ensureNonNegative, type OnProgress, type Progress } from '@polynet/core';
import type { EngineOption } from './linear/matrices.ts';

/** How far a decomposition has come. It usually converges long before `share` has reached 1. */
export interface SweepProgress extends Progress {
  /** From 1, in each start. */
  readonly sweep: number;
  readonly maxSweeps: number;
  readonly relativeError: number;
}

/** When an alternating method stops, and whom it tells. A sweep updates the factor of every mode once. */
export interface SweepOptions extends EngineOption {
  /** The most sweeps to take. The default is 500. */
  readonly maxSweeps?: number;
  /** Stops when a sweep lowers the error by less than this share of it; 0 runs all sweeps. The default is 1e-7. */
  readonly tolerance?: number;
  /** Called after each sweep. */
  readonly onProgress?: OnProgress<SweepProgress>;
}

/** How a decomposition ended. */
export interface Fit {
  /** ‖tensor − approximation‖ / ‖tensor‖ over the values that are not missing; 0 for a tensor of zeros. */
  readonly relativeError: number;
  /** The relative error after each sweep. */
  readonly errors: number[];
  /** False if `maxSweeps` ran out first. */
  readonly converged: boolean;
}

/** An approximation with its relative error and the objective that sweeps lower, which differ only under a ridge. */
export interface Scored {
  readonly error: number;
  readonly objective: number;
}

/** An objective this low is exact to float64 rounding. */
const EXACT = 1e-12;

/** Throws an error that names the fault unless `options` are valid. */
export function checkSweeps(what: string, { maxSweeps = 1, tolerance = 0 }: SweepOptions): void {
  ensureInteger(`${what}: maxSweeps`, maxSweeps);
  ensureNonNegative(`${what}: tolerance`, tolerance);
}

/** Repeats `sweep` from `start` until it stops gaining. A sweep that loses, as rounding may make it, is dropped. */
export async function iterate<State extends Scored>(
  start: State,
  sweep: (state: State, number: number) => Promise<State>,
  { maxSweeps = 500, tolerance = 1e-7, onProgress }: SweepOptions,
): Promise<{ state: State; fit: Fit }> {
  const errors: number[] = [];
  let [state, converged] = [start, false];
  while (errors.length < maxSweeps && !converged) {
    const next = await sweep(state, errors.length + 1);
    converged =
      tolerance > 0 && (next.objective <= EXACT || next.objective >= (1 - tolerance) * state.objective);
    if (next.objective <= state.objective) state = next;
    errors.push(state.error);
    const share = converged ? 1 : errors.length / maxSweeps;
    onProgress?.({ share, sweep: errors.length, maxSweeps, relativeError: state.error });
  }
  return { state, fit: { relativeError: state.error, errors, converged } };
}
