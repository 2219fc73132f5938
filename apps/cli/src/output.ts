import type { OutputFlags } from './flags.ts';
import { printable } from './format.ts';
import { progress } from './progress.ts';

/** Prints a command's result on standard output: `value` as JSON under `--json`, and `text` otherwise. */
export function printResult({ json }: OutputFlags, value: object, text: () => string): void {
  progress.stop();
  console.log(json ? JSON.stringify(value, null, 2) : printable(text()));
}

/** Tells the user something on standard error, where it does not mix with results. */
export function tell(text: string): void {
  progress.hide();
  console.error(printable(text));
}
