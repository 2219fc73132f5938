// A run may train many models: candidates, folds and its own. Its checkpoint keeps what each of them found.
import { damageOf, findCheckpoint, type RunPlan, writeCheckpoint } from '@polynet/store';
import type { Checkpoint } from '@polynet/training';

/** What a run has finished, so that an interrupted one does not do it again. */
export interface Journal {
  /** Where the run's own training had come to. */
  readonly resume?: Checkpoint<never>;
  /** Whether the run began before runs were calibrated. It then ends with the outputs that it would have had. */
  readonly uncalibrated: boolean;
  /** The result of `work`, as JSON keeps it. `name` must be the same each time that the run is taken up. */
  once<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
  /** Stores an epoch of the run's own training. */
  save(checkpoint: Checkpoint<never>): Promise<void>;
}

/** The journal of `plan` in `folder`. */
export async function openJournal(folder: string, { id, settings, data }: RunPlan): Promise<Journal> {
  // A damaged checkpoint saves no work, so the run starts again.
  const found = await findCheckpoint(folder).catch((error: unknown) => void damageOf(error));
  const stored = found?.id === id ? found : undefined;
  // The first release stored no settings in a checkpoint.
  let done = stored && !stored.settings ? { uncalibrated: true } : stored?.done;
  const save = (checkpoint: Checkpoint<never>): Promise<void> =>
    writeCheckpoint(folder, { id, settings, data: data.hash, done }, checkpoint);
  return {
    uncalibrated: Boolean(done?.uncalibrated),
    resume: stored?.history.length ? stored : undefined,
    async once<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
      if (done?.[name] === undefined) {
        const result = JSON.parse(JSON.stringify(await work()));
        done = { ...done, [name]: result };
        await save({ history: [], state: {} });
      }
      return done[name] as Result;
    },
    save,
  };
}
