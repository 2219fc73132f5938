import { decomposeFile } from '@polynet/experiments';
import { decomposeSchema } from '@polynet/experiments/settings';
import { openEngine } from '../context.ts';
import { readFlags, type WriteFlags } from '../flags.ts';
import { brief, table } from '../format.ts';
import { printResult } from '../output.ts';
import { progress } from '../progress.ts';

/** `polynet decompose`. */
export async function decomposeCommand(file: string, flags: WriteFlags): Promise<void> {
  const settings = readFlags(decomposeSchema, flags);
  const { out, overwrite } = flags;
  const { arrays, ...found } = await decomposeFile(file, settings, {
    engine: await openEngine({ engine: 'cpu', ...flags }),
    out,
    overwrite,
    onProgress: ({ sweep, maxSweeps, relativeError }) =>
      progress.update(sweep / maxSweeps, `sweep ${sweep}, error ${brief(relativeError)}`),
  });
  const rank = arrays.core?.shape ?? arrays.weights.shape[0];
  const weights = arrays.weights && [...arrays.weights.data];
  await printResult(flags, { ...found, rank, sweeps: found.errors.length, weights, out }, () =>
    table([
      ['Shape', found.shape.join(' × ')],
      ...(found.missing > 0 ? [['Missing values', found.missing]] : []),
      ['Rank', [rank].flat().join(' × ')],
      ['Relative error', brief(found.relativeError)],
      ['Converged', `${found.converged ? 'yes' : 'no'}, after ${found.errors.length} sweeps`],
      ...(out ? [['Factors', out]] : []),
    ]),
  );
}
