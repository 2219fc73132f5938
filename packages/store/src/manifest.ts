// What is stored about a study. These types are format 1: they may gain optional fields, and nothing else.
import type { DataSummary, PluginUse, RunSettings } from './record.ts';

/** A run that has been checked, with a rough estimate of its cost. */
export interface RunPlan {
  /** The same for runs with the same resolved settings, data, plug-ins and starting weights. */
  readonly id: string;
  readonly settings: RunSettings;
  readonly data: DataSummary;
  /** The values to try for each setting that is yet to be chosen on held-out rows. `settings` lacks those keys. */
  readonly candidates?: Readonly<Record<string, readonly unknown[]>>;
  /** The plug-ins whose components it uses, if there are any. */
  readonly plugins?: readonly PluginUse[];
  /** With `settings.from`, the SHA-256 of the weights that it starts from. */
  readonly start?: string;
  /** The number of trainable values. */
  readonly parameters: number;
  /** In the logits of one example. */
  readonly multiplyAdds: number;
  /** Peak memory, in bytes. */
  readonly memory: number;
  /** Floating-point operations of training and scoring. */
  readonly operations: number;
}

/** One attack, by its name, at one strength, with the options of that attack. */
export interface ThreatSettings {
  readonly attack: string;
  readonly norm?: 'linf' | 'l2';
  /** The largest norm of a perturbation, in the units of the inputs. */
  readonly epsilon: number;
  readonly steps?: number;
  readonly queries?: number;
  readonly [option: string]: unknown;
}

/** Threats to score together, with what they share. */
export interface AttackPlan {
  /** The position of the class to aim at. */
  readonly target?: number;
  readonly seed?: number;
  readonly testLimit?: number;
  readonly certify?: boolean;
  /** The plug-in that defines the attack, if one does. */
  readonly plugins?: readonly PluginUse[];
  readonly threats: readonly ThreatSettings[];
}

/** A run with all that is to be measured on it. */
export interface Job extends RunPlan {
  /** The attacks, by the name of the file that holds their result. */
  readonly attacks: Record<string, AttackPlan>;
  readonly spectra: boolean;
  /** The data folder of the run that it starts from, if that was given one. */
  readonly dataDir?: string;
  /** Floating-point operations of its attacks, if no example breaks. */
  readonly attackOperations?: number;
}

/** An entry of a study's `attacks`. */
export interface SectionAttack {
  readonly label?: string;
  /** Its key in {@link Job.attacks}. Entries that differ only in strength share one, and so form one curve. */
  readonly key: string;
  readonly threats: readonly ThreatSettings[];
  /** The position of its first threat among the points of that result. */
  readonly offset: number;
  /** The position of the class that it aims at. */
  readonly target?: number;
}

/** Published test accuracy in percent: `clean`, and under an attack's name, one for each ε of an entry of `attacks`. */
export type Published = { readonly clean?: number } & {
  readonly [attack: string]: number | readonly number[] | undefined;
};

/** A run's place in a section. One run may have places in several. */
export interface Entry {
  readonly id: string;
  readonly label?: string;
  readonly group?: string;
  /** Its value on each axis. A rank is a number or `full`. */
  readonly values: Readonly<Record<string, string | number | boolean>>;
  readonly published?: Published;
}

/** A validation score by which a study can select a setting. */
export type SelectionMetric = 'accuracy' | 'logLoss' | 'rmse' | 'r2';

/** A study file's part of a study. */
export interface Section {
  readonly name: string;
  readonly description?: string;
  /** The settings that vary in its grid. */
  readonly axes: readonly string[];
  /** Overrides with values that the file does not have, as `key=value`. */
  readonly changed: readonly string[];
  /** Overrides that pick some of the grid's values. */
  readonly narrowed: readonly string[];
  readonly attacks: readonly SectionAttack[];
  readonly entries: readonly Entry[];
  /** If it selects its best setting, the validation score that decides. */
  readonly select?: SelectionMetric;
  /** One image at each of the section's signal-to-noise ratios, falling. */
  readonly noiseStrip?: readonly { readonly snr?: number; readonly image: Picture }[];
}

/** An image as bytes [height, width, channels] in base 64. */
export interface Picture {
  readonly shape: readonly number[];
  readonly bytes: string;
}

/** The content of `study.json`: a study, checked and expanded. */
export interface Manifest {
  readonly format: number;
  readonly name: string;
  readonly description?: string;
  /** Whether the report judges the thesis's claims. */
  readonly claims?: 'thesis';
  /** The name of the engine that the study asks for, or `auto`. */
  readonly engine: string;
  /** The plug-ins that it was planned with. Only running the study loads them. */
  readonly plugins?: readonly PluginUse[];
  /** What may be a slip in its settings, in words. */
  readonly notes?: readonly string[];
  readonly sections: readonly Section[];
  readonly jobs: readonly Job[];
}
