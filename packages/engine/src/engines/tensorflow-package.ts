import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PolynetError } from '@polynet/core/errors';
import type { EngineName } from './names.ts';

/** The npm package behind the `tensorflow` engine. */
const TENSORFLOW_PACKAGE = '@tensorflow/tfjs-node-gpu';

/** The folder of {@link TENSORFLOW_PACKAGE}, or nothing: it is an optional dependency. */
function findTensorflowPackage(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve(`${TENSORFLOW_PACKAGE}/package.json`));
  } catch {
    return undefined;
  }
}

/** The folder of {@link TENSORFLOW_PACKAGE}, or an error that says how to get it. */
export function tensorflowPackage(): string {
  const folder = findTensorflowPackage();
  if (folder) return folder;
  throw new PolynetError(
    `${TENSORFLOW_PACKAGE} is not installed. Run \`npm install --ignore-scripts ${TENSORFLOW_PACKAGE}\`, then ` +
      '`polynet setup tensorflow`.',
  );
}

/** Whether the package's native part has been built. */
export function isTensorflowSetUp(): boolean {
  const folder = findTensorflowPackage();
  return folder !== undefined && ['deps', 'lib'].every((part) => existsSync(join(folder, part)));
}

/**
 * The environment variables that a process must start with to use the engine `name`, less those that this
 * process has. A libtensorflow that brings its own C++ runtime needs it loaded before Node's.
 */
export function missingEnvironment(name: EngineName): Record<string, string> {
  const folder = name === 'tensorflow' && findTensorflowPackage();
  const runtime = folder && join(folder, 'deps', 'lib', 'libstdc++.so.6');
  if (!runtime || !existsSync(runtime)) return {};
  const loaded = process.env.LD_PRELOAD?.split(/[: ]/).filter((path) => existsSync(path)) ?? [];
  const wanted = realpathSync(runtime);
  return loaded.some((path) => realpathSync(path) === wanted)
    ? {}
    : { LD_PRELOAD: [wanted, ...loaded].join(':') };
}
