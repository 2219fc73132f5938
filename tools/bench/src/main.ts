// Usage: pnpm bench [PREFIX ...] [--rounds 3] [--engine cpu] [--no-commands] [--json]
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensure, ensureInteger, ensureOneOf, messageOf } from '@polynet/core/errors';
import { ENGINE_NAMES, type EngineName } from '@polynet/engine/manage';
import { Cli } from './cli.ts';
import { type ProductRates, type Row, rateOf, rowOf, trainingMeansOf } from './figures.ts';
import { lineOf, meansOf, ratesOf, tablesOf } from './markdown.ts';
import { measure, type Plan, type Timings } from './measure.ts';
import { PYTHON } from './processes.ts';
import { WORKLOADS } from './workloads.ts';

interface Results {
  readonly products: ProductRates;
  readonly rows: readonly Row[];
}

function namesOf(prefixes: readonly string[], withCommands: boolean): string[] {
  const all = Object.keys(WORKLOADS).filter((name) => withCommands || WORKLOADS[name].library);
  const names = all.filter((name) => prefixes.length === 0 || prefixes.some((each) => name.startsWith(each)));
  ensure(names.length > 0, `No workload starts with ${prefixes.join(' or ')}. There are: ${all.join(', ')}`);
  return names;
}

async function measureAll(names: readonly string[], plan: Plan): Promise<Results> {
  const products: ProductRates = {};
  const known = new Map<string, Timings>();
  // The products come first, so that each row has its share as soon as it ends.
  for (const precision of new Set(names.flatMap((name) => WORKLOADS[name].flops?.precision ?? []))) {
    const name = `product/${precision}`;
    const timings = await measure(name, plan);
    known.set(name, timings);
    products[precision] = Object.fromEntries(
      Object.entries(timings).map(([side, { ms }]) => [side, rateOf(name, ms)]),
    );
  }
  for (const sentence of ratesOf(products)) console.error(sentence);
  const rows: Row[] = [];
  for (const name of names) {
    const row = rowOf(name, known.get(name) ?? (await measure(name, plan)), products);
    console.error(lineOf(row));
    rows.push(row);
  }
  return { products, rows };
}

function print({ products, rows }: Results, engine: EngineName, json: boolean): void {
  const machine = `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`;
  const trainingMeans = trainingMeansOf(rows);
  const paragraphs = [
    `${machine}, engine ${engine}. A ratio is the fastest peer's time over PolyNet's.`,
    ...meansOf(trainingMeans),
    ...ratesOf(products),
    ...tablesOf(rows),
  ];
  console.log(
    json ? JSON.stringify({ machine, engine, rows, trainingMeans, products }) : paragraphs.join('\n\n'),
  );
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: 'string', default: '3' },
      engine: { type: 'string', default: 'cpu' },
      'no-commands': { type: 'boolean', default: false },
      json: { type: 'boolean', default: false },
    },
  });
  const [engine, rounds] = [values.engine as EngineName, Number(values.rounds)];
  ensureOneOf('--engine', engine, ENGINE_NAMES);
  ensureInteger('--rounds', rounds);
  const [withCommands, withPeers] = [!values['no-commands'], existsSync(PYTHON)];
  const names = namesOf(positionals, withCommands);
  if (!withPeers)
    console.error(
      `${PYTHON} is missing, so only PolyNet is timed. docs/performance.md says how to install the peers.`,
    );
  const shared = await mkdtemp(join(tmpdir(), 'polynet-bench-'));
  process.env.POLYNET_BENCH_FILES = shared;
  try {
    const cli = withCommands ? new Cli(engine, shared) : undefined;
    print(await measureAll(names, { engine, rounds, withPeers, cli }), engine, values.json);
  } finally {
    await rm(shared, { recursive: true, force: true });
  }
}

await main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
