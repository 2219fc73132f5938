import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { ensure, messageOf, PolynetError } from '@polynet/core/errors';
import { type Diagnosis, diagnose } from './diagnose.ts';
import { tensorflowPackage } from './tensorflow-package.ts';

/** Runs an npm command in the package's folder. npm supplies node-gyp, and the user's proxy settings. */
async function npm(folder: string, args: string[]): Promise<void> {
  const { execa } = await import('execa');
  // Node's own headers spare node-gyp a download.
  const prefix = dirname(dirname(process.execPath));
  const env = existsSync(join(prefix, 'include', 'node', 'node.h'))
    ? { npm_package_config_node_gyp_nodedir: prefix, npm_config_nodedir: prefix }
    : {};
  const { failed, all, shortMessage } = await execa('npm', args, {
    cwd: folder,
    env,
    all: true,
    reject: false,
    preferLocal: true,
  });
  const lines = (all ?? '').split('\n');
  ensure(
    !failed,
    () => lines.find((line) => /\berror:|ENOTFOUND|EAI_AGAIN/i.test(line))?.trim() ?? `${shortMessage}`,
  );
}

async function download(folder: string): Promise<void> {
  // The script rewrites its manifest, which pnpm shares between projects through a hard link.
  const manifest = join(folder, 'package.json');
  await writeFile(`${manifest}.copy`, await readFile(manifest));
  await rename(`${manifest}.copy`, manifest);
  await npm(folder, ['run', 'install']);
}

async function link(folder: string, library: string): Promise<void> {
  await mkdir(join(folder, 'deps'));
  for (const part of ['lib', 'include'])
    await symlink(join(library, part), join(folder, 'deps', part), 'junction');
  await npm(folder, ['exec', '--call', 'node-pre-gyp install --build-from-source']);
}

/**
 * Makes the `tensorflow` engine usable, by its package's own download or against the libtensorflow in the folder
 * `library` (with `lib` and `include`), which takes a C++ compiler. On failure an earlier set-up stays as it was.
 */
export async function setUpTensorflow(library?: string): Promise<Diagnosis> {
  const folder = tensorflowPackage();
  for (const part of library ? ['lib', 'include/tensorflow/c/c_api.h'] : []) {
    ensure(
      existsSync(resolve(library as string, part)),
      `${library} is not a libtensorflow folder: it has no ${part}`,
    );
  }
  const parts = ['deps', 'lib'].map((part) => join(folder, part));
  const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });
  for (const part of parts.filter((path) => existsSync(path))) {
    await remove(`${part}.before`);
    await rename(part, `${part}.before`);
  }
  try {
    await (library ? link(folder, resolve(library)) : download(folder));
    const diagnosis = await diagnose('tensorflow');
    ensure(diagnosis.works, diagnosis.problem ?? '');
    for (const part of parts) await remove(`${part}.before`);
    return diagnosis;
  } catch (error) {
    for (const part of parts) {
      await remove(part);
      if (existsSync(`${part}.before`)) await rename(`${part}.before`, part);
    }
    const advice = library ? '' : ' Without access to the download, pass --libtensorflow DIR.';
    throw new PolynetError(`TensorFlow could not be set up: ${messageOf(error)}.${advice}`);
  }
}
