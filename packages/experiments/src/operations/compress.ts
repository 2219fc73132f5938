import { weightsOf } from '@polynet/core';
import { buildModel, compressModel, countParameters } from '@polynet/poly-layers';
import { ensureNotInput, type RunRecord, withRunFolder, writeRun } from '@polynet/store';
import { prepareData } from '../run/data.ts';
import { provenanceOf } from '../run/execute.ts';
import { ensureVacant } from '../run/folder.ts';
import { digest } from '../run/identity.ts';
import { type MeasureOptions, withRun } from '../run/load.ts';
import { configIn } from '../run/model.ts';
import { scoreModel } from '../run/scores.ts';
import { type CompressSettings, compressSchema } from '../settings/operations.ts';
import { parseWith } from '../settings/values.ts';

/** Stores in `out` a copy of the run in `folder` with matrices of a lower rank, scored anew. It returns both records. */
export function compressRun(
  folder: string,
  out: string,
  settings: CompressSettings,
  options: MeasureOptions & { readonly overwrite?: boolean } = {},
): Promise<{ before: RunRecord; after: RunRecord }> {
  const target = parseWith(compressSchema, settings);
  return withRun(folder, options, async ({ model, record, dataset, engine }) => {
    ensureNotInput(out, [folder]);
    if (!options.overwrite) await ensureVacant(out);
    const { config, weights, energy } = await compressModel(
      configIn(record.model, 'Compression'),
      await weightsOf(model),
      {
        ...target,
        engine,
      },
    );
    const smaller = buildModel(config, weights);
    const compressed: RunRecord = {
      ...record,
      ...(await scoreModel(smaller, record, prepareData(record.settings, dataset), engine).finally(() =>
        smaller.dispose(),
      )),
      id: digest([record.id, config.rank]),
      // The new components are not the ones that dropout drew from.
      settings: { ...record.settings, rank: config.rank, basis: undefined, dropoutInEvaluation: undefined },
      model: config,
      crossValidation: undefined,
      parameters: countParameters(config),
      compressed: { from: record.id, energy },
      ...provenanceOf(engine),
    };
    const after = await withRunFolder(out, async () => {
      if (!options.overwrite) await ensureVacant(out);
      return writeRun(out, compressed, weights);
    });
    return { before: record, after };
  });
}
