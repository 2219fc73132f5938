/** What every `onProgress` callback receives. Each kind of work adds fields of its own, such as the epoch. */
export interface Progress {
  /** The fraction of the work that is done, from 0 to 1. */
  readonly share: number;
}

/** A callback that follows long work. */
export type OnProgress<Report extends Progress = Progress> = (progress: Report) => void;
