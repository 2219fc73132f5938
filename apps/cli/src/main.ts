import { messageOf, PolynetError } from '@polynet/core/errors';
import { CommanderError } from 'commander';
import { createHelp } from './outline.ts';

/** Shows a fault of the user's or the system's as one line, and a fault of ours with its stack. */
async function report(error: unknown): Promise<void> {
  const { tell } = await import('./output.ts');
  const expected = error instanceof PolynetError || (error instanceof Error && 'syscall' in error);
  tell(`error: ${expected || !(error instanceof Error) ? messageOf(error) : error.stack}`);
}

try {
  // Loading the schemas of the flags takes longer than all the rest of an answer that does no work.
  const words = process.argv.slice(2);
  const isHelp =
    words.every((word) => word.startsWith('-')) ||
    (words.length === 2 && ['--help', '-h'].includes(words[1]));
  const program = isHelp ? createHelp() : await (await import('./program.ts')).programFor(process.argv);
  await program.parseAsync();
} catch (thrown) {
  const error = thrown instanceof CommanderError ? thrown : (await import('./flags.ts')).aboutFlag(thrown);
  // Commander has printed its own message.
  process.exitCode = error instanceof CommanderError ? error.exitCode : 1;
  if (!(error instanceof CommanderError)) await report(error);
  if (process.exitCode !== 0 && process.argv.includes('--json') && process.stdout.writable) {
    console.log(JSON.stringify({ status: 'error', message: messageOf(error) }));
  }
}
