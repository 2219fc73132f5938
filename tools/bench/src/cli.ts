import { join } from 'node:path';
import type { EngineName } from '@polynet/engine/manage';
import { type Finished, runNode } from './processes.ts';

/** The flags of a command, in camel case. Those that are undefined are left out. */
export type Flags = Readonly<Record<string, string | number | undefined>>;

function argumentsOf(flags: Flags): string[] {
  return Object.entries(flags).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`, String(value)],
  );
}

/** The `polynet` command, on one engine. */
export class Cli {
  /** A folder for what several timings share. */
  readonly shared: string;
  readonly #engine: EngineName;
  readonly #runs = new Map<string, string>();

  constructor(engine: EngineName, shared: string) {
    this.#engine = engine;
    this.shared = shared;
  }

  /** Runs `polynet` with exactly these arguments. */
  run(args: readonly string[]): Promise<Finished> {
    return runNode('../node_modules/@polynet/cli/bin/polynet.js', args, this.#engine);
  }

  /** Runs a command that takes an engine, and has it print JSON. */
  compute(args: readonly string[], flags: Flags): Promise<Finished> {
    return this.run([...args, ...argumentsOf({ ...flags, engine: this.#engine }), '--json']);
  }

  /** Trains into `out`, by default for one epoch of the thesis's recipe and with next to no scoring. */
  train(out: string, flags: Flags): Promise<Finished> {
    return this.compute(['train'], { recipe: 'thesis', epochs: 1, testLimit: 64, ...flags, out });
  }

  /** The folder of a briefly trained run, for other commands to use. It is trained only once. */
  async trained(flags: Flags): Promise<string> {
    const key = JSON.stringify(flags);
    const folder = this.#runs.get(key) ?? join(this.shared, `run-${this.#runs.size}`);
    if (!this.#runs.has(key)) await this.train(folder, { learningRate: 0.01, trainLimit: 2560, ...flags });
    this.#runs.set(key, folder);
    return folder;
  }
}
