import { join } from 'node:path';
import { attack, type Robustness } from '@polynet/perturbations';
import { measureAttack } from '../run/attack.ts';
import { testSet } from '../run/data.ts';
import type { OpenRun } from '../run/load.ts';
import type { AttackPlan } from '../schema/attacks.ts';
import { FORMAT, writeJson } from '../store/files.ts';
import { type Picture, pictureOf } from './manifest.ts';

/** A test image with the class that the model gives it. */
export interface Specimen {
  readonly image: Picture;
  readonly predicted: number;
}

/** A stored attack on a run. */
export interface AttackMeasurement extends Robustness {
  /** The true classes of the first few test images. */
  readonly labels: readonly number[];
  /** Those images clean, and then under each threat. */
  readonly specimens: readonly (readonly Specimen[])[];
}

const SPECIMENS = 6;

/** Attacks `run` and stores the result in its folder under `key`. */
export async function storeAttack(
  run: OpenRun,
  folder: string,
  key: string,
  plan: AttackPlan,
): Promise<void> {
  const { model, record, dataset, engine } = run;
  const robustness = await measureAttack(run, plan);
  const specimens: Specimen[][] = [];
  let labels: number[] = [];
  for await (const batch of testSet(record.settings, dataset, SPECIMENS).batches(0)) {
    labels = [...batch.labels];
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
  }
  await writeJson(join(folder, `${key}.json`), { format: FORMAT, ...robustness, labels, specimens });
}
