// Decides which level of folders names the classes.
import { ensure, message, option } from '@polynet/core/errors';
import { classFinder } from '../classes.ts';
import { few, folderRoleOf, type Reading } from '../raw.ts';

/** The names of the folders on an image's path, from the data set's down. */
export type Trail = readonly string[];

/** A folder of the first level. */
interface Top {
  readonly inner: Set<string>;
  /** The number of its images that lie in subfolders, and of those that do not. */
  deep: number;
  loose: number;
}

/** The subfolders that may be the classes in place of the folders above them, if there are any. */
function rivalClasses(trails: readonly Trail[]): Set<string> | undefined {
  const tops = new Map<string, Top>();
  const parents = new Map<string, number>();
  for (const [name, inner] of trails) {
    const top = tops.get(name) ?? { inner: new Set(), deep: 0, loose: 0 };
    tops.set(name, top);
    top[inner === undefined ? 'loose' : 'deep']++;
    if (inner === undefined || top.inner.has(inner)) continue;
    top.inner.add(inner);
    parents.set(inner, (parents.get(inner) ?? 0) + 1);
  }
  const sorted = [...tops].filter(([, { inner, deep, loose }]) => inner.size > 1 && deep > loose);
  const rival = sorted.find(
    ([name, { inner, deep }]) =>
      folderRoleOf(name) ||
      [...inner].some((each) => parents.get(each) !== 1) ||
      // One folder holds most of the set, beside a few samples or figures.
      (sorted.length === 1 && deep > trails.length / 2),
  );
  return rival?.[1].inner;
}

/** The level that names the classes of the images in `folder`, which have these `trails`. It asks if both can. */
export function classDepthOf(folder: string, trails: readonly Trail[], reading: Reading): number {
  const { classDepth, expected, recorded } = reading;
  if (classDepth || recorded) return classDepth ?? recorded?.preparation?.classDepth ?? 1;
  const namesAt = (depth: number): string[] => [
    ...new Set(trails.flatMap((trail) => trail[depth - 1] ?? [])),
  ];
  if (expected?.classes) {
    const find = classFinder(expected.classes);
    const [one, two] = [1, 2].map((depth) => namesAt(depth).some((name) => find(name) !== undefined));
    return one === two ? (expected.classDepth ?? 1) : one ? 1 : 2;
  }
  const names = namesAt(1);
  const rivals = rivalClasses(trails);
  if (rivals && expected?.classDepth) return expected.classDepth;
  ensure(
    !rivals,
    message`Are the classes of ${folder} its folders (${few(names)}), or the folders in those (${few([...(rivals ?? [])])})? Set ${option('classDepth')} to 1 or 2.`,
  );
  ensure(
    !names.every((name) => folderRoleOf(name)),
    message`The images in ${folder} have no labels. Give each of ${few(names)} a subfolder for each class, or add a CSV file of file names and labels. If these are the classes, set ${option('classDepth')} to 1.`,
  );
  return 1;
}
