// Each timing is a process of its own, so that its start-up and peak memory are its own too.
import { execFile } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { type EngineName, missingEnvironment } from '@polynet/engine/manage';

/** The Python that has the peers. */
export const PYTHON: string =
  process.env.POLYNET_PEERS ?? join(homedir(), '.cache', 'polynet-peers', 'bin', 'python');

/** A Node process that has ended. */
export interface Finished {
  readonly stdout: string;
  /** Milliseconds from its start to its end. */
  readonly wall: number;
  /** Its peak, in bytes. */
  readonly memory: number;
}

const run = promisify(execFile);

function pathOf(relative: string): string {
  return fileURLToPath(new URL(relative, import.meta.url));
}

/** Runs `script`, a path from this folder, in the environment that `engine` needs. */
export async function runNode(
  script: string,
  args: readonly string[],
  engine: EngineName,
): Promise<Finished> {
  const env = { ...process.env, ...missingEnvironment(engine) };
  const started = performance.now();
  const { stdout, stderr } = await run(
    process.execPath,
    ['--import', import.meta.resolve('./peak-memory.js'), pathOf(script), ...args],
    { env },
  );
  return {
    stdout,
    wall: performance.now() - started,
    memory: Number(/peak memory: (\d+)/.exec(stderr)?.[1]),
  };
}

/** What `peers.py` prints for `order`. */
export async function runPeer(order: object): Promise<string> {
  // These two pin OpenBLAS to older kernels, which would slow a peer.
  const { OPENBLAS_CORETYPE: _core, OPENBLAS_L2_SIZE: _cache, ...env } = process.env;
  const args = [pathOf('../peers/peers.py'), JSON.stringify({ ...order, launched: Date.now() })];
  return (await run(PYTHON, args, { env })).stdout;
}
