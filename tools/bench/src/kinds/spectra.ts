import { Random, sizeOf } from '@polynet/core';
import { singularValues } from '@polynet/tensor-decomposition';
import { IMAGE_SHAPES, type Network } from '../networks.ts';
import { type Prepared, USUAL_PACE, type Workload, type Workloads } from '../workload.ts';

function spectrum(dataset: Network['dataset']): Workload {
  const size = sizeOf(IMAGE_SHAPES[dataset]);
  // The one large matrix of this run is square.
  const run = { dataset, width: size, degree: 1, trainLimit: 64 };
  return {
    peers: { names: ['numpy'], kind: 'spectrum', settings: { size } },
    // A call can take many seconds, and keeps no program whose memory would be laid out anew.
    pace: { ...USUAL_PACE, warmUps: 1 },
    library(engine): Prepared {
      const matrix = { data: new Random(0).fillNormal(new Float32Array(size ** 2)), shape: [size, size] };
      return { work: () => singularValues(matrix, { engine }), units: 1 };
    },
    command: async (cli) => ({ ...(await cli.compute(['inspect', await cli.trained(run)], {})), units: 1 }),
  };
}

/** All singular values of a square matrix. */
export const SPECTRA: Workloads = {
  'spectrum/784': spectrum('mnist'),
  'spectrum/3072': spectrum('cifar-10'),
};
