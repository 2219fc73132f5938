// Images whose classes are the names of their folders.
import { basename, join } from 'node:path';
import { ensure, message, option } from '@polynet/core/errors';
import { classFolders, entriesOf, IMAGE, imagesIn, type Labelled } from '../../folders.ts';
import { classFinder } from '../classes.ts';
import {
  few,
  folderRoleOf,
  noteUnused,
  type RawImages,
  type RawSet,
  type Reading,
  splitsOf,
} from '../raw.ts';

/** Every image in `folder` and below it, without labels. */
export async function readImages(folder: string, reading: Reading): Promise<RawImages | undefined> {
  const strays: string[] = [];
  const paths = await imagesIn(folder, (path) => strays.push(path));
  if (paths.length === 0) return undefined;
  noteUnused(folder, strays, reading);
  return { name: folder, paths };
}

/** The images in `folder`, labelled by its subfolders at the level `depth`. */
async function readLabelled(folder: string, depth: number, reading: Reading): Promise<RawImages | undefined> {
  const strays: string[] = [];
  let parents = [folder];
  if (depth > 1) {
    const { files, folders, others } = await entriesOf(folder);
    strays.push(...files, ...others);
    parents = folders;
  }
  const found: Labelled[][] = [];
  for (const parent of parents) found.push(await classFolders(parent, (path) => strays.push(path)));
  const labelled = found.flat();
  if (labelled.length === 0) return undefined;
  noteUnused(folder, strays, reading);
  return { name: folder, paths: labelled.map(([path]) => path), labels: labelled.map(([, name]) => name) };
}

/** The names of the subfolders of `folder`, if it has several and no images of its own. */
async function innerNames(folder: string): Promise<string[]> {
  const { files, folders } = await entriesOf(folder);
  return folders.length < 2 || files.some((file) => IMAGE.test(file))
    ? []
    : folders.map((path) => basename(path));
}

/** Throws if the subfolders of `folder`, which have these `names`, may be parts of a data set, not its classes. */
async function ensureClasses(folder: string, names: readonly string[]): Promise<void> {
  const inner = await Promise.all(names.map((name) => innerNames(join(folder, name))));
  const below =
    inner.find((own, i) => own.length > 0 && folderRoleOf(names[i])) ??
    (inner.every((own) => `${own}` === `${inner[0]}`) ? inner[0] : []);
  ensure(
    names.length < 2 || below.every((name) => folderRoleOf(name)),
    message`Are the classes of ${folder} its folders (${few(names)}), or the folders in those (${few(below)})? Set ${option('classDepth')} to 1 or 2.`,
  );
  ensure(
    !names.every((name) => folderRoleOf(name)),
    message`The images in ${folder} have no labels. Give each of ${few(names)} a subfolder for each class, or add a CSV file of file names and labels. If these are the classes, set ${option('classDepth')} to 1.`,
  );
}

/** Reads a folder that has a subfolder of images for each class. */
export async function readClassFolders(folder: string, reading: Reading): Promise<RawSet | undefined> {
  const { classDepth, recorded } = reading;
  const main = await readLabelled(folder, classDepth ?? 1, reading);
  if (!main) return undefined;
  if (!classDepth && !recorded) {
    const labels = new Set(main.labels);
    const names = (await entriesOf(folder)).folders.map((path) => basename(path));
    await ensureClasses(
      folder,
      names.filter((name) => labels.has(name.normalize())),
    );
  }
  return { main };
}

/** Reads a folder that has `train`, and perhaps `test` or the like, each with a subfolder for each class. */
export async function readImageSplits(folder: string, reading: Reading): Promise<RawSet | undefined> {
  const { files, folders, others } = await entriesOf(folder);
  const { train, tests } = splitsOf(folders, folderRoleOf);
  // Among folders that are no splits, `train` is a class of vehicles.
  if (!train || (tests.length === 0 && folders.length > 1)) return undefined;
  if (tests.some((path) => reading.recorded?.classes?.includes(basename(path)))) return undefined;
  const read = async (path: string): Promise<RawImages | undefined> => {
    // Unpacking an archive often gives a folder inside one of the same name.
    const twin = join(path, basename(path));
    const root = `${(await entriesOf(path)).folders}` === twin ? twin : path;
    return readLabelled(root, reading.classDepth ?? 1, reading);
  };
  const main = await read(train);
  if (!main) return undefined;
  const classes = new Set(main.labels);
  const used = [train];
  let test: RawImages | undefined;
  for (const path of tests) {
    const found = test ? undefined : await read(path);
    if (!found) continue;
    // Loaders that need class folders make people put unlabelled images in one, under any name.
    const [only, ...more] = new Set(found.labels);
    if (more.length === 0 && classFinder([...classes])(only) === undefined) {
      reading.note(`${path}: its only folder, ${only}, is no class, so its images count as unlabelled.`);
      continue;
    }
    test = found;
    used.push(path);
  }
  noteUnused(
    folder,
    [...folders, ...files, ...others].filter((path) => !used.includes(path)),
    reading,
  );
  return { main, test };
}
