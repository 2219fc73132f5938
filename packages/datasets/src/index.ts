export { type BatchOptions, batched, inMemory } from './batches.ts';
export {
  channelStatistics,
  type Dataset,
  type Examples,
  fingerprint,
  head,
  type ImageFiles,
  type InputForm,
  type PixelRange,
  type Preparation,
  type Scaling,
  type Split,
  sample,
  select,
  shapeOf,
  splitValidation,
} from './dataset.ts';
export type { DownloadProgress } from './download.ts';
export { encodeNpy, readNpy, type TypedArray } from './formats/npy.ts';
export { encodeNpz } from './formats/npz.ts';
export type { View } from './images.ts';
export { type LoadOptions, loadDataset } from './load.ts';
export { DATASET_NAMES, type DatasetName, datasetNamed, type MemoryDatasetName } from './names.ts';
export { loadExamples, loadInputs, type OwnOptions, type PreparedInputs } from './own/load.ts';
export { isPicture } from './own/prepare.ts';
export type { ReadOptions, TableOptions } from './own/raw.ts';
