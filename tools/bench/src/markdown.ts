import { isTraining, type Means, type ProductRates, type Row } from './figures.ts';
import type { Timing } from './measure.ts';
import { PEER_TITLES } from './workload.ts';

/** Three significant digits, or nothing for a missing figure. */
function shown(value = Number.NaN, unit = ''): string {
  if (!Number.isFinite(value)) return '';
  return `${value.toLocaleString('en', { maximumSignificantDigits: 3 })}${unit}`;
}

function megabytes(timing?: Timing): string {
  return shown(timing && timing.memory / 1e6);
}

function peerTiming({ peer, timings }: Row): Timing | undefined {
  return peer && timings[peer];
}

/** Every column but the workload's name, by its title. */
const COLUMNS = {
  'PyTorch, ms': ({ timings }) => shown(timings.pytorch?.ms),
  'JAX, ms': ({ timings }) => shown(timings.jax?.ms),
  'Fastest peer': ({ peer }) => (peer ? PEER_TITLES[peer] : ''),
  'Peer, ms': (row) => shown(peerTiming(row)?.ms),
  'PolyNet, ms': ({ timings }) => shown(timings.library?.ms),
  Ratio: ({ ratios }) => shown(ratios.library),
  'Command, s': ({ timings: { command } }) => shown(command?.units && (command.ms * command.units) / 1e3),
  'Ratio to a whole peer': ({ ratios }) => shown(ratios.commandWithStartup),
  'To a warm peer': ({ ratios }) => shown(ratios.command),
  'GFLOP/s': ({ gflops }) => shown(gflops),
  'Of the best': ({ share }) => shown(Math.round(100 * share), '%'),
  'PolyNet, MB': ({ timings }) => megabytes(timings.library),
  'Peer, MB': (row) => megabytes(peerTiming(row)),
} satisfies Record<string, (row: Row) => string>;

/** One of the tables, each of which is narrow enough for a laptop. */
interface Layout {
  readonly title: string;
  readonly columns: readonly (keyof typeof COLUMNS)[];
  has(row: Row): boolean;
}

const LAYOUTS: readonly Layout[] = [
  { title: 'Training steps', columns: ['PyTorch, ms', 'JAX, ms', 'PolyNet, ms', 'Ratio'], has: isTraining },
  {
    title: 'Other library calls',
    columns: ['Fastest peer', 'Peer, ms', 'PolyNet, ms', 'Ratio'],
    has: (row) => Boolean(row.timings.library) && !isTraining(row),
  },
  {
    title: 'Whole commands',
    columns: ['Command, s', 'Ratio to a whole peer', 'To a warm peer'],
    has: ({ timings }) => Boolean(timings.command),
  },
  {
    title: 'Arithmetic and peak memory',
    columns: ['GFLOP/s', 'Of the best', 'PolyNet, MB', 'Peer, MB'],
    has: ({ timings }) => Boolean(timings.library),
  },
];

function table(head: readonly string[], body: readonly (readonly string[])[]): string {
  const widths = head.map((_, i) => Math.max(...[head, ...body].map((cells) => cells[i].length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`)
    .join('\n');
}

/** The figures of one workload on a line, for progress. */
export function lineOf(row: Row): string {
  const titles = LAYOUTS.flatMap(({ has, columns }) => (has(row) ? columns : []));
  const cells = titles.flatMap((title) => (COLUMNS[title](row) ? `${title}: ${COLUMNS[title](row)}` : []));
  return [row.name, ...cells].join('; ');
}

/** Each table that has some of `rows`, under its heading. */
export function tablesOf(rows: readonly Row[]): string[] {
  return LAYOUTS.flatMap(({ title, columns, has }) => {
    const body = rows
      .filter(has)
      .map((row) => [`\`${row.name}\``, ...columns.map((each) => COLUMNS[each](row))]);
    return body.length > 0 ? `## ${title}\n\n${table(['Workload', ...columns], body)}` : [];
  });
}

/** A sentence on the means of the training steps, if they have any. */
export function meansOf({ workloads, library, commandWithStartup }: Means): string[] {
  const commands = shown(commandWithStartup) && `, and ${shown(commandWithStartup)} as whole commands`;
  return shown(library)
    ? [
        `The geometric mean of the ratios of the training steps (${workloads}) is ${shown(library)}${commands}.`,
      ]
    : [];
}

/** A sentence for each precision on the rates whose best the shares refer to. */
export function ratesOf(products: ProductRates): string[] {
  const titles: Record<string, string> = { ...PEER_TITLES, library: 'PolyNet' };
  return Object.entries(products).map(([precision, rates]) => {
    const each = Object.entries(rates).map(([side, rate]) => `${titles[side]} ${shown(rate)}`);
    return `GFLOP/s on a large ${precision} product: ${each.join(', ')}.`;
  });
}
