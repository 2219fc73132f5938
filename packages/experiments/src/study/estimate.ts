import { createEngine } from '@polynet/engine';
import type { Job } from '@polynet/store';
import { capacityFor, operationsOf } from './scheduler.ts';

/** Compiling a run and storing it, and its share of starting a worker. */
const START_SECONDS = 0.5;
/** A run's float32 speed as a multiple of that of one large float64 product. */
const RUN_TO_PRODUCT = 1.8;

/** Floating-point operations a second that one core reaches in a run, from a moment's measurement. */
async function coreSpeed(): Promise<number> {
  const [engine, side] = [await createEngine('cpu', { threads: 1 }), 512];
  const matrix = { data: new Float64Array(side * side).fill(1), shape: [side, side] };
  let fastest = Infinity;
  for (let i = 0; i < 5; i++) {
    const started = performance.now();
    await engine.matMul64(matrix, matrix);
    fastest = Math.min(fastest, (performance.now() - started) / 1000);
  }
  return (RUN_TO_PRODUCT * 2 * side ** 3) / fastest;
}

/** Rough times on this computer's `cpu` engine: `each` job's in seconds, with `workers` of them running at once. */
export async function estimateSeconds(
  jobs: readonly Job[],
  wantedWorkers?: number,
): Promise<{ each: number[]; workers: number }> {
  const { workers, threads } = capacityFor(jobs, 'cpu', wantedWorkers);
  const speed = threads * (await coreSpeed());
  return { each: jobs.map((job) => START_SECONDS + operationsOf(job) / speed), workers };
}
