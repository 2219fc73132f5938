import { certifyRun } from '@polynet/experiments';
import { certifySchema } from '@polynet/experiments/settings';
import { measureOptions } from '../context.ts';
import { amount, atLargestEpsilon, figuresTable } from '../figures.ts';
import { type EngineFlags, readFlags } from '../flags.ts';
import { brief, percent } from '../format.ts';
import { printResult, tell } from '../output.ts';

/** `polynet certify`. */
export async function certifyCommand(folder: string, flags: EngineFlags): Promise<void> {
  const settings = readFlags(certifySchema, flags);
  const found = await certifyRun(folder, settings, await measureOptions(flags, 'certifying'));
  for (const note of found.notes) tell(note);
  await printResult(flags, { ...atLargestEpsilon(found.points), ...found }, () =>
    figuresTable(found, ({ epsilon }) => ({ ε: brief(epsilon) }), [
      ['Certified', 'certifiedAccuracy', percent],
      ['By intervals alone', 'intervalAccuracy', percent],
      ['RMSE\nat most', 'certifiedRmse', amount],
      ['Largest movement\nat most', 'certifiedLargestMovement', amount],
      ['Mean movement\nat most', 'certifiedMovement', amount],
      ['By intervals\nalone', 'intervalMovement', amount],
    ]),
  );
}
