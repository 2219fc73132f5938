// Finding image files.
import { existsSync } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';

/** An image's path with its class's name. */
export type Labelled = readonly [path: string, name: string];

/** Called with each file or folder that holds no labelled image. */
export type OnStray = (path: string) => void;

/** HEIC and the last few cannot be decoded, but must be refused by name, not passed over. */
export const IMAGE: RegExp = /\.(jpe?g|jfif|png|webp|tiff?|gif|avif|hei[cf]|bmp|p[bgp]m)$/i;

/** Orders names as people do: 2 before 10. */
export const byName: (a: string, b: string) => number = new Intl.Collator('en', { numeric: true }).compare;

/** Whether a name is one that systems and editors leave behind. */
function isLitter(name: string): boolean {
  return /^(\.|__MACOSX$|thumbs\.db$|desktop\.ini$)/i.test(name);
}

/** Whether `link` leads to `folder` or above it, so that following it would read the same files again and again. */
async function leadsUp(link: string, folder: string): Promise<boolean> {
  return join(await realpath(folder), sep).startsWith(join(await realpath(link), sep));
}

/** The entries that mark the folder of a finished run, of an unfinished one and of a study. */
const RESULTS = [['run.json', 'weights.safetensors'], ['checkpoint.safetensors'], ['study.json', 'runs']];

/** Whether `folder` is a run, a study or the default folder of runs. What is written there must not change a data set. */
export async function holdsResults(folder: string): Promise<boolean> {
  const isMarked = (path: string): boolean =>
    RESULTS.some((names) => names.every((name) => existsSync(join(path, name))));
  if (isMarked(folder)) return true;
  return basename(folder) === 'runs' && (await readdir(folder)).some((name) => isMarked(join(folder, name)));
}

/** What a folder holds, as sorted paths. */
export interface Entries {
  readonly files: string[];
  readonly folders: string[];
  /** Dead links, pipes and devices, which cannot be read or would never end, and the folders of runs. */
  readonly others: string[];
}

/** The entries of `folder`, without litter. Links are followed. */
export async function entriesOf(folder: string): Promise<Entries> {
  const found: Entries = { files: [], folders: [], others: [] };
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (isLitter(entry.name)) continue;
    const path = join(folder, entry.name);
    const target = entry.isSymbolicLink() ? await stat(path).catch(() => undefined) : entry;
    if (target?.isFile()) found.files.push(path);
    else if (target?.isDirectory() && !(entry.isSymbolicLink() && (await leadsUp(path, folder))))
      found[(await holdsResults(path)) ? 'others' : 'folders'].push(path);
    else found.others.push(path);
  }
  for (const paths of Object.values(found)) paths.sort();
  return found;
}

/** The images in `folder` and below it, sorted. */
export async function imagesIn(folder: string, onStray?: OnStray): Promise<string[]> {
  const { files, folders, others } = await entriesOf(folder);
  for (const path of [...files.filter((file) => !IMAGE.test(file)), ...others]) onStray?.(path);
  const found = [files.filter((file) => IMAGE.test(file))];
  for (const inner of folders) found.push(await imagesIn(inner, onStray));
  return found.flat();
}

/** The images in each subfolder of `folder`, named after that subfolder. */
export async function classFolders(folder: string, onStray?: OnStray): Promise<Labelled[]> {
  const { files, folders, others } = await entriesOf(folder);
  for (const path of [...files, ...others]) onStray?.(path);
  const found: Labelled[][] = [];
  for (const inner of folders) {
    const images = await imagesIn(inner, onStray);
    if (images.length === 0) onStray?.(inner + sep);
    // macOS stores accents apart from their letters.
    const name = inner.slice(inner.lastIndexOf(sep) + 1).normalize();
    found.push(images.map((path) => [path, name]));
  }
  return found.flat();
}
