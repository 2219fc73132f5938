import { basename, extname, join } from 'node:path';
import { ensure, logitsOf, message, option, vector, weightsOf } from '@polynet/core';
import { exportOnnx } from '@polynet/engine';
import {
  ensureWritable,
  inputsOf,
  readRun,
  writeAtomically,
  writeJson,
  writeSafetensors,
} from '@polynet/store';
import * as tf from '@tensorflow/tfjs';
import { loadPlugins } from '../plugins/load.ts';
import type { LoadRunOptions } from '../run/load.ts';
import type { ModelSpec } from '../run/model.ts';
import { modelOf } from '../run/stored-model.ts';
import { standaloneSpec } from '../run/units.ts';
import { EXPORT_FORMATS, exportSchema } from '../settings/operations.ts';
import { parseWith } from '../settings/values.ts';

/** A format that a run is exported in. */
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** The settings of {@link exportRun}. */
export interface ExportOptions extends LoadRunOptions {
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
  /** With the option `offsets`: what to subtract from each feature before it becomes a float32. */
  readonly offsets?: readonly number[];
}

/** `about` goes into the file's metadata. */
type Writer = (model: tf.Sequential, config: ModelSpec, about: object, files: string[]) => Promise<unknown>;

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
    message`The name ${out} does not tell the format. Set ${option('format')} to one of ${EXPORT_FORMATS.join(', ')}.`,
  );
  const files = format === 'tfjs' ? ['model.json', 'weights.bin'].map((name) => join(out, name)) : [out];
  await loadPlugins(options.plugins);
  const { record, weights } = await readRun(folder);
  for (const file of files) ensureWritable(file, { overwrite: options.overwrite, inputs: inputsOf(record) });
  const { spec, offsets } = standaloneSpec(record, options.offsets);
  const config =
    'topology' in spec
      ? spec
      : { ...spec, dropout: spec.dropout && { ...spec.dropout, inEvaluation: false } };
  const { shape: inputShape, classes, preparation: { columns, scaling } = {} } = record.data;
  const about = { inputShape, classes, ...(scaling && columns && { columns }), ...(offsets && { offsets }) };
  const model = await modelOf(record, weights, config);
  try {
    await WRITERS[format](model, config, about, files);
  } finally {
    model.dispose();
  }
  return { format, files, ...about };
}
