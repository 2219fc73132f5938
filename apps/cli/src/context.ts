import type { Engine } from '@polynet/core';
import { chooseEngine, missingEnvironment } from '@polynet/engine/manage';
import type { MeasureOptions } from '@polynet/experiments';
import { type EngineFlags, engineFlag, readFlags } from './flags.ts';
import { progress } from './progress.ts';

/** Where the flags say that data sets are, with a bar for any download. */
export function dataOptions({ dataDir }: EngineFlags): NonNullable<MeasureOptions['data']> {
  return {
    dataDir,
    onProgress: ({ file, share }) =>
      share < 1 ? progress.update(share, `downloading ${file}`) : progress.stop(),
  };
}

/** What the flags say about measuring a run, with a bar that shows `label`. */
export async function measureOptions(flags: EngineFlags, label: string): Promise<Required<MeasureOptions>> {
  return {
    engine: await openEngine(flags),
    data: dataOptions(flags),
    plugins: flags.plugin ?? [],
    onProgress: ({ share }) => progress.update(share, label),
  };
}

/** Starts the engine that the flags ask for. If it needs another environment, the command runs again in that. */
export async function openEngine(flags: EngineFlags): Promise<Engine> {
  const name = await chooseEngine(readFlags(engineFlag, flags).engine ?? 'auto');
  const missing = missingEnvironment(name);
  if (Object.keys(missing).length > 0) {
    const args = [...process.execArgv, ...process.argv.slice(1)];
    const { execa } = await import('execa');
    const { exitCode = 1 } = await execa(process.execPath, args, {
      env: missing,
      stdio: 'inherit',
      reject: false,
    });
    process.exit(exitCode);
  }
  const { createEngine } = await import('@polynet/engine');
  return createEngine(name, { requireGpu: flags.requireGpu });
}
