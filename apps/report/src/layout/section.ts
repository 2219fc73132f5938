import type { RunSettings } from '@polynet/store';
import type { Block, Table } from '../blocks.ts';
import { accuracyPlots, accuracyTable } from './accuracy.ts';
import { adversarialImages, attackTables, maskingTable, robustnessPlots } from './attacks.ts';
import type { Design } from './design.ts';
import { confusions, noiseStrip, spectra } from './insides.ts';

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

function hasContent(block: Block): boolean {
  if (block.type === 'picker') return block.options.some(({ blocks }) => blocks.length > 0);
  return (
    !('series' in block) ||
    block.series.some(({ values, role }) => role !== 'published' && values.some(Boolean))
  );
}

/** The tables of a section: failures, final accuracy, and accuracy under attack. */
export function tablesOf(design: Design): Table[] {
  return [...problems(design), ...maskingTable(design), accuracyTable(design), ...attackTables(design)];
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
export function layOut(design: Design, ofThesis: boolean): SectionLayout {
  const { section, rows } = design;
  const shared = Object.entries(rows[0].run.job.settings).filter(([key, value]) =>
    rows.every(({ run }) => String(run.job.settings[key as keyof RunSettings]) === String(value)),
  );
  const blocks = [
    ...tablesOf(design),
    ...accuracyPlots(design),
    ...robustnessPlots(design),
    ...noiseStrip(design),
    adversarialImages(design),
    spectra(design),
    confusions(design),
  ];
  return {
    name: section.name,
    description: section.description,
    caveats: caveatsOf(design, ofThesis),
    settings: shared.map(([key, value]) => `${key}: ${value}`),
    blocks: blocks.filter(hasContent),
  };
}
