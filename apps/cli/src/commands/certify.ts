import { certifyRun, certifySchema } from '@polynet/experiments';
import { measureOptions } from '../context.ts';
import { type EngineFlags, readFlags } from '../flags.ts';
import { brief, percent, table } from '../format.ts';
import { printResult } from '../output.ts';
import { atLargestEpsilon } from './attack.ts';

/** `polynet certify`. */
export async function certifyCommand(folder: string, flags: EngineFlags): Promise<void> {
  const settings = readFlags(certifySchema, flags);
  const { examples, cleanAccuracy, points } = await certifyRun(
    folder,
    settings,
    await measureOptions(flags, 'certifying'),
  );
  const rows = points.map(({ epsilon, certifiedAccuracy, intervalAccuracy }) => [
    brief(epsilon),
    examples,
    ...[cleanAccuracy, certifiedAccuracy, intervalAccuracy].map(percent),
  ]);
  printResult(flags, { cleanAccuracy, ...atLargestEpsilon(points), examples, points }, () =>
    table(rows, ['ε', 'Examples', 'Clean', 'Certified', 'By intervals alone']),
  );
}
