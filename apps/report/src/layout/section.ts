import type { Block, Table } from '../blocks.ts';
import { adversarialImages, attackTables, maskingTable, robustnessPlots } from './attacks.ts';
import { type Design, disclosedOf } from './design.ts';
import { confusions, noiseStrip, spectra } from './insides.ts';
import { predictions } from './predictions.ts';
import { finalTable, foldsTable, otherScoresTable, targetTable } from './score-tables.ts';
import { scorePlots } from './scores.ts';

/** One section of a report. */
export interface SectionLayout {
  readonly name: string;
  readonly description?: string;
  /** How its runs differ from what its file asks for. */
  readonly caveats: readonly string[];
  /** The settings that all its runs share, as `key: value`. */
  readonly settings: readonly string[];
  readonly blocks: readonly Block[];
}

function problems({ conditions }: Design): Table[] {
  const rows = conditions.flatMap(({ name, rows: own }) =>
    own.flatMap(({ run }) =>
      run.problem ? [[name, String(run.job.settings.seed), run.job.id, run.status, run.problem]] : [],
    ),
  );
  const head = ['condition', 'seed', 'run', 'status', 'cause'];
  return rows.length > 0
    ? [
        {
          type: 'table',
          title: 'Runs that failed',
          note: 'Those without final scores are in no mean.',
          head,
          keys: head.length,
          rows,
        },
      ]
    : [];
}

/** A chart has no place for the infinite score of an overflow. The tables show it. */
function drawable(block: Block): Block {
  if (!('series' in block)) return block;
  const series = block.series.map((each) => ({
    ...each,
    values: each.values.map((value) => (Number.isFinite(value?.mean) ? value : null)),
  }));
  return { ...block, series };
}

function hasContent(block: Block): boolean {
  if (block.type === 'picker') return block.options.some(({ blocks }) => blocks.length > 0);
  return (
    !('series' in block) ||
    block.series.some(({ values, role }) => role !== 'published' && values.some(Boolean))
  );
}

/** The tables of a section: failures, final scores, and scores under attack. */
export function tablesOf(design: Design): Table[] {
  const ofTestSet = disclosedOf(design).flatMap((own) => [
    ...otherScoresTable(own),
    ...targetTable(own),
    ...foldsTable(own),
    ...attackTables(own),
  ]);
  return [...problems(design), ...maskingTable(design), finalTable(design), ...ofTestSet];
}

/** The ways in which a section departs from its file. Only one of the thesis's is said to be reduced by that. */
function caveatsOf({ section: { changed, narrowed } }: Design, ofThesis: boolean): string[] {
  const lead = ofThesis
    ? "Reduced: these runs are not of the thesis's size or settings. They have"
    : 'Overridden:';
  return [
    ...(changed.length > 0 ? [`${lead} ${changed.join('; ')}.`] : []),
    ...(narrowed.length > 0 ? [`Covers only ${narrowed.join('; ')}.`] : []),
  ];
}

/** Lays a section out from what it varied. */
export function layOut(designs: readonly Design[], ofThesis: boolean): SectionLayout {
  const [{ section }] = designs;
  const rows = designs.flatMap((design) => design.rows);
  const shared = Object.entries(rows[0].run.job.settings).filter(([key, value]) =>
    rows.every(({ run }) => String(run.job.settings[key]) === String(value)),
  );
  const blocks = designs.flatMap((design) => {
    const disclosed = disclosedOf(design);
    return [
      ...tablesOf(design),
      ...scorePlots(design),
      ...disclosed.map(predictions),
      ...disclosed.flatMap(robustnessPlots),
      ...noiseStrip(design),
      ...disclosed.map(adversarialImages),
      spectra(design),
      ...disclosed.map(confusions),
    ];
  });
  return {
    name: section.name,
    description: section.description,
    caveats: caveatsOf(designs[0], ofThesis),
    settings: shared.map(([key, value]) => `${key}: ${value}`),
    blocks: blocks.map(drawable).filter(hasContent),
  };
}
