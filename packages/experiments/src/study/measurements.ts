import { isPicture } from '@polynet/datasets';
import { attack } from '@polynet/perturbations';
import { spectraOf } from '@polynet/poly-layers';
import { measureAttack, type RunRobustness } from '../run/attack.ts';
import { firstBatch, testSet } from '../run/data.ts';
import type { OpenRun } from '../run/load.ts';
import type { AttackPlan } from '../schema/attacks.ts';
import { type Picture, pictureOf } from './manifest.ts';

/** A test image with the class that the model gives it. */
export interface Specimen {
  readonly image: Picture;
  readonly predicted: number;
}

/** A stored attack on a run. */
export interface AttackMeasurement extends RunRobustness {
  /** The true classes of the first few test images. */
  readonly labels: readonly number[];
  /** Those images clean, and then under each threat. A table has none. */
  readonly specimens: readonly (readonly Specimen[])[];
}

const SPECIMENS = 6;

/** Attacks `run`, and keeps a few of the images. */
export async function measureAttackWithSpecimens(run: OpenRun, plan: AttackPlan): Promise<AttackMeasurement> {
  const { model, record, dataset, engine } = run;
  const robustness = await measureAttack(run, plan);
  if (!isPicture(record.data)) return { ...robustness, labels: [], specimens: [] };
  const specimens: Specimen[][] = [];
  const batch = await firstBatch(testSet(record.settings, dataset, SPECIMENS));
  const labels = [...batch.labels];
  for (const threat of [{ attack: 'fgsm', epsilon: 0 } as const, ...plan.threats]) {
    const { adversarial, predictions } = await attack(model, batch.inputs, labels, {
      ...threat,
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

/** The stored spectra of a run. */
export interface SpectraMeasurement {
  /** For each kind of matrix (`U`, or `A`, `B` and `BA`), its falling singular values, averaged over the degrees. */
  readonly spectra: Readonly<Record<string, readonly number[]>>;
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
