import { isPicture } from '@polynet/datasets';
import { attack } from '@polynet/perturbations';
import { spectraOf } from '@polynet/poly-layers';
import type { AttackMeasurement, AttackPlan, Specimen, SpectraMeasurement } from '@polynet/store';
import type { Registry } from '../components/registry.ts';
import { measureAttack } from '../operations/attack.ts';
import { firstBatch, testSet } from '../run/data.ts';
import type { OpenRun } from '../run/load.ts';
import { threatOf } from '../settings/attacks.ts';
import { pictureOf } from './picture.ts';

const SPECIMENS = 6;

/** Attacks `run`, and keeps a few of a classifier's images. */
export async function measureAttackWithSpecimens(
  run: OpenRun,
  plan: AttackPlan,
  registry: Registry,
): Promise<AttackMeasurement> {
  const { model, record, dataset, engine } = run;
  const robustness = await measureAttack(run, plan, registry);
  if (!isPicture(record.data) || record.data.classes.length === 0)
    return { ...robustness, labels: [], specimens: [] };
  const specimens: Specimen[][] = [];
  const batch = await firstBatch(testSet(record.settings, dataset, SPECIMENS));
  const labels = [...(batch.labels as Int32Array)];
  for (const threat of [{ ...plan.threats[0], epsilon: 0 }, ...plan.threats]) {
    const { adversarial, predictions } = await attack(model, batch.inputs, labels, {
      ...(await threatOf(threat, registry)),
      engine,
      seed: plan.seed,
      target: plan.target,
    });
    specimens.push(
      labels.map((_, row) => ({ image: pictureOf(adversarial, row), predicted: predictions[row] })),
    );
  }
  return { ...robustness, labels, specimens };
}

/** The mean spectrum of each kind of matrix of `run`. */
export async function measureSpectra({ model, engine }: OpenRun): Promise<SpectraMeasurement> {
  const all = await spectraOf(model, { engine });
  const means = [...new Set(all.map(({ kind }) => kind))].map((kind) => {
    const own = all.filter((each) => each.kind === kind);
    // Blocks differ in size; a smaller matrix has zeros for the values that it lacks.
    const mean = (_: unknown, i: number): number =>
      own.reduce((sum, { values }) => sum + (values[i] ?? 0), 0) / own.length;
    return [kind, Array.from({ length: Math.max(...own.map(({ values }) => values.length)) }, mean)];
  });
  return { spectra: Object.fromEntries(means) };
}
