import type { Table } from '../blocks.ts';
import { type Judgement, verdictText } from './verdict.ts';

function signed(value: number): string {
  return `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(2)}`;
}

/** One row for each claim. */
export function verdictTable(judgements: readonly Judgement[]): Table {
  const rows = judgements.map((judgement) => {
    const counts = ['supported', 'contradicted', 'inconclusive'].map(
      (wanted) => judgement.comparisons.filter(({ verdict }) => verdict === wanted).length,
    );
    return [`${judgement.number}. ${judgement.claim}`, verdictText(judgement), ...counts.map(String)];
  });
  return {
    type: 'table',
    title: "The thesis's claims",
    note:
      'Each comparison is a difference between runs with the same seed, which the claim says is above zero. It is for or ' +
      'against the claim if its 95% interval excludes zero. One comparison against contradicts a claim; support needs all.',
    head: ['claim', 'verdict', 'for', 'against', 'undecided'],
    keys: 2,
    rows,
  };
}

/** The numbers behind each claim that has any. */
export function evidenceTables(judgements: readonly Judgement[]): Table[] {
  return judgements
    .filter(({ comparisons }) => comparisons.length > 0)
    .map((judgement) => ({
      type: 'table',
      title: `Claim ${judgement.number}: ${verdictText(judgement)}`,
      note: judgement.claim,
      head: ['comparison', 'difference (points)', '95% interval', 'seeds', 'evidence'],
      keys: 1,
      rows: judgement.comparisons.map(({ what, mean, interval, seeds, missing, verdict }) => [
        missing > 0 ? `${what} (without ${missing} unfinished or diverged)` : what,
        seeds > 0 ? signed(mean) : '–',
        interval ? interval.map(signed).join(' to ') : '–',
        String(seeds),
        { supported: 'for', contradicted: 'against', inconclusive: 'undecided' }[verdict],
      ]),
    }));
}
