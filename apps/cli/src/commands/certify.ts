import { certifyRun } from '@polynet/experiments';
import { certifySchema } from '@polynet/experiments/settings';
import { measureOptions } from '../context.ts';
import { type EngineFlags, readFlags } from '../flags.ts';
import { brief, percent, table } from '../format.ts';
import { printResult, tell } from '../output.ts';
import { atLargestEpsilon } from './attack.ts';

/** `polynet certify`. */
export async function certifyCommand(folder: string, flags: EngineFlags): Promise<void> {
  const settings = readFlags(certifySchema, flags);
  const { examples, cleanAccuracy, points, notes } = await certifyRun(
    folder,
    settings,
    await measureOptions(flags, 'certifying'),
  );
  for (const note of notes) tell(note);
  const rows = points.map(({ epsilon, certifiedAccuracy, intervalAccuracy }) => [
    brief(epsilon),
    examples,
    ...[cleanAccuracy, certifiedAccuracy, intervalAccuracy].map(percent),
  ]);
  await printResult(flags, { cleanAccuracy, ...atLargestEpsilon(points), examples, notes, points }, () =>
    table(rows, ['ε', 'Examples', 'Clean', 'Certified', 'By intervals alone']),
  );
}
