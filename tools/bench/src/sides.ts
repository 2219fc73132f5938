// One timing of one side of a workload. Each is a process of its own, so that peak memory is its own too.
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { sizeOf } from '@polynet/core/arrays';
import { Random } from '@polynet/core/random';
import { encodeNpy } from '@polynet/datasets';
import { type EngineName, missingEnvironment } from '@polynet/engine/manage';
import { BATCH, PGD, WORKLOADS } from './workloads.ts';

/** The time of one unit of work, and the peak memory of its process in bytes. */
export interface Timing {
  readonly ms: number;
  readonly memory: number;
}

/** The Python that has the peers. */
export const PYTHON: string =
  process.env.POLYNET_PEERS ?? join(homedir(), '.cache', 'polynet-peers', 'bin', 'python');

/** The peers of each kind of workload. The first is the one that ratios are quoted against. */
export const PEERS = {
  train: ['pytorch', 'jax'],
  conv: ['pytorch'],
  predict: ['pytorch'],
  pgd: ['pytorch'],
  cp: ['tensorly'],
  spectrum: ['numpy'],
} as const;

const run = promisify(execFile);

function pathOf(relative: string): string {
  return fileURLToPath(new URL(relative, import.meta.url));
}

async function node(
  engine: EngineName,
  args: string[],
): Promise<{ stdout: string; wall: number; memory: number }> {
  const started = performance.now();
  const env = { ...process.env, ...missingEnvironment(engine) };
  const { stdout, stderr } = await run(
    process.execPath,
    ['--import', import.meta.resolve('./peak-memory.js'), ...args],
    { env },
  );
  return {
    stdout,
    wall: performance.now() - started,
    memory: Number(/peak memory: (\d+)/.exec(stderr)?.[1]),
  };
}

/** The steady time through the libraries. */
export async function timeLibrary(name: string, engine: EngineName): Promise<Timing> {
  const { stdout, memory } = await node(engine, [pathOf('./library.js'), name, engine]);
  return { ms: JSON.parse(stdout).ms, memory };
}

function flags(values: Record<string, string | number | undefined>): string[] {
  return Object.entries(values).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, String(value)],
  );
}

/** The time of a whole command, from the start of its process to its end, for each unit of work; nothing if it has none. */
export async function timeCommand(name: string, engine: EngineName): Promise<Timing | undefined> {
  const workload = WORKLOADS[name];
  if (workload.kind === 'spectrum') return undefined;
  const folder = await mkdtemp(join(tmpdir(), 'polynet-bench-'));
  const polynet = (...args: string[]): ReturnType<typeof node> =>
    node(engine, [
      pathOf('../node_modules/@polynet/cli/bin/polynet.js'),
      ...args,
      ...flags({ engine }),
      '--json',
    ]);
  try {
    if (workload.kind === 'cp') {
      const { shape, rank } = workload;
      const file = join(folder, 'tensor.npy');
      await writeFile(
        file,
        encodeNpy({ data: new Random(0).fillUniform(new Float64Array(sizeOf(shape))), shape }),
      );
      const { wall, memory } = await polynet(
        'decompose',
        file,
        '--no-line-search',
        ...flags({ out: folder, rank, 'max-sweeps': 20, tolerance: 0, init: 'random' }),
      );
      return { ms: wall, memory };
    }
    if (!('examples' in workload)) {
      const { kind, ...network } = workload;
      await polynet(
        'train',
        ...flags({
          ...network,
          out: folder,
          recipe: 'thesis',
          epochs: 1,
          'learning-rate': 0.01,
          'train-limit': 2560,
          'test-limit': 64,
        }),
      );
      const { stepSize, ...threat } = PGD;
      const { stdout, wall, memory } = await (kind === 'predict'
        ? polynet('evaluate', folder, ...flags({ 'test-limit': 10_000 }))
        : polynet('attack', folder, ...flags({ ...threat, 'step-size': stepSize, 'test-limit': 4000 })));
      // Only the examples that are classified correctly are attacked.
      const { examples, cleanAccuracy = 1 } = JSON.parse(stdout);
      return { ms: wall / ((examples * cleanAccuracy) / BATCH[kind]), memory };
    }
    const { kind, examples, ...own } = workload;
    const settings = {
      recipe: kind === 'conv' ? 'cvpr-2023' : 'thesis',
      dataset: 'cifar-10',
      epochs: 1,
      ...own,
    };
    const { wall, memory } = await polynet(
      'train',
      ...flags({ ...settings, out: folder, 'train-limit': examples, 'test-limit': 64 }),
    );
    return { ms: wall / (settings.epochs * Math.ceil(examples / BATCH[kind])), memory };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The steady time of a peer; nothing if it is not installed. */
export async function timePeer(name: string, peer: string): Promise<Timing | undefined> {
  // These two pin OpenBLAS to older kernels, which would slow a peer.
  const { OPENBLAS_CORETYPE: _core, OPENBLAS_L2_SIZE: _cache, ...env } = process.env;
  const { stdout } = await run(PYTHON, [pathOf('../peers/peers.py'), name], { env: { ...env, PEER: peer } });
  return stdout ? JSON.parse(stdout) : undefined;
}
