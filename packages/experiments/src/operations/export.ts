import { basename, extname, join } from 'node:path';
import { ensure, logitsOf, message, option, vector, weightsOf } from '@polynet/core';
import { describeInputs, type Feature, isPlain, levelSpellings, type ModelInput } from '@polynet/datasets';
import { exportOnnx, type OnnxColumn, onnxOutputName } from '@polynet/engine';
import { type RunRecord, readRun, writeAtomically, writeJson, writeSafetensors } from '@polynet/store';
import * as tf from '@tensorflow/tfjs';
import { loadPlugins } from '../plugins/load.ts';
import type { LoadRunOptions } from '../run/load.ts';
import type { ModelSpec } from '../run/model.ts';
import { ensureOutput } from '../run/outputs.ts';
import { standaloneModel } from '../run/standalone.ts';
import { modelOf } from '../run/stored-model.ts';
import { inOwnUnitsSpec, offsetsOf } from '../run/units.ts';
import { EXPORT_FORMATS, exportSchema } from '../settings/operations.ts';
import { definedIn, parseWith } from '../settings/values.ts';

/** A format that a run is exported in. */
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** The settings of {@link exportRun}. */
export interface ExportOptions extends LoadRunOptions {
  /** The default is the one that the path's extension names. */
  readonly format?: ExportFormat;
  /** Replace files that are already there. */
  readonly overwrite?: boolean;
}

/** What an exported model takes and gives. It is in the file's metadata. */
export interface ExportMetadata {
  /** The shape of one example. */
  readonly inputShape: readonly number[];
  readonly classes: readonly string[];
  /** The names of the outputs, in regression. */
  readonly targets?: readonly string[];
  /** The names of a table's features, in the order that the model takes them. */
  readonly columns?: readonly string[];
  /** For a table with categories, empty cells or far values: what training learnt about each feature. */
  readonly features?: readonly Feature[];
  /** The same, for `safetensors`: what each input of the weights is. */
  readonly inputs?: readonly ModelInput[];
  /** With the option `offsets`: what to subtract from each feature before it becomes a float32. */
  readonly offsets?: readonly number[];
  /** With that option too, where float32 is too short for a target: what to add to each output. */
  readonly targetOffsets?: readonly number[];
}

/** What {@link exportRun} wrote. */
export interface Export extends ExportMetadata {
  readonly format: ExportFormat;
  readonly files: readonly string[];
  /** The names of the inputs of an ONNX file that has one for each column. */
  readonly inputNames?: readonly string[];
  /** The name of an ONNX file's output. */
  readonly outputName?: string;
}

type Writer = (
  model: tf.Sequential,
  config: ModelSpec,
  about: ExportMetadata,
  files: string[],
) => Promise<unknown>;

/** An input for each column, if the table has categories or empty cells. */
function onnxColumns({ features, columns }: ExportMetadata): OnnxColumn[] | undefined {
  if (!features?.some((feature) => 'levels' in feature || feature.gaps)) return undefined;
  return features.map((feature, i) => ({
    name: columns?.[i] ?? `${i + 1}`,
    codes: 'levels' in feature ? levelSpellings(feature) : undefined,
  }));
}

function onnxOptions(about: ExportMetadata): { columns?: OnnxColumn[]; output?: string } {
  return { columns: onnxColumns(about), output: about.targets && 'predictions' };
}

function metadataOf(
  { data, targetOffsets }: RunRecord,
  format: ExportFormat,
  offsets?: readonly number[],
): ExportMetadata {
  const { shape, classes, preparation = {} } = data;
  const { scaling, columns = preparation.featureNames, targets } = preparation;
  const features = isPlain(preparation) ? undefined : preparation.features;
  // Weights alone cannot prepare their inputs.
  const inputs = features && format === 'safetensors' ? describeInputs(data) : undefined;
  const inputShape = features && !inputs ? [features.length] : shape;
  return {
    inputShape,
    classes,
    ...definedIn({ targets, columns: scaling && columns, features, inputs, offsets, targetOffsets }),
  };
}

function asText(about: object): Record<string, string> {
  return Object.fromEntries(Object.entries(about).map(([key, value]) => [key, JSON.stringify(value)]));
}

const WRITERS: Record<ExportFormat, Writer> = {
  onnx(model, _config, about, [path]) {
    const file = exportOnnx(
      (inputs) => logitsOf(model, inputs),
      about.inputShape,
      asText(about),
      onnxOptions(about),
    );
    return writeAtomically(path, [file]);
  },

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
 * examples, as pixels on [0, 1] or as a table's features in their own units, and gives logits, or targets in
 * their units. It has no dropout.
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
  for (const file of files) await ensureOutput(file, record, options);
  const offsets = offsetsOf(record, options.offsets);
  const own = record.model;
  const spec =
    'topology' in own ? own : { ...own, dropout: own.dropout && { ...own.dropout, inEvaluation: false } };
  const config = inOwnUnitsSpec({ ...record, model: spec }, offsets);
  const about = metadataOf(record, format, offsets);
  const model = await (format === 'safetensors'
    ? modelOf(record, weights, config)
    : standaloneModel({ ...record, model: spec }, weights, offsets));
  try {
    await WRITERS[format](model, config, about, files);
  } finally {
    model.dispose();
  }
  const onnx = format === 'onnx' ? onnxOptions(about) : undefined;
  const inputNames = onnx?.columns?.map(({ name }) => name);
  return { format, files, ...about, ...definedIn({ inputNames, outputName: onnx && onnxOutputName(onnx) }) };
}
