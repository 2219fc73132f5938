import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '@polynet/core/errors';
import type { EngineName } from '@polynet/engine/manage';
import type { Cli } from './cli.ts';
import { runNode, runPeer } from './processes.ts';
import { median } from './statistics.ts';
import { type Peer, USUAL_PACE, type Workload } from './workload.ts';
import { WORKLOADS } from './workloads.ts';

/** One side's time for a workload. */
export interface Timing {
  /** Milliseconds for one unit of work. */
  readonly ms: number;
  /** The peak of its process, in bytes. */
  readonly memory: number;
  /** Of a command: the units of work that it did. */
  readonly units?: number;
  /** Of a peer: milliseconds from the start of its process until its model is built, unless `ms` holds them. */
  readonly startup?: number;
}

/** One way of doing a workload. */
export type Side = 'library' | 'command' | Peer;

/** The medians of the sides that were timed. */
export type Timings = Partial<Record<Side, Timing>>;

/** What to time, and how often. */
export interface Plan {
  readonly engine: EngineName;
  readonly rounds: number;
  readonly withPeers: boolean;
  /** Without it, no command is timed. */
  readonly cli?: Cli;
}

type Timer = () => Promise<Timing | undefined>;

async function timeLibrary(name: string, engine: EngineName): Promise<Timing> {
  const { stdout, memory } = await runNode('./library.js', [name, engine], engine);
  return { ms: JSON.parse(stdout).ms, memory };
}

async function timeCommand(command: Required<Workload>['command'], cli: Cli): Promise<Timing> {
  const folder = await mkdtemp(join(cli.shared, 'command-'));
  try {
    const { wall, units, memory } = await command(cli, folder);
    return { ms: wall / units, units, memory };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Gives nothing if the peer is not installed. */
async function timePeer({ peers, pace = USUAL_PACE }: Workload, peer: Peer): Promise<Timing | undefined> {
  const printed = await runPeer({ peer, kind: peers?.kind, settings: peers?.settings, ...pace });
  return printed ? JSON.parse(printed) : undefined;
}

function timersOf(name: string, { engine, withPeers, cli }: Plan): Map<Side, Timer> {
  const workload = WORKLOADS[name];
  const { library, command, peers } = workload;
  const timers = new Map<Side, Timer>();
  if (library) timers.set('library', () => timeLibrary(name, engine));
  if (command && cli) timers.set('command', () => timeCommand(command, cli));
  if (peers && withPeers) for (const peer of peers.names) timers.set(peer, () => timePeer(workload, peer));
  return timers;
}

function middleOf(timings: readonly Timing[]): Timing {
  const middle = (key: keyof Timing): number => median(timings.map((each) => each[key] ?? Number.NaN));
  const keys = Object.keys(timings[0]) as (keyof Timing)[];
  return { ...timings[0], ...Object.fromEntries(keys.map((key) => [key, middle(key)])) };
}

/**
 * Times each side of a workload. They take turns, since the speed of a shared machine drifts. A side that fails is
 * reported and sets the exit code, but does not cost the rest of a long run.
 */
export async function measure(name: string, plan: Plan): Promise<Timings> {
  await WORKLOADS[name].setUp?.();
  const found = new Map<Side, Timing[]>();
  for (let round = 1; round <= plan.rounds; round++) {
    console.error(`${name}, round ${round} of ${plan.rounds}`);
    for (const [side, time] of timersOf(name, plan)) {
      try {
        const timing = await time();
        if (timing) found.set(side, [...(found.get(side) ?? []), timing]);
      } catch (error) {
        console.error(`${name} failed on the side "${side}": ${messageOf(error)}`);
        process.exitCode = 1;
      }
    }
  }
  return Object.fromEntries([...found].map(([side, timings]) => [side, middleOf(timings)]));
}
