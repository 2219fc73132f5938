// Data sets of image files, each in its official layout.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ensure } from '@polynet/core/errors';
import { Random } from '@polynet/core/random';
import Papa from 'papaparse';
import { type Dataset, type ImageFiles, select } from '../dataset.ts';
import { readUnzipped } from '../files.ts';
import { byName, classFolders, imagesIn, type Labelled } from '../folders.ts';
import { readMatVariable } from '../formats/mat.ts';
import type { View } from '../images.ts';

/** Reads the data set in `root`, or gives nothing if that folder does not have its layout. */
export type PictureReader = (root: string) => Promise<Omit<Dataset<ImageFiles>, 'name'> | undefined>;

/** The first of `names` that exists in `root`. */
function firstOf(root: string, ...names: string[]): string | undefined {
  return names.map((name) => join(root, name)).find((path) => existsSync(path));
}

async function rowsOf(path: string): Promise<string[][]> {
  return Papa.parse<string[]>(await readFile(path, 'utf8'), {
    skipEmptyLines: 'greedy',
    delimitersToGuess: ['\t', ',', ';'],
  }).data;
}

/** Numbers the classes by their sorted names. The examples get a fixed shuffle, so that a limit takes from all classes. */
function assemble(
  root: string,
  view: View,
  train: Labelled[],
  test: Labelled[],
): Omit<Dataset<ImageFiles>, 'name'> {
  const classes = [...new Set(train.map(([, name]) => name))].sort(byName);
  const numbers = new Map(classes.map((name, i) => [name, i]));
  const part = (images: Labelled[], what: string): ImageFiles => {
    ensure(images.length > 0, `${root} has no ${what} images`);
    const stray = images.find(([, name]) => !numbers.has(name));
    ensure(
      !stray,
      () =>
        `${stray?.[0]} has ${stray?.[1] ? `the class ${stray[1]}, which has no training images` : 'no label'}`,
    );
    const labels = Int32Array.from(images, ([, name]) => numbers.get(name) as number);
    return select(
      { paths: images.map(([path]) => path), view, labels },
      new Random(0, 'files').permutation(images.length),
    );
  };
  return { classes, train: part(train, 'training'), test: part(test, 'validation') };
}

/** `train/<class>/images`, and `val/images` with `val_annotations.txt`, or `val/<class>`, or `val/images/<class>`. */
export const tinyImageNet: PictureReader = async (root) => {
  if (!firstOf(root, 'wnids.txt')) return undefined;
  const [train, val] = [firstOf(root, 'train'), firstOf(root, 'val/images', 'val')];
  ensure(
    train && val,
    `Tiny ImageNet in ${root} is incomplete: it lacks the folder ${train ? 'val' : 'train'}`,
  );
  let test = await classFolders(val);
  // Sorting the images into val/<class> can leave val/images behind, empty.
  if ((await imagesIn(val)).length === 0) test = await classFolders(join(root, 'val'));
  else if (test.length === 0) {
    const table = firstOf(root, 'val/val_annotations.txt');
    ensure(table, `The images in ${val} have no labels: val_annotations.txt is missing`);
    test = (await rowsOf(table)).map(([file, name]) => [join(val, file), name]);
  }
  return assemble(root, { side: 64, shortSide: 64 }, await classFolders(train), test);
};

/** `jpg` with `imagelabels.mat` and `setid.mat`, whose training and test images it takes; or `train` and `valid` by class. */
export const flowers: PictureReader = async (root) => {
  const view = { side: 128, shortSide: 150 };
  const [ids, valid] = [firstOf(root, 'setid.mat'), firstOf(root, 'valid', 'val', 'test')];
  if (!ids)
    return valid && firstOf(root, 'train')
      ? assemble(root, view, await classFolders(join(root, 'train')), await classFolders(valid))
      : undefined;
  const labelPath = firstOf(root, 'imagelabels.mat');
  ensure(labelPath, `Flowers in ${root} is incomplete: it lacks imagelabels.mat`);
  const [labelFile, idFile] = await Promise.all([labelPath, ids].map(readUnzipped));
  const labels = readMatVariable(labelFile, 'labels') as number[];
  const part = (variable: string): Labelled[] =>
    (readMatVariable(idFile, variable) as number[]).map((id) => [
      join(root, 'jpg', `image_${String(id).padStart(5, '0')}.jpg`),
      String(labels[id - 1] ?? ''),
    ]);
  return assemble(root, view, part('trnid'), part('tstid'));
};

/** The class of each flat validation image by its file's name, from the development kit or from Kaggle's table. */
async function imageNetLabels(root: string): Promise<(file: string) => string> {
  const table = firstOf(root, 'LOC_val_solution.csv');
  if (table) {
    const names = new Map((await rowsOf(table)).map(([id, boxes = '']) => [id, boxes.split(' ')[0]]));
    return (file) => names.get(file.replace(/\.\w+$/, '')) ?? '';
  }
  const kit = firstOf(root, 'ILSVRC2012_devkit_t12/data');
  ensure(
    kit,
    `The validation images of ${root} have no labels. Unpack ILSVRC2012_devkit_t12 there, or sort them into a folder for each class.`,
  );
  const synsets = readMatVariable(await readUnzipped(join(kit, 'meta.mat')), 'synsets') as {
    ILSVRC2012_ID: number[];
    WNID: string;
  }[];
  const names = new Map(synsets.map(({ ILSVRC2012_ID: [id], WNID }) => [id, WNID]));
  const truth = await rowsOf(join(kit, 'ILSVRC2012_validation_ground_truth.txt'));
  return (file) => names.get(Number(truth[Number(/_(\d+)\./.exec(file)?.[1]) - 1]?.[0])) ?? '';
}

/** `train/<class>`, and `val` either by class or flat. Kaggle keeps both in `ILSVRC/Data/CLS-LOC`. */
export const imageNet: PictureReader = async (root) => {
  const base = firstOf(root, 'ILSVRC/Data/CLS-LOC') ?? root;
  const [train, val] = [
    firstOf(base, 'train', 'ILSVRC2012_img_train'),
    firstOf(base, 'val', 'ILSVRC2012_img_val'),
  ];
  if (!train || !val || firstOf(root, 'wnids.txt')) return undefined;
  let test = await classFolders(val);
  if (test.length === 0) {
    const labelOf = await imageNetLabels(root);
    test = (await imagesIn(val)).map((path) => [path, labelOf(basename(path))]);
  }
  return assemble(root, { side: 224, shortSide: 256 }, await classFolders(train), test);
};
