export { type BatchOptions, batched, inMemory } from './batches.ts';
export {
  type AnySplit,
  channelStatistics,
  type Dataset,
  type Examples,
  fingerprint,
  head,
  type ImageFiles,
  type InputForm,
  identityOf,
  isTargets,
  type Labels,
  outputsOf,
  type PixelRange,
  type Preparation,
  type Scaling,
  type Split,
  sample,
  select,
  shapeOf,
  type Targets,
} from './dataset.ts';
export type { DownloadProgress } from './download.ts';
export {
  type CategoryFeature,
  columnValue,
  describeInputs,
  type Feature,
  inputCount,
  isPlain,
  type ModelInput,
  type NumberFeature,
  type NumberInput,
} from './features/inputs.ts';
export { levelSpellings } from './features/levels.ts';
export { outsideRange } from './features/range.ts';
export { type Cell, numberRows, prepareRows, type TableRow } from './features/rows.ts';
export { TAIL_MARGIN } from './features/tails.ts';
export { holdsResults } from './folders.ts';
export { encodeNpy, readNpy, type TypedArray } from './formats/npy.ts';
export { encodeNpz } from './formats/npz.ts';
export type { View } from './images.ts';
export { datasetFiles, type LoadOptions, loadDataset, openDataset } from './load.ts';
export { DATASET_NAMES, type DatasetName, datasetNamed, type MemoryDatasetName } from './names.ts';
export type { Continuing } from './own/continuing.ts';
export { inputFiles, loadExamples, loadInputs, type PreparedInputs } from './own/later.ts';
export type { OpenDataset, OwnOptions } from './own/load.ts';
export { isPicture } from './own/prepare.ts';
export type { ReadOptions, TableOptions, TaskOptions } from './own/raw.ts';
export { countRepeats } from './repeats.ts';
export { foldRows, splitValidation } from './splits.ts';
