import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { ensure, logitsOf, vector, weightsOf } from '@polynet/core';
import { exportOnnx } from '@polynet/engine';
import { buildModel, type ModelConfig } from '@polynet/poly-layers';
import * as tf from '@tensorflow/tfjs';
import { standaloneConfig } from '../run/load.ts';
import { EXPORT_FORMATS, exportSchema } from '../schema/analysis.ts';
import { parseWith } from '../schema/values.ts';
import { ensureReplaceable, writeAtomically, writeJson } from '../store/files.ts';
import { FILES, readRun } from '../store/record.ts';
import { writeSafetensors } from '../store/safetensors.ts';

/** A format that a run is exported in. */
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** The settings of {@link exportRun}. */
export interface ExportOptions {
  /** The default is the one that the path's extension names. */
  readonly format?: ExportFormat;
  /** Replace files that are already there. */
  readonly overwrite?: boolean;
}

/** What {@link exportRun} wrote. */
export interface Export {
  readonly format: ExportFormat;
  readonly files: readonly string[];
  /** The shape of one example. */
  readonly inputShape: readonly number[];
  readonly classes: readonly string[];
  /** The names of a table's features, in the order that the model takes them. */
  readonly columns?: readonly string[];
}

/** `about` goes into the file's metadata. */
type Writer = (model: tf.Sequential, config: ModelConfig, about: object, files: string[]) => Promise<unknown>;

function asText(about: object): Record<string, string> {
  return Object.fromEntries(Object.entries(about).map(([key, value]) => [key, JSON.stringify(value)]));
}

const WRITERS: Record<ExportFormat, Writer> = {
  onnx: (model, { inputShape }, about, [path]) =>
    writeAtomically(path, [exportOnnx((inputs) => logitsOf(model, inputs), inputShape, asText(about))]),

  tfjs(model, _config, about, [path, weightsPath]) {
    model.setUserDefinedMetadata(about);
    return model.save(
      tf.io.withSaveHandler(async ({ weightData = [], weightSpecs, ...rest }) => {
        await writeAtomically(
          weightsPath,
          [weightData].flat().map((part) => new Uint8Array(part)),
        );
        await writeJson(path, {
          ...rest,
          weightsManifest: [{ paths: [basename(weightsPath)], weights: weightSpecs }],
        });
        return { modelArtifactsInfo: { dateSaved: new Date(), modelTopologyType: 'JSON' } };
      }),
    );
  },

  async safetensors(model, config, about, [path]) {
    const { mean = [0], deviation = [1] } = config.standardization ?? {};
    const arrays = {
      ...(await weightsOf(model)),
      'standardize/mean': vector(Float32Array.from(mean)),
      'standardize/deviation': vector(Float32Array.from(deviation)),
    };
    return writeSafetensors(path, { arrays, metadata: asText({ ...about, config }) });
  },
};

/**
 * Writes the model of the finished run in `folder` to `out`: a file, or for `tfjs` a folder. It takes any number of
 * examples, as pixels on [0, 1] or as a table's features in their own units, and gives logits. It has no dropout.
 */
export async function exportRun(folder: string, out: string, options: ExportOptions = {}): Promise<Export> {
  const named = EXPORT_FORMATS.find((name) => `.${name}` === extname(out).toLowerCase());
  const { format = named } = parseWith(exportSchema, { format: options.format });
  ensure(
    format,
    `The name ${out} does not tell the format. Pass --format with one of ${EXPORT_FORMATS.join(', ')}.`,
  );
  const files = format === 'tfjs' ? ['model.json', 'weights.bin'].map((name) => join(out, name)) : [out];
  for (const file of files) {
    ensure(
      !Object.values<string>(FILES).includes(basename(file)) ||
        !existsSync(join(dirname(file), FILES.record)),
      `${file} is a run's own file. Choose another name.`,
    );
    ensureReplaceable(file, options.overwrite);
  }
  const { record, weights } = await readRun(folder);
  const own = standaloneConfig(record);
  const config = { ...own, dropout: own.dropout && { ...own.dropout, inEvaluation: false } };
  const { shape: inputShape, classes, preparation: { columns } = {} } = record.data;
  const about = { inputShape, classes, ...(columns && { columns }) };
  const model = buildModel(config, weights);
  try {
    await mkdir(dirname(files[0]), { recursive: true });
    await WRITERS[format](model, config, about, files);
  } finally {
    model.dispose();
  }
  return { format, files, ...about };
}
