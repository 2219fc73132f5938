import type { Means, ProductRates, Ratios, Row } from './figures.ts';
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

const RATIO_TITLES: Record<keyof Ratios, string> = {
  library: 'Library ratio',
  command: 'Command ratio',
  commandWithStartup: 'With both start-ups',
};

const COLUMNS: Record<string, (row: Row) => string> = {
  Workload: ({ name }) => `\`${name}\``,
  Peer: ({ peer }) => (peer ? PEER_TITLES[peer] : ''),
  'Peer, ms': (row) => shown(peerTiming(row)?.ms),
  'Library, ms': ({ timings }) => shown(timings.library?.ms),
  [RATIO_TITLES.library]: ({ ratios }) => shown(ratios.library),
  'Beside JAX': ({ besideJax }) => shown(besideJax),
  'Command, ms': ({ timings }) => shown(timings.command?.ms),
  [RATIO_TITLES.command]: ({ ratios }) => shown(ratios.command),
  [RATIO_TITLES.commandWithStartup]: ({ ratios }) => shown(ratios.commandWithStartup),
  'GFLOP/s': ({ gflops }) => shown(gflops),
  'Share of best': ({ share }) => shown(Math.round(100 * share), '%'),
  'Library, MB': ({ timings }) => megabytes(timings.library),
  'Peer, MB': (row) => megabytes(peerTiming(row)),
};

function table(head: readonly string[], body: readonly (readonly string[])[]): string {
  const widths = head.map((_, i) => Math.max(...[head, ...body].map((cells) => cells[i].length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`)
    .join('\n');
}

/** The figures of one workload on a line, for progress. */
export function lineOf(row: Row): string {
  return Object.entries(COLUMNS)
    .flatMap(([title, cellOf]) => (cellOf(row) ? [`${title}: ${cellOf(row)}`] : []))
    .join('; ');
}

/** The table of all workloads. */
export function tableOf(rows: readonly Row[]): string {
  return table(
    Object.keys(COLUMNS),
    rows.map((row) => Object.values(COLUMNS).map((cellOf) => cellOf(row))),
  );
}

/** The table of the means of `train/*`. */
export function meansTableOf({ workloads, againstPytorch, againstFaster }: Means): string {
  const keys = Object.keys(RATIO_TITLES) as (keyof Ratios)[];
  const cells = (ratios: Ratios): string[] => keys.map((key) => shown(ratios[key]));
  return table(
    [`Geometric mean of ${workloads} \`train/*\``, ...Object.values(RATIO_TITLES)],
    [
      ['Against PyTorch', ...cells(againstPytorch)],
      ['Against the faster of PyTorch and JAX', ...cells(againstFaster)],
    ],
  );
}

/** A sentence for each precision on the rates whose best the shares refer to. */
export function ratesOf(products: ProductRates): string[] {
  const titles: Record<string, string> = { ...PEER_TITLES, library: 'PolyNet' };
  return Object.entries(products).map(([precision, rates]) => {
    const each = Object.entries(rates).map(([side, rate]) => `${titles[side]} ${shown(rate)}`);
    return `GFLOP/s on a large ${precision} product: ${each.join(', ')}.`;
  });
}
