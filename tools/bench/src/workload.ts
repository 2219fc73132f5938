import type { Engine } from '@polynet/core';
import type { Cli } from './cli.ts';

/** How the peers are written in the table. */
export const PEER_TITLES = {
  pytorch: 'PyTorch',
  jax: 'JAX',
  tensorly: 'TensorLy',
  numpy: 'NumPy',
  pandas: 'pandas',
  sklearn: 'scikit-learn',
} as const;

/** A library that people would use in place of PolyNet. */
export type Peer = keyof typeof PEER_TITLES;

/** The width of the floats that a workload computes in. */
export type Precision = 'float32' | 'float64';

/** Work to repeat, and how many units of the workload it is. */
export interface Prepared {
  work(): unknown;
  readonly units: number;
}

/** How work is repeated. The library and the peers follow the same one. */
export interface Pace {
  /** Calls that are not timed. */
  readonly warmUps: number;
  /** The calls after those go on for this long. */
  readonly seconds: number;
}

/** Two warm-ups, since the runtime lays out its memory anew on the second call. */
export const USUAL_PACE: Pace = { warmUps: 2, seconds: 2 };

/** A whole command. */
export interface CommandTiming {
  /** Milliseconds from the start of its process to its end. */
  readonly wall: number;
  /** The units of work that it did. */
  readonly units: number;
  /** The peak of its own process, in bytes. */
  readonly memory: number;
}

/** One unit of work, and each way in which it can be done. */
export interface Workload {
  /** `peers/with_NAME/KIND.py` is given `settings`. Ratios are quoted against the fastest of `names`. */
  readonly peers?: { readonly names: readonly Peer[]; readonly kind: string; readonly settings: object };
  /** The operations in the matrix products and convolutions that one unit needs. */
  readonly flops?: { readonly count: number; readonly precision: Precision };
  readonly pace?: Pace;
  /** Writes files that every side reads, into the folder that `POLYNET_BENCH_FILES` names. */
  setUp?(): Promise<void>;
  library?(engine: Engine): Prepared | Promise<Prepared>;
  /** `folder` is empty, and is removed afterwards. */
  command?(cli: Cli, folder: string): Promise<CommandTiming>;
}

/** Workloads by name. */
export type Workloads = Readonly<Record<string, Workload>>;
