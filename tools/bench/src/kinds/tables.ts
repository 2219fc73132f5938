import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Random } from '@polynet/core';
import { loadDataset } from '@polynet/datasets';
import { type Prepared, USUAL_PACE, type Workload, type Workloads } from '../workload.ts';

const SITES = ['north', 'east', 'south', 'west', 'centre'];

/** Eight columns of numbers, one with empty cells, two of categories, and a noisy cubic of them as the target. */
function* linesOf(rows: number): Generator<string> {
  const random = new Random(0);
  yield 'a,b,c,d,e,f,g,h,site,shift,target\n';
  for (let row = 0; row < rows; row++) {
    const x = Array.from({ length: 8 }, () => random.uniform());
    const site = random.integer(SITES.length);
    const isNight = random.uniform() < 0.3;
    const target = 9 * x[0] * x[1] * x[2] + 4 * x[3] ** 2 + site * x[4] - Number(isNight) + random.uniform();
    const cells = x.map((value, i) => (i === 2 && row % 20 === 7 ? '' : (100 * value).toFixed(3)));
    yield `${cells},${SITES[site]},${isNight ? 'night' : 'day'},${target.toFixed(4)}\n`;
  }
}

function tableOf(rows: number): Pick<Workload, 'setUp' | 'pace'> & { file: string; path(): string } {
  const file = `table-${rows}.csv`;
  const path = (): string => join(process.env.POLYNET_BENCH_FILES ?? '', file);
  return {
    file,
    path,
    setUp: () => pipeline(linesOf(rows), createWriteStream(path())),
    // A call on a large table is long enough to warm itself up.
    pace: rows > 1e5 ? { ...USUAL_PACE, warmUps: 0 } : USUAL_PACE,
  };
}

/** From the file to split, scaled inputs, with the categories and the empty cells encoded. */
function reading(rows: number): Workload {
  const { file, path, ...shared } = tableOf(rows);
  return {
    ...shared,
    peers: { names: ['pandas'], kind: 'table', settings: { file } },
    library: () => ({ work: () => loadDataset(path(), { task: 'regression' }), units: 1 }),
  };
}

/** From the file to a model and its test score, with each side's defaults. */
function fitting(rows: number): Workload {
  const { file, path, ...shared } = tableOf(rows);
  return {
    ...shared,
    peers: { names: ['sklearn'], kind: 'table', settings: { file } },
    async library(engine): Promise<Prepared> {
      // Loaded here, so that it adds nothing to the memory of other workloads.
      const { trainRun } = await import('@polynet/experiments');
      const options = { engine, out: `${path()}.run`, overwrite: true };
      return { work: () => trainRun({ dataset: path(), task: 'regression' }, options), units: 1 };
    },
    command: async (cli, folder) => ({
      ...(await cli.compute(['train'], { dataset: path(), task: 'regression', out: join(folder, 'run') })),
      units: 1,
    }),
  };
}

/** Reading a table, and fitting a model to it. The middle size shows how time and memory grow. */
export const TABLES: Workloads = {
  'table/read-1000': reading(1e3),
  'table/read-100000': reading(1e5),
  'table/read-1000000': reading(1e6),
  'table/fit-1000': fitting(1e3),
  'table/fit-100000': fitting(1e5),
  'table/fit-1000000': fitting(1e6),
};
