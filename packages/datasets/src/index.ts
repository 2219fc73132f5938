export * from './batches.ts';
export * from './dataset.ts';
export type { DownloadProgress } from './download.ts';
export { encodeNpy, readNpy } from './formats/npy.ts';
export * from './load.ts';
export { DATASET_NAMES, type DatasetName, datasetNamed } from './names.ts';
