// Finding image files.
import { readdir, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';

/** An image's path with its class's name. */
export type Labelled = readonly [path: string, name: string];

/** Called with each file or folder that holds no labelled image. */
export type OnStray = (path: string) => void;

/** The last few cannot be decoded, but must be refused by name, not passed over. */
export const IMAGE: RegExp = /\.(jpe?g|jfif|png|webp|tiff?|gif|avif|hei[cf]|bmp|p[bgp]m)$/i;

/** Orders names as people do: 2 before 10. */
export const byName: (a: string, b: string) => number = new Intl.Collator('en', { numeric: true }).compare;

/** Whether a name is one that systems and editors leave behind. */
function isLitter(name: string): boolean {
  return /^(\.|__MACOSX$|thumbs\.db$|desktop\.ini$)/i.test(name);
}

/** The paths of the files and of the folders in `folder`, sorted, without litter. */
export async function entriesOf(folder: string): Promise<{ files: string[]; folders: string[] }> {
  const found = { files: [] as string[], folders: [] as string[] };
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (isLitter(entry.name)) continue;
    const path = join(folder, entry.name);
    (entry.isFile() || !(await stat(path)).isDirectory() ? found.files : found.folders).push(path);
  }
  return { files: found.files.sort(), folders: found.folders.sort() };
}

/** The images in `folder` and below it, sorted. */
export async function imagesIn(folder: string, onStray?: OnStray): Promise<string[]> {
  const { files, folders } = await entriesOf(folder);
  for (const file of files) if (!IMAGE.test(file)) onStray?.(file);
  const found = [files.filter((file) => IMAGE.test(file))];
  for (const inner of folders) found.push(await imagesIn(inner, onStray));
  return found.flat();
}

/** The images in each subfolder of `folder`, named after that subfolder. */
export async function classFolders(folder: string, onStray?: OnStray): Promise<Labelled[]> {
  const { files, folders } = await entriesOf(folder);
  for (const file of files) onStray?.(file);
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
