import { evaluateRun, type RegressionRunEvaluation, type RunEvaluation } from '@polynet/experiments';
import { evaluateSchema } from '@polynet/experiments/settings';
import { readRecord } from '@polynet/store';
import { measureOptions } from '../context.ts';
import { type EngineFlags, readFlags } from '../flags.ts';
import { printResult, tell } from '../output.ts';
import { type Beside, scoreTable } from '../scores.ts';
import { printerOf } from '../tasks.ts';

/** `polynet evaluate`. */
export async function evaluateCommand(folder: string, flags: EngineFlags): Promise<void> {
  const settings = readFlags(evaluateSchema, flags);
  const found = await evaluateRun<RunEvaluation | RegressionRunEvaluation>(
    folder,
    settings,
    await measureOptions(flags, 'scoring'),
  );
  const { examples, overflowed, notes } = found;
  for (const note of notes) tell(note);
  if (overflowed > 0)
    tell(`The outputs overflowed on ${overflowed} of the ${examples} examples, which count as wrong.`);
  const { breakdown } = printerOf((await readRecord(folder)).data);
  await printResult(flags, found, () => [breakdown(found) ?? [], scoreTable(found, found as Beside)].flat());
}
