// Keeps what a command writes away from the files that it reads, and from those that its run depends on.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { ensure } from '@polynet/core/errors';
import { datasetFiles, datasetNamed, holdsResults, inputFiles, type LoadOptions } from '@polynet/datasets';
import { ensureNotInput, ensureWritable, type RunRecord } from '@polynet/store';
import { placeOf } from './dataset.ts';

/** What {@link ensureOutput} must know about a command. */
export interface OutputOptions {
  /** Whether an earlier output may be replaced. The default is false. */
  readonly overwrite?: boolean;
  /** The files and folders of examples that the command reads. The default is none. */
  readonly inputs?: readonly string[];
  /** The paths of the plug-ins that it loads. The default is none. */
  readonly plugins?: readonly string[];
  /** Where data sets are. The default is where the run found its own. */
  readonly data?: LoadOptions;
}

/** Throws unless a command on the run `record` may write the file `path`. It never may replace the run's data. */
export async function ensureOutput(
  path: string,
  record: RunRecord,
  options: OutputOptions = {},
): Promise<void> {
  const { overwrite, inputs = [], plugins = [], data } = options;
  // Listing a large data set takes time, and a new file replaces none of it.
  if (!existsSync(path)) return ensureWritable(path, { overwrite });
  const read = await Promise.all([
    datasetFiles(record.settings.dataset, { ...data, dataDir: placeOf(record, data) }),
    ...inputs.map(inputFiles),
  ]);
  const recorded = (record.plugins ?? []).map((plugin) => plugin.path);
  ensureWritable(path, { overwrite, inputs: [...read.flat(), ...plugins, ...recorded] });
}

/** Throws if a new image at `path` would count as an example of the folder `dataset`. */
export async function ensureNotExample(path: string, dataset: string): Promise<void> {
  if (datasetNamed(dataset) || !existsSync(dataset)) return;
  const inside = join(realpathSync(dataset), sep);
  let folder = dirname(resolve(path));
  while (!existsSync(folder)) folder = dirname(folder);
  const isNew = folder !== dirname(resolve(path));
  let isExample = isNew && join(realpathSync(folder), sep) === inside;
  for (folder = realpathSync(folder); folder.startsWith(inside); folder = dirname(folder)) {
    if (await holdsResults(folder)) return;
    isExample = true;
  }
  ensure(!isExample, `${path} would become an example of the data set ${dataset}. Choose another place.`);
}

/** Throws if a run in `folder` would hide files of `dataset`, since the folders of runs are not read as data. */
export async function ensureHoldsNoData(folder: string, dataset: string): Promise<void> {
  if (
    datasetNamed(dataset) ||
    !existsSync(folder) ||
    !statSync(dataset, { throwIfNoEntry: false })?.isDirectory()
  )
    return;
  const holders = new Set<string>();
  for (const file of await datasetFiles(dataset))
    for (let above = dirname(file); above.length > dataset.length; above = dirname(above)) holders.add(above);
  ensureNotInput(folder, holders);
}
