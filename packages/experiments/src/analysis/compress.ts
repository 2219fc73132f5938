import { existsSync, realpathSync } from 'node:fs';
import { ensure, weightsOf } from '@polynet/core';
import { buildModel, compressModel, countParameters } from '@polynet/poly-layers';
import { type Evaluation, evaluate } from '@polynet/training';
import { prepareData } from '../run/data.ts';
import { ensureVacant, scoredFields, versions } from '../run/execute.ts';
import { type MeasureOptions, withRun } from '../run/load.ts';
import { digest } from '../run/resolve.ts';
import { type CompressSettings, compressSchema } from '../schema/analysis.ts';
import { parseWith } from '../schema/values.ts';
import { withLock } from '../store/lock.ts';
import { type RunRecord, writeRun } from '../store/record.ts';

/** Stores in `out` a copy of the run in `folder` with matrices of a lower rank, scored anew. It returns both records. */
export function compressRun(
  folder: string,
  out: string,
  settings: CompressSettings,
  options: MeasureOptions & { readonly overwrite?: boolean } = {},
): Promise<{ before: RunRecord; after: RunRecord }> {
  const target = parseWith(compressSchema, settings);
  return withRun(folder, options, async ({ model, record, dataset, engine }) => {
    ensure(
      !existsSync(out) || realpathSync(out) !== realpathSync(folder),
      'Compression loses information, so it needs a folder of its own',
    );
    if (!options.overwrite) await ensureVacant(out);
    const { config, weights, energy } = await compressModel(record.model, await weightsOf(model), {
      ...target,
      engine,
    });
    const { scored, validation } = prepareData(record.settings, dataset);
    const scores: Record<string, Evaluation> = {};
    const smaller = buildModel(config, weights);
    try {
      for (const [name, data] of Object.entries({ ...scored, ...(validation && { validation }) }))
        scores[name] = await evaluate(smaller, data, { engine });
    } finally {
      smaller.dispose();
    }
    const compressed: RunRecord = {
      ...record,
      ...scoredFields(scores),
      id: digest([record.id, config.rank]),
      settings: { ...record.settings, rank: config.rank },
      model: config,
      parameters: countParameters(config),
      compressed: { from: record.id, energy },
      engine: { name: engine.name, device: engine.device },
      versions: versions(),
    };
    const after = await withLock(out, async () => {
      if (!options.overwrite) await ensureVacant(out);
      return writeRun(out, compressed, weights);
    });
    return { before: record, after };
  });
}
