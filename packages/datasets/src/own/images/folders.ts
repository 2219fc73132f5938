// Images whose classes are the names of their folders.
import { basename, join, relative, sep } from 'node:path';
import { ensure, message, option } from '@polynet/core/errors';
import { classFolders, entriesOf, imagesIn } from '../../folders.ts';
import { classFinder } from '../classes.ts';
import { splitByMarks, takesMarks, testRoleIn } from '../marked.ts';
import {
  folderRoleOf,
  noteUnused,
  type RawImages,
  type RawSet,
  type Reading,
  type Role,
  splitsOf,
} from '../raw.ts';
import { classDepthOf, type Trail } from './depth.ts';

/** Every image in `folder` and below it, without labels. */
export async function readImages(folder: string, reading: Reading): Promise<RawImages | undefined> {
  const strays: string[] = [];
  const paths = await imagesIn(folder, (path) => strays.push(path));
  if (paths.length === 0) return undefined;
  noteUnused(folder, strays, reading);
  return { name: folder, paths };
}

/** The images in the subfolders of `name`. */
interface Tree {
  readonly name: string;
  readonly paths: readonly string[];
  readonly trails: readonly Trail[];
  readonly strays: readonly string[];
}

/** The folders on the path of `image`, from `folder` down. */
export function trailOf(folder: string, image: string): Trail {
  // macOS stores accents apart from their letters.
  return relative(folder, image).normalize().split(sep).slice(0, -1);
}

async function readTree(name: string): Promise<Tree | undefined> {
  const strays: string[] = [];
  const paths = (await classFolders(name, (path) => strays.push(path))).map(([path]) => path);
  return paths.length > 0
    ? { name, paths, trails: paths.map((path) => trailOf(name, path)), strays }
    : undefined;
}

/** The images of `tree`, labelled by their folders at the level `depth`. */
function labelled(
  { name, paths, trails, strays }: Tree,
  depth: number,
  reading: Reading,
): RawImages | undefined {
  const labels = trails.flatMap((trail) => trail[depth - 1] ?? []);
  if (labels.length === 0) return undefined;
  noteUnused(name, [...strays, ...paths.filter((_, i) => trails[i].length < depth)], reading);
  return { name, paths: paths.filter((_, i) => trails[i].length >= depth), labels };
}

/** The level at which folders such as `train` and `val2017` split images with these `trails`, and each image's role. */
export function splitAmong(
  trails: readonly Trail[],
): { level: number; roles: (Role | undefined)[] } | undefined {
  for (let level = 0; trails.some((trail) => trail.length > level); level++) {
    const names = new Set(trails.map((trail) => trail[level] ?? ''));
    const known = new Map(
      [...names].map((name) => [name, folderRoleOf(name) ?? folderRoleOf(name.replace(/\d+/g, ' '))]),
    );
    if (testRoleIn(known.values())) return { level, roles: trails.map((trail) => known.get(trail[level])) };
  }
  return undefined;
}

/** Reads `tree` with the split that its folders mark, as in `cat/train` or `val2017/cat`. Nothing if they mark none. */
function readMarked(tree: Tree, reading: Reading): RawSet | undefined {
  const split = takesMarks(reading) ? splitAmong(tree.trails) : undefined;
  if (!split) return undefined;
  const { level, roles } = split;
  const trails = tree.trails.map((trail) => trail.toSpliced(level, 1));
  const trained = trails.filter((trail, i) => roles[i] === 'train' && trail.length > 0);
  if (trained.length === 0) return undefined;
  const outside = level > 0 ? roles.indexOf(undefined) : -1;
  if (outside >= 0 && reading.classDepth) return undefined;
  ensure(
    outside < 0,
    message`Some folders of ${tree.name} are split for training and testing, but ${tree.paths[outside]} is in neither part. Move it, or set ${option('classDepth')} to 1 to have all the images split anew.`,
  );
  const depth = classDepthOf(tree.name, trained, reading);
  const main = labelled({ ...tree, trails }, depth, reading);
  return (
    main &&
    splitByMarks(
      main,
      roles.filter((_, i) => trails[i].length >= depth),
      reading,
    )
  );
}

/** Reads a folder that has a subfolder of images for each class. */
export async function readClassFolders(folder: string, reading: Reading): Promise<RawSet | undefined> {
  const tree = await readTree(folder);
  const marked = tree && readMarked(tree, reading);
  if (!tree || marked) return marked;
  const main = labelled(tree, classDepthOf(folder, tree.trails, reading), reading);
  return main && { main };
}

/** Reads a folder that has `train`, and perhaps `test` or the like, each with a subfolder for each class. */
export async function readImageSplits(folder: string, reading: Reading): Promise<RawSet | undefined> {
  const { files, folders, others } = await entriesOf(folder);
  const { train, tests } = splitsOf(folders, folderRoleOf);
  // Among folders that are no splits, `train` is a class of vehicles.
  if (!train || (tests.length === 0 && folders.length > 1)) return undefined;
  if (tests.some((path) => reading.recorded?.classes?.includes(basename(path)))) return undefined;
  let depth: number | undefined;
  const read = async (path: string): Promise<RawImages | undefined> => {
    // Unpacking an archive often gives a folder inside one of the same name.
    const twin = join(path, basename(path));
    const root = `${(await entriesOf(path)).folders}` === twin ? twin : path;
    const tree = await readTree(root);
    if (!tree) return undefined;
    depth ??= classDepthOf(root, tree.trails, reading);
    return labelled(tree, depth, reading);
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
