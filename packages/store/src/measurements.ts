// What a study stores beside a run.
import type { Picture, ThreatSettings } from './manifest.ts';

/** The outcome of one threat, with the defaults of its attack filled in. Accuracies and rates run from 0 to 1. */
export interface AttackPoint extends ThreatSettings {
  /** The fraction of all examples that are classified correctly both clean and under attack. */
  readonly robustAccuracy: number;
  /** Under a targeted attack, the fraction of the examples of other classes that are taken for the target. */
  readonly targetRate?: number;
  /** Under `certify`, for a model that can be certified: the fraction that is proved robust. */
  readonly certifiedAccuracy?: number;
}

/** How a run holds up. */
export interface RunRobustness {
  readonly examples: number;
  /** From 0 to 1. */
  readonly cleanAccuracy: number;
  /** One for each threat, in the order given. */
  readonly points: AttackPoint[];
  /** Signs of gradient masking, in words. If there are any, gradient attacks overstate this model's robustness. */
  readonly masking?: string[];
}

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

/** The stored spectra of a run. */
export interface SpectraMeasurement {
  /** For each kind of matrix (`U`, or `A`, `B` and `BA`), its falling singular values, averaged over the degrees. */
  readonly spectra: Readonly<Record<string, readonly number[]>>;
}
