import { ensure } from '@polynet/core';
import { type AttackName, attack } from '@polynet/perturbations';
import { buildModel } from '@polynet/poly-layers';
import type { Flags } from '../cli.ts';
import { batchOf, configOf, forwardFlops, IMAGE_SHAPES, type Network, SMALL, THESIS } from '../networks.ts';
import type { Prepared, Workload, Workloads } from '../workload.ts';

/** `polynet attack`, where a unit is `perUnit` examples. */
function attackCommand(network: Network, flags: Flags, perUnit: number): Workload['command'] {
  return async (cli) => {
    const finished = await cli.compute(['attack', await cli.trained(network)], flags);
    // Only the examples that are classified correctly are attacked.
    const { examples, cleanAccuracy } = JSON.parse(finished.stdout);
    return { ...finished, units: (examples * cleanAccuracy) / perUnit };
  };
}

function pgd(network: Network): Workload {
  const [config, examples] = [configOf(network), 500];
  const threat = { attack: 'pgd', epsilon: 0.016, steps: 10, stepSize: 0.004 } as const;
  return {
    peers: { names: ['pytorch', 'jax'], kind: 'pgd', settings: { network, examples, threat } },
    // The gradient of the input alone costs as much as the forward pass.
    flops: { count: threat.steps * 2 * forwardFlops(config, examples), precision: 'float32' },
    library(engine): Prepared {
      const [model, { inputs, labels }] = [buildModel(config), batchOf(config, examples)];
      return {
        work: () => attack(model, inputs, labels, { ...threat, randomStart: false, engine }),
        units: 1,
      };
    },
    command: attackCommand(network, { ...threat, testLimit: 4000 }, examples),
  };
}

/** Broken examples leave an attack, so ε is too small to break any: both sides then spend their whole budget. */
function unbroken(
  name: AttackName,
  budget: { steps?: number; queries?: number },
  testLimit?: number,
): Workload {
  const [config, examples] = [configOf(SMALL, IMAGE_SHAPES.mnist), 128];
  const threat = { attack: name, epsilon: 1e-6, ...budget };
  return {
    peers: { names: ['pytorch'], kind: 'ensemble', settings: { network: SMALL, examples, threat } },
    pace: { warmUps: 1, seconds: 2 },
    async library(engine): Promise<Prepared> {
      const [model, { inputs, labels }] = [buildModel(config), batchOf(config, examples)];
      const { predictions } = await attack(model, inputs, labels, { attack: 'fgsm', epsilon: 0, engine });
      const work = async (): Promise<void> => {
        const { fooled } = await attack(model, inputs, predictions, { ...threat, engine });
        ensure(!fooled.includes(true), 'An example broke, so the attack did less than its whole work');
      };
      return { work, units: 1 };
    },
    command: testLimit ? attackCommand(SMALL, { ...threat, testLimit }, examples) : undefined,
  };
}

/** The attacks' own defaults, spelt out for the peer. */
const [steps, queries] = [100, 5000];

/** One attack on a batch: PGD, and the ensemble with its parts. */
export const ATTACKS: Workloads = {
  'pgd/mnist-full': pgd(THESIS),
  'pgd/mnist-rank-78': pgd({ ...THESIS, rank: 78 }),
  'ensemble/whole': unbroken('ensemble', { steps, queries }, 160),
  'ensemble/apgd': unbroken('apgd', { steps }),
  'ensemble/apgd-t': unbroken('apgd-t', { steps }),
  'ensemble/square': unbroken('square', { queries }),
};
