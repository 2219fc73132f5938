import { batched } from '@polynet/datasets';
import { certify } from '@polynet/perturbations';
import { buildModel } from '@polynet/poly-layers';
import { batchOf, configOf, MODERATE } from '../networks.ts';
import type { Prepared, Workloads } from '../workload.ts';

const [examples, batchSize, epsilon, testLimit] = [2048, 512, 0.001, 8192];

/** The interval and first-order bounds of some examples, at one ε. */
export const CERTIFICATES: Workloads = {
  'certify/mnist': {
    peers: {
      names: ['pytorch'],
      kind: 'certify',
      settings: { network: MODERATE, examples, batchSize, epsilon },
    },
    library(engine): Prepared {
      const config = configOf(MODERATE);
      const [model, data] = [buildModel(config), batched(batchOf(config, examples), { batchSize })];
      return { work: () => certify(model, data, [epsilon], { engine }), units: 1 };
    },
    command: async (cli) => ({
      ...(await cli.compute(['certify', await cli.trained(MODERATE)], { epsilon, testLimit })),
      units: testLimit / examples,
    }),
  },
};
