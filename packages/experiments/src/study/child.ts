import { createRequire } from 'node:module';
import type { LoadOptions } from '@polynet/datasets';
import { type EngineName, type EngineOptions, missingEnvironment } from '@polynet/engine/manage';
import type { Job } from '@polynet/store';
import { execaNode, type Subprocess } from 'execa';

/** What a worker is to do. */
export interface WorkOrder extends EngineOptions {
  readonly job: Job;
  /** The run's folder. */
  readonly folder: string;
  readonly engine: EngineName;
  readonly data?: LoadOptions;
  /** The paths of the plug-ins that the user named. */
  readonly plugins?: readonly string[];
}

/** How a worker ended. `busy` means that another process holds the run. */
export interface Outcome {
  readonly outcome: 'done' | 'busy' | 'crashed' | 'interrupted';
  readonly problem?: string;
}

/** What a worker sends: the share of its training that is done, or its outcome with its resident memory in bytes. */
export type WorkerMessage = { readonly share: number } | (Outcome & { readonly memory: number });

/** A worker that holds more bytes than this after a job is replaced, so that the next job has them. */
const MOST_IDLE_BYTES = 2 ** 30;

/**
 * Child processes that do one job at a time, so that a crash ends only its own job. One that has done a job well
 * takes the next, since starting takes longer than many a run.
 */
export class Workers {
  readonly #idle = new Set<Subprocess>();
  #closed = false;

  #take(engine: EngineName): Subprocess {
    const [idle] = this.#idle;
    if (this.#idle.delete(idle)) return idle;
    const child = execaNode(createRequire(import.meta.url).resolve('#worker'), {
      env: missingEnvironment(engine),
      nodeOptions: [],
      stdio: ['ignore', 'ignore', 'pipe'],
      serialization: 'json',
      // A worker ends by itself when its study does.
      ...{ buffer: false, reject: false, cleanup: false },
    });
    child.once('exit', () => this.#idle.delete(child));
    return child;
  }

  /** Does one job. All orders must name the same engine. */
  async run(order: WorkOrder, onShare: (share: number) => void, signal?: AbortSignal): Promise<Outcome> {
    const child = this.#take(order.engine);
    const stop = (): void => void child.kill();
    let log = '';
    signal?.addEventListener('abort', stop);
    child.stderr?.on('data', (chunk) => {
      log = `${log}${chunk}`.slice(-1000);
    });
    try {
      return await new Promise<Outcome>((resolve, reject) => {
        child.on('error', reject);
        child.on('close', (code, killer) =>
          resolve(signal?.aborted ? { outcome: 'interrupted' } : outcomeOf(code, killer, log)),
        );
        child.on('message', (message: WorkerMessage) => {
          if ('share' in message) return onShare(message.share);
          if (!this.#closed && message.outcome !== 'crashed' && message.memory < MOST_IDLE_BYTES)
            this.#idle.add(child);
          else stop();
          resolve(message);
        });
        // If the child dies before it can listen, its exit says so.
        child.send(order, () => {});
      });
    } finally {
      signal?.removeEventListener('abort', stop);
      child.stderr?.removeAllListeners('data');
      child.removeAllListeners('message').removeAllListeners('close').removeAllListeners('error');
    }
  }

  /** Ends each worker, at once or after the job that it has. */
  close(): void {
    this.#closed = true;
    for (const child of this.#idle) child.kill();
  }
}

/** What it means that a worker's process ended during a job. */
function outcomeOf(code: number | null, killer: NodeJS.Signals | null, log: string): Outcome {
  if (killer === 'SIGINT' || killer === 'SIGTERM') return { outcome: 'interrupted' };
  const hint = killer === 'SIGKILL' ? ', perhaps for lack of memory' : '';
  return {
    outcome: 'crashed',
    problem: `its process ended with ${killer ?? `code ${code}`}${hint}. ${log}`.trim(),
  };
}
