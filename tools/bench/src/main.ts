// Usage: pnpm bench [PREFIX ...] [--rounds 3] [--engine cpu]
import { existsSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { EngineName } from '@polynet/engine/manage';
import Table from 'cli-table3';
import { PEERS, PYTHON, type Timing, timeCommand, timeLibrary, timePeer } from './sides.ts';
import { median, WORKLOADS } from './workloads.ts';

type Medians = Record<string, Timing | undefined>;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '3' }, engine: { type: 'string', default: 'cpu' } },
});
const engine = values.engine as EngineName;

/** The sides take turns, since the speed of a shared machine drifts. */
async function measure(name: string, peers: readonly string[]): Promise<Medians> {
  const sides = Object.entries<() => Promise<Timing | undefined>>({
    library: () => timeLibrary(name, engine),
    ...Object.fromEntries(peers.map((peer) => [peer, () => timePeer(name, peer)])),
    command: () => timeCommand(name, engine),
  });
  const timings = sides.map((): Timing[] => []);
  for (let round = 1; round <= Number(values.rounds); round++) {
    console.error(`${name}, round ${round} of ${values.rounds}`);
    for (const [i, [, time]] of sides.entries()) timings[i].push(...[(await time()) ?? []].flat());
  }
  const middle = (all: Timing[]): Timing => ({
    ms: median(all.map(({ ms }) => ms)),
    memory: median(all.map(({ memory }) => memory)),
  });
  return Object.fromEntries(
    sides.map(([side], i) => [side, timings[i].length > 0 ? middle(timings[i]) : undefined]),
  );
}

function shown(value: number, unit = ''): string {
  return Number.isFinite(value) ? `${Number(value.toPrecision(3))}${unit}` : '–';
}

function print(results: Map<string, Medians>, peers: readonly string[]): void {
  const sides = ['library', 'command', ...peers];
  const ratios = peers.flatMap((peer) => ['library', 'command'].map((side) => ({ peer, side })));
  const head = [
    'workload',
    ...sides.map((side) => `${side}\nms`),
    ...ratios.map(({ peer, side }) => `${side}\nvs ${peer}`),
    'command\nMB',
    `${peers[0]}\nMB`,
  ];
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  const ms = (found: Medians, side: string): number => found[side]?.ms ?? Number.NaN;
  const speedUps = [...results.values()].map((found) =>
    ratios.map(({ peer, side }) => ms(found, peer) / ms(found, side)),
  );
  for (const [row, [name, found]] of [...results].entries()) {
    const memory = [found.command ?? found.library, found[peers[0]]].map((timing) =>
      shown((timing?.memory ?? Number.NaN) / 1e6),
    );
    table.push([
      name,
      ...sides.map((side) => shown(ms(found, side))),
      ...speedUps[row].map((ratio) => shown(ratio, '×')),
      ...memory,
    ]);
  }
  const means = ratios.map(
    (_, i) => speedUps.reduce((product, row) => product * row[i], 1) ** (1 / speedUps.length),
  );
  table.push(['geometric mean', ...sides.map(() => ''), ...means.map((mean) => shown(mean, '×')), '', '']);
  console.log(table.toString());
}

const names = Object.keys(WORKLOADS).filter(
  (name) => positionals.length === 0 || positionals.some((prefix) => name.startsWith(prefix)),
);
if (names.length === 0) {
  console.error(
    `No workload starts with ${positionals.join(' or ')}. There are: ${Object.keys(WORKLOADS).join(', ')}`,
  );
  process.exit(1);
}
const hasPeers = existsSync(PYTHON);
if (!hasPeers)
  console.error(
    `${PYTHON} is missing, so only PolyNet is timed. docs/performance.md says how to install the peers.`,
  );
console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}, engine ${engine}. A ratio above 1 means that PolyNet is faster.`,
);
for (const [kind, peers] of Object.entries(PEERS)) {
  const results = new Map<string, Medians>();
  for (const name of names.filter((each) => WORKLOADS[each].kind === kind))
    results.set(name, await measure(name, hasPeers ? peers : []));
  if (results.size > 0) print(results, peers);
}
