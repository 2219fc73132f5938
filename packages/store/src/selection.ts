// A study that selects: the validation rows choose one setting, and only that one's test scores are read.
import type { Entry, Manifest, Section, SelectionMetric } from './manifest.ts';
import type { Metrics, RunRecord } from './record.ts';
import { isDone, type JobState, type RunResult } from './state.ts';

/** For each metric that can select, the score that holds it, and the sign that makes lower better. */
const CRITERIA: Readonly<Record<SelectionMetric, { score: keyof Metrics; sign: number }>> = {
  accuracy: { score: 'validationAccuracy', sign: -1 },
  logLoss: { score: 'validationLogLoss', sign: 1 },
  rmse: { score: 'validationRmse', sign: 1 },
  r2: { score: 'validationR2', sign: -1 },
};

/** The sets whose scores say nothing of the test set. */
const OPEN_SETS = ['train', 'validation'];

/** A section's entries, in groups that differ only in their seed. */
function settingsOf({ entries }: Section): Entry[][] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = JSON.stringify([entry.label, { ...entry.values, seed: undefined }]);
    groups.set(key, [...(groups.get(key) ?? []), entry]);
  }
  return [...groups.values()];
}

/** The runs of `entries` that lack `metric`, and its mean over the others, signed so that lower is better. */
function standingOf(
  entries: readonly Entry[],
  runs: Readonly<Record<string, RunResult>>,
  metric: SelectionMetric,
): { failed: number; mean: number } {
  const { score, sign } = CRITERIA[metric];
  const values = entries
    .map(({ id }) => runs[id].record?.metrics?.[score])
    .filter(Number.isFinite) as number[];
  const mean = (sign * values.reduce((sum, value) => sum + value, 0)) / values.length;
  // Equal scores can differ in the rounding of their sums.
  return { failed: entries.length - values.length, mean: Number(mean.toPrecision(12)) };
}

/**
 * The ids of the runs of the best setting of `section`, one for each seed. A setting with fewer failed runs comes
 * first, since a mean over survivors flatters. Ties go to the lower log-loss, and then to the earlier setting.
 */
function bestOf(
  section: Section,
  metric: SelectionMetric,
  runs: Readonly<Record<string, RunResult>>,
): string[] {
  const [best] = settingsOf(section)
    .map((entries) => ({
      entries,
      ...standingOf(entries, runs, metric),
      logLoss: standingOf(entries, runs, 'logLoss').mean,
    }))
    .filter(({ entries, failed }) => failed < entries.length)
    .sort((a, b) => a.failed - b.failed || a.mean - b.mean || a.logLoss - b.logLoss || 0);
  return best?.entries.map(({ id }) => id) ?? [];
}

function openScores<Scores extends object>(scores: Scores): Scores {
  const open = Object.entries(scores).filter(([name]) => OPEN_SETS.some((set) => name.startsWith(set)));
  return Object.fromEntries(open) as Scores;
}

/** Only what is listed here is kept, so that a score that records gain later cannot leak. */
function blindRecord(record: RunRecord): RunRecord {
  const { format, id, status, settings, data, model, parameters, engine, versions, epoch } = record;
  const history = record.history.map((each) =>
    Object.fromEntries(
      Object.entries(each).map(([key, value]) => [
        key,
        value && typeof value === 'object' ? openScores(value) : value,
      ]),
    ),
  ) as unknown as RunRecord['history'];
  return {
    ...{ format, id, status, settings, data, model, parameters, engine, versions, epoch, history },
    divergedAtStep: record.divergedAtStep,
    metrics: record.metrics && openScores(record.metrics),
  };
}

/** The ids of the runs that have a place in a section that selects. */
export function contendersOf({ sections }: Manifest): Set<string> {
  return new Set(sections.flatMap(({ select, entries }) => (select ? entries.map(({ id }) => id) : [])));
}

/** `state` without anything that was measured on the test set. */
export function withheld<State extends JobState>(state: State): State {
  return { ...state, record: state.record && blindRecord(state.record), attacks: {}, withheld: true };
}

/**
 * The ids of the selected runs of each section, once every run of the study has ended, and `runs` with the test
 * scores of all other contenders withheld.
 */
export function applySelection(
  manifest: Manifest,
  runs: Readonly<Record<string, RunResult>>,
): { selected: string[][]; runs: Record<string, RunResult> } {
  const ended = Object.values(runs).every(({ status }) => isDone(status));
  const selected = manifest.sections.map((section) =>
    section.select && ended ? bestOf(section, section.select, runs) : [],
  );
  const hidden = contendersOf(manifest);
  for (const id of selected.flat()) hidden.delete(id);
  const shown = Object.entries(runs).map(([id, run]) => [id, hidden.has(id) ? withheld(run) : run]);
  return { selected, runs: Object.fromEntries(shown) };
}
