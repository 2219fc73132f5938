// Loads a data set of your own, and splits it.
import { ensure, ensureInteger, message, option } from '@polynet/core/errors';
import {
  type Dataset,
  type Examples,
  type InputForm,
  isTargets,
  type Labels,
  type Preparation,
  selectLabels,
} from '../dataset.ts';
import { foldRows, stratify } from '../splits.ts';
import {
  type Continuing,
  decodeRowSet,
  encodeRowSet,
  formToContinue,
  learntAmong,
  newRows,
} from './continuing.ts';
import { readRaw } from './find.ts';
import { goalOf, labelsFor } from './labels.ts';
import { notesOnFeatures, notesOnRepeats, notesOnTargets } from './notes.ts';
import { checkApplies, readingOf } from './options.ts';
import { formOf, prepare } from './prepare.ts';
import { allRows, countOf, few, type Raw, shuffled, type TrainingOptions } from './raw.ts';
import { ensureSameScale, spreadOf } from './scale.ts';

/** How to read a data set of your own. */
export interface OwnOptions extends TrainingOptions {
  /** The height and width that image files get, in pixels. The default is their usual size, scaled down to 64. */
  readonly imageSize?: number;
  /** The share of each class to hold out where the files have no test split. The default is 0.2. */
  readonly testShare?: number;
  /** Picks the examples that are held out, and those of each fold. The default is 0. */
  readonly splitSeed?: number;
  /** Reads the data for a model that has been trained before, to go on training it. */
  readonly continuing?: Continuing;
}

/** A data set of your own that has been read, and can be split in several ways. */
export interface OpenDataset {
  /** The training and test examples, as `loadDataset` gives them. */
  split(): Promise<Dataset<Examples<Labels>>>;
  /**
   * Fold number `index` (from 0) of `folds` as the test examples, and the other folds as the training examples, from
   * which alone the preparation is learnt. The folds divide `all` examples but a test split that the files set apart
   * (the default), or the `training` examples of {@link split}.
   */
  fold(
    index: number,
    folds: number,
    options?: { within?: 'all' | 'training' },
  ): Promise<Dataset<Examples<Labels>>>;
}

function ensureVaried(name: string, { inputs: { data, shape } }: Examples<Labels>): void {
  const size = data.length / shape[0];
  ensure(
    shape[0] < 2 || data.some((value, i) => value !== data[i % size]),
    `All the training examples of ${name} are equal, so there is nothing to learn from them`,
  );
}

function rareClasses(labels: Labels, classes: readonly string[]): string[] {
  const counts = new Int32Array(classes.length);
  if (!isTargets(labels)) for (const label of labels) counts[label]++;
  return classes.filter((_, i) => counts[i] === 1);
}

