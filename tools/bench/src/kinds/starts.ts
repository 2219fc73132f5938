import { MODERATE } from '../networks.ts';
import type { Workloads } from '../workload.ts';
import { PLAIN } from './steps.ts';

/** The wait before anything happens. */
export const STARTS: Workloads = {
  'start/help': { command: async (cli) => ({ ...(await cli.run(['--help'])), units: 1 }) },
  'start/first-step': {
    peers: { names: ['pytorch'], kind: 'first_step', settings: { network: MODERATE, recipe: PLAIN } },
    // The whole command reads all of MNIST and takes one step. It also scores and stores the model, as the peer does not.
    command: async (cli, folder) => ({
      ...(await cli.train(folder, { ...MODERATE, ...PLAIN, trainLimit: PLAIN.batchSize })),
      units: 1,
    }),
  },
};
