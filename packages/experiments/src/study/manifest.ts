import { join } from 'node:path';
import type { EngineName } from '@polynet/engine/names';
import type { AttackName, Threat } from '@polynet/perturbations';
import type { RunPlan } from '../run/plan.ts';
import type { AttackPlan } from '../schema/attacks.ts';
import type { Published } from '../schema/study.ts';

/** A run with all that is to be measured on it. */
export interface Job extends RunPlan {
  /** The attacks, by the name of the file that holds their result. */
  readonly attacks: Record<string, AttackPlan>;
  readonly spectra: boolean;
}

/** An entry of a study's `attacks`. */
export interface SectionAttack {
  readonly label?: string;
  /** Its key in {@link Job.attacks}. Entries that differ only in strength share one, and so form one curve. */
  readonly key: string;
  readonly threats: readonly (Omit<Threat, 'attack'> & { readonly attack: AttackName })[];
  /** The position of its first threat among the points of that result. */
  readonly offset: number;
  readonly target?: number;
}

/** A run's place in a section. One run may have places in several. */
export interface Entry {
  readonly id: string;
  readonly label?: string;
  readonly group?: string;
  /** Its value on each axis. A rank is a number or `full`. */
  readonly values: Readonly<Record<string, string | number | boolean>>;
  readonly published?: Published;
}

/** A study file's share of a study. */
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
  /** The engine that the study asks for. */
  readonly engine: EngineName | 'auto';
  readonly sections: readonly Section[];
  readonly jobs: readonly Job[];
}

/** The file in a study's folder that holds its {@link Manifest}. */
export const MANIFEST = 'study.json';

/** The folder of run `id` within a study's folder. */
export function runFolder(study: string, id: string): string {
  return join(study, 'runs', id);
}

/** Example number `row` of images [examples, height, width, channels] with pixels on [0, 1]. */
export function pictureOf(
  { data, shape }: { data: Float32Array; shape: readonly number[] },
  row: number,
): Picture {
  const size = data.length / shape[0];
  const bytes = Uint8ClampedArray.from(data.subarray(row * size, (row + 1) * size), (value) => 255 * value);
  return { shape: shape.slice(1), bytes: Buffer.from(bytes).toString('base64') };
}
