import { compressRun } from '@polynet/experiments';
import { compressSchema } from '@polynet/experiments/settings';
import { measureOptions } from '../context.ts';
import { readFlags, type WriteFlags } from '../flags.ts';
import { percent, table } from '../format.ts';
import { printResult } from '../output.ts';
import { mainScore } from '../scores.ts';

/** `polynet compress`. */
export async function compressCommand(folder: string, flags: WriteFlags & { out: string }): Promise<void> {
  const settings = readFlags(compressSchema, flags);
  const { out, overwrite } = flags;
  const { before, after } = await compressRun(folder, out, settings, {
    ...(await measureOptions(flags, 'compressing')),
    overwrite,
  });
  const result = {
    status: after.status,
    rank: after.settings.rank,
    energy: after.compressed?.energy,
    parameters: after.parameters,
    ...after.metrics,
    before: { parameters: before.parameters, ...before.metrics },
    run: out,
  };
  const rows = [before, after].map(({ settings: { rank = 'full' }, parameters, metrics }, i) => [
    ...[[folder, out][i], rank, parameters.toLocaleString('en')],
    ...[percent([1, result.energy][i]), mainScore(metrics).value],
  ]);
  await printResult(flags, result, () =>
    table(rows, ['Run', 'Rank', 'Parameters', 'Least energy kept', mainScore(after.metrics).name]),
  );
}
