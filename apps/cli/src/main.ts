import { messageOf, PolynetError } from '@polynet/core/errors';
import { CommanderError } from 'commander';
import { aboutFlag } from './flags.ts';
import { createProgram } from './program.ts';

/** Shows a fault of the user's or the system's as one line, and a fault of ours with its stack. */
async function report(error: unknown): Promise<void> {
  const { tell } = await import('./output.ts');
  const expected = error instanceof PolynetError || (error instanceof Error && 'syscall' in error);
  tell(`error: ${expected || !(error instanceof Error) ? messageOf(error) : error.stack}`);
}

try {
  await createProgram().parseAsync();
} catch (thrown) {
  const error = aboutFlag(thrown);
  // Commander has printed its own message.
  process.exitCode = error instanceof CommanderError ? error.exitCode : 1;
  if (!(error instanceof CommanderError)) await report(error);
  if (process.exitCode !== 0 && process.argv.includes('--json')) {
    console.log(JSON.stringify({ status: 'error', message: messageOf(error) }));
  }
}
