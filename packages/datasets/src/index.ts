export * from './batches.ts';
export * from './dataset.ts';
export type { DownloadProgress } from './download.ts';
export { encodeNpy, readNpy } from './formats/npy.ts';
export type { View } from './images.ts';
export * from './load.ts';
export { DATASET_NAMES, type DatasetName, datasetNamed, type MemoryDatasetName } from './names.ts';
