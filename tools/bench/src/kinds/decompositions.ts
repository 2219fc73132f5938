import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Array64, Random, sizeOf } from '@polynet/core';
import { encodeNpy } from '@polynet/datasets';
import { cp } from '@polynet/tensor-decomposition';
import type { CommandTiming, Prepared, Workload, Workloads } from '../workload.ts';

function decomposition(shape: readonly number[], rank: number): Workload {
  const options = { rank, maxSweeps: 20, tolerance: 0, init: 'random' } as const;
  const draw = (): Array64 => ({ data: new Random(0).fillUniform(new Float64Array(sizeOf(shape))), shape });
  return {
    peers: { names: ['tensorly'], kind: 'cp', settings: { shape, ...options } },
    // Whatever the order, a sweep needs two products with the whole tensor: one for each half of the modes.
    flops: { count: options.maxSweeps * 2 * (2 * sizeOf(shape) * rank), precision: 'float64' },
    library(engine): Prepared {
      const tensor = draw();
      return { work: () => cp(tensor, { ...options, lineSearch: false, engine }), units: 1 };
    },
    async command(cli, out): Promise<CommandTiming> {
      const file = join(out, 'tensor.npy');
      await writeFile(file, encodeNpy(draw()));
      return {
        ...(await cli.compute(['decompose', file, '--no-line-search'], { ...options, out })),
        units: 1,
      };
    },
  };
}

/** Sweeps of CP-ALS in float64. */
export const DECOMPOSITIONS: Workloads = {
  'cp/small': decomposition([30, 30, 30], 5),
  'cp/cube': decomposition([200, 200, 200], 32),
  'cp/order-4': decomposition([60, 60, 60, 60], 16),
};
