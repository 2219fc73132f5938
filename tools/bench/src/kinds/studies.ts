import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Cli } from '../cli.ts';
import { MODERATE } from '../networks.ts';
import type { Finished } from '../processes.ts';
import type { CommandTiming, Workloads } from '../workload.ts';
import { PLAIN } from './steps.ts';

const STUDY = {
  base: { recipe: 'thesis', ...MODERATE, ...PLAIN, epochs: 1, trainLimit: 12_800, testLimit: 2000 },
  grid: { rank: [16, 32, 64, 'full'], seed: [0, 1] },
};

function folderOf(cli: Cli): string {
  return join(cli.shared, 'study');
}

async function runStudy(cli: Cli): Promise<Finished> {
  const [file, out] = [join(cli.shared, 'eight-runs.json'), folderOf(cli)];
  await writeFile(file, JSON.stringify(STUDY));
  // Finished runs would be reused.
  await rm(out, { recursive: true, force: true });
  return cli.compute(['run', file], { out });
}

/** A whole study, and its report once more. */
export const STUDIES: Workloads = {
  'study/eight-runs': {
    peers: { names: ['pytorch'], kind: 'study', settings: STUDY },
    command: async (cli) => ({ ...(await runStudy(cli)), units: 1 }),
  },
  'report/eight-runs': {
    async command(cli): Promise<CommandTiming> {
      if (!existsSync(folderOf(cli))) await runStudy(cli);
      return { ...(await cli.run(['report', folderOf(cli), '--json'])), units: 1 };
    },
  },
};