/** Reads the data set in the file or folder `path`. */
export async function openOwn(path: string, options: OwnOptions): Promise<OpenDataset> {
  const { imageSize, testShare = 0.2, splitSeed = 0, recorded, continuing } = options;
  ensureInteger('imageSize', imageSize ?? 1);
  ensureInteger('splitSeed', splitSeed, 0);
  const read: string[] = [];
  const earlier = continuing?.form ?? (recorded?.preparation?.heldOut === undefined ? undefined : recorded);
  const inherited = earlier && formToContinue(earlier);
  const reading = readingOf(
    inherited ? { ...options, recorded: undefined, newLabels: true } : options,
    true,
    read,
    inherited,
  );
  const { main, test, found } = await readRaw(path, reading);
  checkApplies(options, main, path);
  ensure(
    !test || options.testShare === undefined,
    message`${option('testShare')} does not apply to ${path}, which has its own test split`,
  );
  const goal = goalOf(main, reading);
  const { classes, targets } = goal;
  const labels = labelsFor(main, goal);
  const rare = rareClasses(labels, classes);
  if (rare.length > 0) read.push(`${main.name}: these classes have only one example: ${few(rare)}.`);
  for (const raw of test ? [main, test] : [main]) read.push(...notesOnTargets(raw, targets));

  /** For a model that goes on: the rows to test on, as they were recorded or as what it has learnt leaves them. */
  const continuedSplit = async (form: InputForm): Promise<Pick<Preparation, 'heldOut' | 'learnt'>> => {
    if (!continuing)
      return { heldOut: recorded?.preparation?.heldOut, learnt: recorded?.preparation?.learnt };
    const among = async (raw: Raw): Promise<boolean[]> =>
      continuing.learnt.length > 0
        ? learntAmong(await prepare(raw, allRows(raw), form, { ...reading, note() {} }), continuing)
        : Array.from(allRows(raw), () => false);
    const inMain = await among(main);
    const isLearnt = test ? await among(test) : inMain;
    const learnt = [inMain, test ? isLearnt : []].flat().filter(Boolean).length;
    if (learnt > 0)
      read.push(
        `${path}: the model has already learnt ${learnt} of these examples, so none of those is tested on.`,
      );
    const rows = newRows(test?.name ?? path, isLearnt, labels, test ? 1 : testShare, splitSeed);
    return { heldOut: encodeRowSet(rows, isLearnt.length), learnt };
  };
  const split = inherited && (await continuedSplit(inherited));

  const build = async (
    sides: Int32Array[],
    other: Raw,
    isFold = false,
  ): Promise<Dataset<Examples<Labels>>> => {
    const [kept, heldOut] = sides.map(shuffled);
    const notes = [...read];
    // What a run recorded was learnt from rows that a fold holds out.
    const own = {
      ...reading,
      recorded: isFold ? undefined : recorded,
      note: (text: string) => notes.push(text),
    };
    const form = inherited ?? (await formOf(main, kept, own, imageSize));
    const labelled = { ...form.preparation, ...found, ...(targets && { targets }) };
    const preparation = inherited
      ? { ...labelled, ...('table' in main && { labelColumn: main.table?.labelColumn }), ...split }
      : labelled;
    notes.push(
      ...notesOnFeatures(main.name, preparation),
      `${targets ? `Regression of ${few(targets)} on` : `${classes.length} classes (${few(classes)}) of`} ` +
        `${preparation?.features?.length ?? form.shape.join(' × ')} ${preparation?.scaling ? 'features' : 'pixels'}: ` +
        `${kept.length} examples to train on, and ${heldOut.length} ${other === main ? 'held out' : `from ${other.name}`} to test on.`,
    );
    const train = { labels: selectLabels(labels, kept), inputs: await prepare(main, kept, form, own, test) };
    if (!recorded) ensureVaried(path, train);
    const testLabels = other === main ? labels : labelsFor(other, goal, Boolean(recorded));
    const held = {
      labels: selectLabels(testLabels, heldOut),
      inputs: await prepare(other, heldOut, form, own),
    };
    if (!recorded && !isFold) notes.push(...notesOnRepeats(path, train.inputs, held.inputs));
    if (inherited) await ensureSameScale(main, train.inputs, inherited, own);
    const spread = spreadOf(main, train.inputs, form);
    const whole = { ...preparation, ...(spread && { spread }) };
    if (other !== main) await ensureSameScale(other, held.inputs, { ...form, preparation: whole }, own);
    return { name: path, classes, preparation: whole, notes, train, test: held };
  };
  const sides = (): Int32Array[] => {
    const chosen =
      split?.heldOut === undefined ? undefined : decodeRowSet(split.heldOut, countOf(test ?? main));
    if (test) return [allRows(main), chosen?.[1] ?? allRows(test)];
    return chosen ?? stratify(labels, testShare, splitSeed);
  };
  return {
    split: async () => build(sides(), test ?? main),
    async fold(index, folds, { within = 'all' } = {}) {
      const rows = within === 'all' ? allRows(main) : sides()[0];
      const places = foldRows(selectLabels(labels, rows), index, folds, splitSeed);
      return build(
        places.map((side) => side.map((place) => rows[place])),
        main,
        true,
      );
    },
  };
}
