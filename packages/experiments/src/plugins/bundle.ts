// Turns a plug-in's files into one module that uses our copies of TensorFlow.js and PolyNet, wherever it lies.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PolynetError } from '@polynet/core/errors';
import { type BuildFailure, build, type Plugin } from 'esbuild';

const OURS = /^(@polynet\/|@tensorflow\/tfjs($|-core$|-layers$)|zod$)/;

/** Packages stay where they are, and are imported by their full paths. */
const packages: Plugin = {
  name: 'packages',
  setup({ onResolve, resolve }) {
    onResolve({ filter: /^[^.]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData || isAbsolute(path)) return undefined;
      // The parts of TensorFlow.js are all in its main package.
      const found = OURS.test(path)
        ? {
            path: createRequire(import.meta.url).resolve(path.replace(/tfjs-.*/, 'tfjs')),
            external: false,
            errors: [],
          }
        : await resolve(path, { kind, resolveDir, pluginData: true });
      if (found.errors.length > 0) return { errors: found.errors };
      // An alias, as in tsconfig's paths, may lead to one of the plug-in's own files.
      if (!OURS.test(path) && !found.external && !/[\\/]node_modules[\\/]/.test(found.path))
        return { path: found.path };
      const plain = found.external || kind === 'require-call';
      return { path: plain ? found.path : pathToFileURL(found.path).href, external: true };
    });
  },
};

/** A plug-in, ready to import. */
export interface Bundle {
  readonly url: string;
  /** Of its file and the local files that it imports, wherever they lie. */
  readonly hash: string;
}

/** Bundles the JavaScript or TypeScript module at the absolute `path`. None of it runs yet. */
export async function bundle(path: string): Promise<Bundle> {
  const folder = dirname(path);
  const href = JSON.stringify(pathToFileURL(path).href);
  const { outputFiles, metafile } = await build({
    entryPoints: [path],
    absWorkingDir: folder,
    ...{ bundle: true, write: false, metafile: true, keepNames: true },
    ...{ format: 'esm', platform: 'node', target: `node${process.versions.node}`, logLevel: 'silent' },
    define: {
      'import.meta.url': href,
      'import.meta.dirname': JSON.stringify(folder),
      'import.meta.filename': JSON.stringify(path),
    },
    banner: { js: `var require = process.getBuiltinModule('module').createRequire(${href});` },
    plugins: [packages],
  } as const).catch(({ errors: [{ text, location }] }: BuildFailure) => {
    throw new PolynetError(location ? `${location.file}, line ${location.line}: ${text}` : text);
  });
  const hash = createHash('sha256');
  for (const input of Object.keys(metafile.inputs)) {
    const content = await readFile(isAbsolute(input) ? input : `${folder}/${input}`, 'latin1');
    // A checkout on Windows changes line ends, and nothing else.
    hash.update(JSON.stringify(content.replaceAll('\r\n', '\n')));
  }
  const code = `${outputFiles[0].text}\n//# sourceURL=${pathToFileURL(path).href}`;
  return {
    url: `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`,
    hash: hash.digest('hex').slice(0, 16),
  };
}
