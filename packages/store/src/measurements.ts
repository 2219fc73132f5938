// What a study stores beside a run.
import type { Picture, ThreatSettings } from './manifest.ts';

/**
 * How far a regression model's predictions move, in the target's units. An attack gives lower bounds, and a certificate
 * upper ones. After an overflow a figure is infinite, which JSON stores as null.
 */
export interface ReachFigures {
  /** The mean, over the examples, of the farthest that the attack moved the prediction. */
  readonly movement?: number;
  readonly largestMovement?: number;
  /** The RMSE with each prediction moved away from its true value. */
  readonly robustRmse?: number;
  readonly certifiedMovement?: number;
  readonly certifiedLargestMovement?: number;
  readonly certifiedRmse?: number;
  /** The mean movement that plain interval arithmetic proves. */
  readonly intervalMovement?: number;
}

/**
 * The outcome of one threat, with the defaults of its attack filled in. Classification has accuracies and rates, from 0
 * to 1, and regression the figures of reach.
 */
export interface AttackPoint extends ThreatSettings, ReachFigures {
  /** Under regression, the figures of each target. The point's own are their means, or for the largest their greatest. */
  readonly byTarget?: readonly ReachFigures[];
  /** The fraction of all examples that are classified correctly both clean and under attack. */
  readonly robustAccuracy?: number;
  /** Under a targeted attack, the fraction of the examples of other classes that are taken for the target. */
  readonly targetRate?: number;
  /** Under `certify`, for a model that can be certified: the fraction that is proved robust. */
  readonly certifiedAccuracy?: number;
}

/** How a run holds up. */
export interface RunRobustness {
  readonly examples: number;
  /** Under classification, from 0 to 1. */
  readonly cleanAccuracy?: number;
  /** Under regression, in the target's units. With several targets, the mean of theirs. */
  readonly cleanRmse?: number;
  readonly cleanRmseByTarget?: readonly number[];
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
