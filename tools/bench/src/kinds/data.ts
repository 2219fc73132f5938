import { Random, sizeOf } from '@polynet/core';
import { loadDataset } from '@polynet/datasets';
import { addNoise } from '@polynet/perturbations';
import { IMAGE_SHAPES, type Network } from '../networks.ts';
import type { Prepared, Workload, Workloads } from '../workload.ts';

function loading(dataset: Network['dataset']): Workload {
  return {
    peers: { names: ['numpy'], kind: 'data', settings: { dataset } },
    library: () => ({ work: () => loadDataset(dataset), units: 1 }),
  };
}

function noise(shape: readonly number[], snr: number): Workload {
  return {
    peers: { names: ['pytorch'], kind: 'noise', settings: { shape, snr } },
    library(): Prepared {
      const data = new Uint8Array(new Random(0).fillUniform(new Float32Array(sizeOf(shape)), 0, 256));
      return { work: () => addNoise({ data, shape }, { snr }), units: 1 };
    },
  };
}

/** Reading a whole data set from its files, and adding noise to images that are bytes. */
export const DATA: Workloads = {
  'data/mnist': loading('mnist'),
  'data/cifar-10': loading('cifar-10'),
  'noise/mnist': noise([10_000, ...IMAGE_SHAPES.mnist], 4),
};
