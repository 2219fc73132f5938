// The names of the files in the folders of runs and studies.
import { join } from 'node:path';

/** The files of a run's folder. */
export const FILES = {
  record: 'run.json',
  weights: 'weights.safetensors',
  /** New weights, from before their record is written until they replace the old ones. */
  nextWeights: 'weights.next.safetensors',
  checkpoint: 'checkpoint.safetensors',
  /** Says why the run's process failed. */
  crash: 'crash.json',
  /** A killed process leaves it behind, unlocked. */
  lock: '.lock',
} as const;

/** The files of a run's folder that hold what was measured on its weights. */
export const MEASUREMENT: RegExp = /^(attack-[\da-f]{16}|spectra)\.json$/;

/** The file in a study's folder that holds its manifest. */
export const MANIFEST = 'study.json';

/** The folder of run `id` within a study's folder. */
export function runFolder(study: string, id: string): string {
  return join(study, 'runs', id);
}
