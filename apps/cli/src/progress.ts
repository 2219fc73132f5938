import { SingleBar } from 'cli-progress';
import { duration, printable } from './format.ts';

const STEPS = 1000;

/** A bar with the time left, on standard error. Without a terminal it prints a line every ten seconds. */
export class Progress {
  readonly #bar = new SingleBar({
    format: '{bar} {percentage}% | {left} | {label}',
    barsize: 24,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    linewrap: true,
  });
  /** The time and the share of the first update, from which the pace is measured. */
  #first?: { time: number; share: number };
  #lastLine = 0;

  /** Shows that the share `share` (0 to 1) of the work is done. */
  update(share: number, label: string): void {
    const time = performance.now() / 1000;
    if (!this.#first) this.#lastLine = time;
    this.#first ??= { time, share };
    const pace = (time - this.#first.time) / (share - this.#first.share);
    const payload = {
      label: printable(label),
      left: share > this.#first.share ? `${duration(pace * (1 - share))} left` : 'starting',
    };
    if (process.stderr.isTTY) {
      if (this.#bar.isActive) this.#bar.update(share * STEPS, payload);
      else this.#bar.start(STEPS, share * STEPS, payload);
    } else if (time - this.#lastLine >= 10) {
      this.#lastLine = time;
      console.error(`${Math.floor(100 * share)}% | ${payload.left} | ${payload.label}`);
    }
  }

  /** Clears the bar's line for other text, until the next update. */
  hide(): void {
    this.#bar.stop();
  }

  /** Removes the bar. A later update starts a new one. */
  stop(): void {
    this.#bar.stop();
    this.#first = undefined;
  }
}

/** The one bar of this process. */
export const progress: Progress = new Progress();
