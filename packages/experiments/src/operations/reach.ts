// Attacks and certificates on a run's test set, as its task means them: accuracy that is kept, or movement.
import { type BatchSource, type OnProgress, toArray, type Values } from '@polynet/core';
import {
  type CertifiedPoint,
  certify,
  certifyMovement,
  measureMovement,
  measureRobustness,
  type RobustnessOptions,
  type Threat,
} from '@polynet/perturbations';
import type { AttackPoint, RunRobustness } from '@polynet/store';
import { type TaskName, taskOf } from '../components/tasks.ts';
import { testSet } from '../run/data.ts';
import { domainOf } from '../run/domain.ts';
import type { OpenRun } from '../run/load.ts';

/** What is proved about a run. Classification has the accuracies, and regression the RMSE and the movements. */
export interface RunCertificate extends Omit<RunRobustness, 'points' | 'masking'> {
  /** One for each ε, in the order given. */
  readonly points: (Partial<CertifiedPoint> &
    Pick<
      AttackPoint,
      'epsilon' | 'byTarget' | 'intervalMovement' | `certified${'Movement' | 'LargestMovement' | 'Rmse'}`
    >)[];
}

interface Measures {
  attack(...args: Parameters<typeof measureRobustness>): Promise<object>;
  certify(...args: Parameters<typeof certify>): Promise<RunCertificate>;
}

const MEASURES: Readonly<Record<TaskName, Measures>> = {
  classification: { attack: measureRobustness, certify },
  regression: { attack: measureMovement, certify: certifyMovement },
};

/** The first `limit` test examples of `run`, noise included, with labels in the units of its model's outputs. */
function examplesOf({ record, dataset }: OpenRun, limit?: number): BatchSource<Values> {
  const source = testSet(record.settings, dataset, limit);
  const offsets = record.targetOffsets;
  if (!offsets) return source;
  return {
    ...source,
    async *batches(epoch) {
      for await (const batch of source.batches(epoch)) {
        const { data, shape } = toArray('The targets', batch.labels);
        const shifted = Float64Array.from(data, (value, i) => value - offsets[i % offsets.length]);
        yield { ...batch, labels: { data: shifted, shape } };
      }
    },
  };
}

/** Which test examples to take, and whom to tell. */
interface Extent {
  readonly testLimit?: number;
  readonly onProgress?: OnProgress;
}

/** Scores `run` under each of `threats`. */
export function attackTestSet(
  run: OpenRun,
  threats: readonly Threat[],
  { testLimit, ...options }: Extent & Pick<RobustnessOptions, 'target' | 'seed'>,
): Promise<RunRobustness> {
  const { model, record, engine } = run;
  return MEASURES[taskOf(record.data).name].attack(model, examplesOf(run, testLimit), threats, {
    ...domainOf(record.data),
    ...options,
    engine,
  }) as Promise<RunRobustness>;
}

/** Proves what `run` does at each of `epsilons`, in L∞. */
export function certifyTestSet(
  run: OpenRun,
  epsilons: readonly number[],
  { testLimit, onProgress }: Extent,
): Promise<RunCertificate> {
  const { model, record, engine } = run;
  return MEASURES[taskOf(record.data).name].certify(model, examplesOf(run, testLimit), epsilons, {
    ...domainOf(record.data),
    engine,
    onProgress,
  });
}
