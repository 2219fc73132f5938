import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import type { LoadOptions } from '@polynet/datasets';
import { type EngineName, type EngineOptions, missingEnvironment } from '@polynet/engine/manage';
import type { Job } from './manifest.ts';

/** What a worker is to do. */
export interface WorkOrder extends EngineOptions {
  readonly job: Job;
  /** The run's folder. */
  readonly folder: string;
  readonly engine: EngineName;
  readonly data?: LoadOptions;
}

/** How a worker ended. `busy` means that another process holds the run. */
export interface Outcome {
  readonly outcome: 'done' | 'busy' | 'crashed' | 'interrupted';
  readonly problem?: string;
}

/** What a worker sends: the share of its training that is done, or its outcome. */
export type WorkerMessage = { readonly share: number } | Outcome;

/** Does one job in a process of its own, so that a crash or a leak ends with it. */
export async function runInChild(
  order: WorkOrder,
  onShare: (share: number) => void,
  signal?: AbortSignal,
): Promise<Outcome> {
  const child = fork(createRequire(import.meta.url).resolve('#worker'), {
    env: { ...process.env, ...missingEnvironment(order.engine) },
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let reported: Outcome | undefined;
  let log = '';
  const stop = (): void => void child.kill();
  signal?.addEventListener('abort', stop);
  child.stderr?.on('data', (chunk) => {
    log = `${log}${chunk}`.slice(-1000);
  });
  child.on('message', (message: WorkerMessage) => {
    if ('share' in message) onShare(message.share);
    else reported = message;
  });
  // If the child dies before it can listen, its exit says so.
  child.send(order, () => {});
  const [code, killer] = await once(child, 'close');
  signal?.removeEventListener('abort', stop);
  if (reported) return reported;
  if (signal?.aborted || killer === 'SIGINT' || killer === 'SIGTERM') return { outcome: 'interrupted' };
  const hint = killer === 'SIGKILL' ? ', perhaps for lack of memory' : '';
  return {
    outcome: 'crashed',
    problem: `its process ended with ${killer ?? `code ${code}`}${hint}. ${log}`.trim(),
  };
}
