import { ensure, message, option, whyNotPolynomial, withProgram } from '@polynet/core';
import { lipschitzBound } from '@polynet/perturbations';
import {
  dropoutPenaltyOf,
  factorizedCcpOf,
  type MatrixSpectrum,
  quadraticEigenImages,
  type Signal,
  signalsOf,
  spectraOf,
} from '@polynet/poly-layers';
import { writeAtomically } from '@polynet/store';
import * as tf from '@tensorflow/tfjs';
import { firstBatch, testSet } from '../run/data.ts';
import { type MeasureOptions, withRun } from '../run/load.ts';
import { ensureNotExample, ensureOutput } from '../run/outputs.ts';
import { scoringTask } from '../run/scores.ts';
import { contactSheet } from './contact-sheet.ts';

/** What is inside a trained network. */
export interface Inspection {
  readonly model: string;
  /** The degree of the whole polynomial; for `mlp`, the hidden layers. A convolutional model has none. */
  readonly degree?: number;
  readonly width?: number;
  readonly rank?: number | string;
  /** The number of trainable values. */
  readonly parameters: number;
  readonly spectra: MatrixSpectrum[];
  /** At each degree of each block in turn, on the first test examples. */
  readonly signals: Signal[];
  /** For a fully connected polynomial, a bound on its logits' slope in the ∞-norm, in pixel units. */
  readonly lipschitzBound?: number;
  /** For a CCP with rank dropout, the mean first-order penalty that it adds to the mean squared error. */
  readonly dropoutPenalty?: number;
  /** With `images`: the eigenvalues of the pictures of each class. */
  readonly eigenvalues?: number[][];
}

/** The settings of {@link inspectRun}. */
export interface InspectOptions extends MeasureOptions {
  /** A PNG file to write, with the leading eigenvectors of each class's quadratic term as one row. */
  readonly images?: string;
  /** Replace that file if it exists. */
  readonly overwrite?: boolean;
}

const EXAMPLES = 256;
const IMAGES_PER_CLASS = 8;

/** Looks inside the finished run in `folder`, which is not changed. */
export function inspectRun(folder: string, options: InspectOptions = {}): Promise<Inspection> {
  const { images, onProgress } = options;
  return withRun(folder, options, async ({ model, record, dataset, engine }) => {
    let eigenvalues: Inspection['eigenvalues'];
    if (images) {
      ensure(
        record.data.shape.length === 3,
        message`${option('images')} needs a run on images, but this one is on a table`,
      );
      await ensureOutput(images, record, options);
      await ensureNotExample(images, record.settings.dataset);
      const count = Math.min(
        IMAGES_PER_CLASS,
        record.data.shape.reduce((a, b) => a * b),
      );
      const classes = await quadraticEigenImages(model, {
        count,
        engine,
        onProgress: ({ share }) => onProgress?.({ share: share / 2 }),
      });
      await writeAtomically(images, [await contactSheet(classes.map((each) => each.images))]);
      eigenvalues = classes.map(({ values }) => values);
    }
    const spectra = await spectraOf(model, {
      engine,
      onProgress: ({ share }) => onProgress?.({ share: images ? (1 + share) / 2 : share }),
    });
    const batch = await firstBatch(testSet(record.settings, dataset, EXAMPLES));
    const task = await scoringTask(record);
    const labels = task.feed(task.read('inspect', batch.labels));
    const signals = await signalsOf(
      model,
      { ...batch, labels },
      {
        engine,
        loss: (outputs, truths) =>
          tf.mul(task.loss(task.targetsOf(truths, record.model.classes), outputs), outputs.shape[0]),
      },
    );
    const { keep, dropoutDegrees: degrees } = record.settings;
    let dropoutPenalty: number | undefined;
    if (keep && factorizedCcpOf(model)) {
      const step = ({ x }: { x: tf.Tensor }): { mean: tf.Tensor } => ({
        mean: tf.mean(dropoutPenaltyOf(model, x, { keep, degrees }, 'first-order')),
      });
      dropoutPenalty =
        (await withProgram(engine, step, (program) => program.run({ x: batch.inputs }))).mean.data[0] /
        record.model.classes;
    }
    const bound = whyNotPolynomial(model) ? undefined : lipschitzBound(model);
    const { model: name, degree, width, rank } = record.settings;
    return {
      model: name,
      degree,
      width,
      rank,
      parameters: record.parameters,
      spectra,
      signals,
      lipschitzBound: bound,
      dropoutPenalty,
      eigenvalues,
    };
  });
}
