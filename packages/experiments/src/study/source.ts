import { existsSync, readdirSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { ensure, messageOf, PolynetError } from '@polynet/core/errors';
import type * as Yaml from 'yaml';
import type { z } from 'zod';
import type { Registry } from '../components/registry.ts';
import { linksSchema, type StudyFile, studySchemaOf } from '../settings/study.ts';
import { parseWith, SettingError, suggestion } from '../settings/values.ts';

const SHIPPED = fileURLToPath(new URL('../../studies', import.meta.url));
const MOST_BYTES = 2 ** 20;
const MOST_ALIASES = 10_000;

/** A study as it was read. */
export interface StudySource {
  readonly study: StudyFile & { readonly name: string };
  readonly path: string;
  /** An error with `message` that names the file and the line of the value at `keys`. */
  fault(keys: readonly PropertyKey[], message: string): PolynetError;
}

/** The names of the studies that ship with PolyNet. */
export function shippedStudies(): string[] {
  return readdirSync(SHIPPED).map((file) => basename(file, '.yaml'));
}

/** Where the deepest of `keys` that exists starts in the file. */
function offsetOf(yaml: typeof Yaml, document: Yaml.Document, keys: readonly PropertyKey[]): number {
  if (keys.length === 0) return 0;
  const parent = document.getIn(keys.slice(0, -1), true);
  const key =
    yaml.isMap(parent) &&
    parent.items.find((pair) => yaml.isScalar(pair.key) && String(pair.key.value) === keys.at(-1))?.key;
  const node = key || document.getIn(keys, true);
  return (yaml.isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(yaml, document, keys.slice(0, -1));
}

/** Reads a YAML or JSON study as `schema` says. */
async function readAs<Study>(
  schema: z.ZodType<Study>,
  name: string,
  folder: string,
): Promise<Omit<StudySource, 'study'> & { study: Study }> {
  const own = resolve(folder, name);
  const isFile = existsSync(own) && !(await stat(own)).isDirectory();
  const shipped = shippedStudies();
  ensure(
    isFile || shipped.includes(name),
    () =>
      `${name} is neither a file nor a shipped study (${shipped.join(', ')}).${suggestion(name, shipped)}`,
  );
  const path = isFile ? own : join(SHIPPED, `${name}.yaml`);
  ensure((await stat(path)).size <= MOST_BYTES, `${name} is larger than the limit of 1 MiB for a study`);

  // Loaded here, so that other commands start sooner.
  const yaml = await import('yaml');
  const lineCounter = new yaml.LineCounter();
  // Text copied from a web page has no-break spaces, which YAML does not take for spaces.
  const text = legacyHookDecode(await readFile(path))
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ');
  const document = yaml.parseDocument(text, {
    lineCounter,
    merge: true,
    prettyErrors: false,
  });
  const at = (offset: number, message: string): PolynetError =>
    new PolynetError(`${name}, line ${lineCounter.linePos(offset).line}: ${message}`);
  const fault: StudySource['fault'] = (keys, message) => at(offsetOf(yaml, document, keys), message);
  const [syntax] = document.errors;
  if (syntax)
    throw at(
      syntax.pos[0],
      syntax.code === 'MULTIPLE_DOCS'
        ? 'A file holds one study, but a second starts here.'
        : `${syntax.message}, at ${JSON.stringify(text.slice(syntax.pos[0], syntax.pos[0] + 30).split('\n')[0])}.`,
    );
  yaml.visit(document, {
    Scalar(_, scalar) {
      const { source = '', value, range } = scalar;
      if (typeof value !== 'number') return;
      // A name such as 1E234 or 1.10 stays as it was written. Each setting that is a number reads its own.
      if (source !== String(value)) scalar.value = source;
      // YAML would read [0,03] as the two numbers 0 and 3.
      if (/^0\d/.test(source))
        throw at(
          range?.[0] ?? 0,
          `${source} starts with a zero. To write 0,${source}, use a point, not a comma.`,
        );
    },
  });
  try {
    return { study: parseWith(schema, document.toJS({ maxAliasCount: MOST_ALIASES })), path, fault };
  } catch (error) {
    throw fault(error instanceof SettingError ? error.path : [], messageOf(error));
  }
}

/** Reads and checks a study. `name` is a path from `folder`, or the name of a shipped study. */
export async function readStudy(name: string, registry: Registry, folder = '.'): Promise<StudySource> {
  const { study, path, fault } = await readAs(studySchemaOf(registry), name, folder);
  return { study: { ...study, name: study.name ?? basename(path, extname(path)) }, path, fault };
}

/** The paths of the plug-ins that a study names, or any that it includes. */
export async function pluginsNamedBy(
  name: string,
  folder = '.',
  seen = new Set<string>(),
): Promise<string[]> {
  const { study, path, fault } = await readAs(linksSchema, name, folder);
  if (seen.has(path)) return [];
  seen.add(path);
  const paths = (study.plugins ?? []).map((plugin, index) => {
    const found = resolve(dirname(path), plugin);
    if (existsSync(found)) return found;
    throw fault(['plugins', index], `The plug-in ${found} does not exist.`);
  });
  for (const [index, entry] of (study.include ?? []).entries()) {
    const inner = await pluginsNamedBy(entry.study, dirname(path), seen).catch((error: unknown) => {
      throw fault(['include', index], messageOf(error));
    });
    paths.push(...inner);
  }
  return paths;
}
