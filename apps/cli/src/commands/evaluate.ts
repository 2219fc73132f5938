import { evaluateRun } from '@polynet/experiments';
import { evaluateSchema } from '@polynet/experiments/settings';
import { measureOptions } from '../context.ts';
import { type EngineFlags, readFlags } from '../flags.ts';
import { percent, table } from '../format.ts';
import { printResult, tell } from '../output.ts';

/** `polynet evaluate`. */
export async function evaluateCommand(folder: string, flags: EngineFlags): Promise<void> {
  const settings = readFlags(evaluateSchema, flags);
  const found = await evaluateRun(folder, settings, await measureOptions(flags, 'scoring'));
  const { accuracy, examples, classes, confusion, overflowed, overflowedByClass, notes } = found;
  for (const note of notes) tell(note);
  if (overflowed > 0)
    tell(`The outputs overflowed on ${overflowed} of the ${examples} examples, which count as wrong.`);
  const rows = confusion.map((answers, i) => {
    const count = answers.reduce((sum, each) => sum + each, overflowedByClass[i]);
    return [classes[i], count, percent(count > 0 ? answers[i] / count : undefined)];
  });
  await printResult(flags, { testAccuracy: accuracy, ...found }, () =>
    table([...rows, ['All', examples, percent(accuracy)]], ['Class', 'Examples', 'Accuracy']),
  );
}
