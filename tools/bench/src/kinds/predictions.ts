import { logitsOf } from '@polynet/core';
import { buildModel } from '@polynet/poly-layers';
import { batchOf, configOf, forwardFlops, type Network, THESIS } from '../networks.ts';
import type { Prepared, Workload, Workloads } from '../workload.ts';

const EXAMPLES = 1000;

function predict(network: Network): Workload {
  const [config, testLimit] = [configOf(network), 10_000];
  return {
    peers: { names: ['pytorch'], kind: 'predict', settings: { network, examples: EXAMPLES } },
    flops: { count: forwardFlops(config, EXAMPLES), precision: 'float32' },
    library(engine): Prepared {
      const [model, { inputs }] = [buildModel(config), batchOf(config, EXAMPLES)];
      const program = engine.compile(({ x }) => ({ logits: logitsOf(model, x) }));
      return { work: () => program.run({ x: inputs }), units: 1 };
    },
    command: async (cli) => ({
      ...(await cli.compute(['evaluate', await cli.trained(network)], { testLimit })),
      units: testLimit / EXAMPLES,
    }),
  };
}

/** The logits of a batch. */
export const PREDICTIONS: Workloads = {
  'predict/mnist-full': predict(THESIS),
  'predict/mnist-rank-78': predict({ ...THESIS, rank: 78 }),
};
