import { pipeline } from 'node:stream/promises';
import { stringifyChunked } from '@discoveryjs/json-ext';
import { messageOf, PolynetError } from '@polynet/core/errors';
import type { OutputFlags } from './flags.ts';
import { printable } from './format.ts';
import { progress } from './progress.ts';

function* piecesOf(
  { json }: OutputFlags,
  value: object,
  text: () => string | Iterable<string>,
): Generator<string> {
  if (json) {
    yield* stringifyChunked(value, null, 2);
    yield '\n';
    return;
  }
  const lines = text();
  for (const line of typeof lines === 'string' ? [lines] : lines) yield `${printable(line)}\n`;
}

/**
 * Prints a command's result on standard output: `value` as JSON under `--json`, and else `text`, whole or as lines.
 * It is written piece by piece, so it may be longer than a string can be.
 */
export async function printResult(
  flags: OutputFlags,
  value: object,
  text: () => string | Iterable<string>,
): Promise<void> {
  progress.stop();
  await pipeline(piecesOf(flags, value, text), process.stdout).catch((error: NodeJS.ErrnoException) => {
    // A reader such as `head` has all that it wants.
    if (error.code === 'EPIPE') return;
    throw error.syscall
      ? new PolynetError(`The result could not be written to standard output: ${messageOf(error)}`)
      : error;
  });
}

/** Tells the user something on standard error, where it does not mix with results. */
export function tell(text: string): void {
  progress.hide();
  console.error(printable(text));
}
