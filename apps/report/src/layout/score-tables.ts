import type { Metrics } from '@polynet/store';
import type { Table } from '../blocks.ts';
import { shown, spelled, withUnit } from '../quantities.ts';
import { estimate, meanOf } from '../statistics.ts';
import { type Metric, type Quantity, SELECTING } from '../tasks.ts';
import {
  type Condition,
  cleanScore,
  type Design,
  hasTestNoise,
  type Measure,
  over,
  score,
} from './design.ts';

/** A column of figures. */
interface Column {
  readonly head: string;
  readonly quantity: Quantity;
  readonly measure: Measure;
}

function cellsOf({ rows }: Condition, columns: readonly Column[]): string[] {
  return columns.map(({ quantity, measure }) => spelled(quantity, over(rows, measure)));
}

function levelsOf({ factors }: Design, { rows }: Condition): string[] {
  return factors.map((factor) => factor.levelOf(rows[0]));
}

function isFilled({ rows }: Design, { measure }: Column): boolean {
  return rows.some(({ run }) => measure(run) !== undefined);
}

/** The column of the score that runs store as `key`, if any run has it. */
function column(design: Design, head: string, quantity: Quantity, key?: keyof Metrics): Column[] {
  return (key ? [{ head, quantity, measure: score(quantity, key) }] : []).filter((each) =>
    isFilled(design, each),
  );
}

/** Each of `metrics` on the test set, with its baseline beside it. */
function testColumns(design: Design, metrics: readonly Metric[]): Column[] {
  return metrics.flatMap((metric) => [
    ...column(design, `${metric.name}${metric.unit === 'percent' ? ' (%)' : ''}`, metric, metric.test),
    ...column(design, `baseline ${metric.name}`, metric, metric.baseline),
  ]);
}

function tableOf(
  design: Design,
  title: string,
  note: string,
  head: readonly string[],
  rows: Table['rows'],
): Table {
  const keys = design.factors.map(({ label }) => label);
  return { type: 'table', title, note, head: [...keys, ...head], keys: keys.length, rows };
}

/** One row for each condition, with its leading score on each set. */
export function finalTable(design: Design): Table {
  const { section, conditions, rows: all, task, targets } = design;
  const [metric] = task.metrics;
  const deciding = section.select && SELECTING[section.select];
  const baseline = column(design, `${task.baseline.name} baseline`, metric, metric.baseline);
  const columns: Column[] = [
    { head: 'test', quantity: metric, measure: score(metric, metric.test) },
    ...baseline,
    ...(hasTestNoise(design) ? [{ head: 'clean test', quantity: metric, measure: cleanScore(metric) }] : []),
    ...column(design, 'validation', metric, metric.validation),
    ...(deciding && deciding !== metric
      ? column(design, `validation ${deciding.name}`, deciding, deciding.validation)
      : []),
    ...column(design, 'training', metric, metric.train),
  ];
  const published = all.some(({ entry }) => entry.published?.clean !== undefined);
  const overflows = all.some(({ run }) => run.record?.metrics?.overflowed);
  const rows = conditions.map((condition) => {
    const own = condition.rows;
    const overflowed = own.reduce((sum, { run }) => sum + (run.record?.metrics?.overflowed ?? 0), 0);
    const scored = own.filter(({ run }) => run.record?.metrics).length;
    const withheld = own.some(({ run }) => run.withheld);
    const [test, ...others] = cellsOf(condition, columns);
    // A recipe that chooses a run's size settles it only in training.
    const parameters = meanOf(own.map(({ run }) => (run.record ?? run.job).parameters));
    return [
      ...levelsOf(design, condition),
      Math.round(parameters).toLocaleString('en'),
      scored === own.length ? String(scored) : `${scored} of ${own.length}`,
      withheld ? 'withheld' : test,
      ...others,
      ...(overflows ? [withheld ? '–' : String(overflowed)] : []),
      ...(published ? [own[0].entry.published?.clean?.toFixed(2) ?? '–'] : []),
    ];
  });
  const notes = [
    ...(baseline.length > 0 ? [task.baseline.note] : []),
    ...(targets.length > 1 ? ["With several targets, a score is the mean of the targets' scores."] : []),
  ];
  return tableOf(
    design,
    withUnit(`Final ${metric.name}`, metric, targets),
    notes.join(' '),
    [
      ...['parameters', 'seeds', ...columns.map(({ head }) => head)],
      ...(overflows ? ['test examples that overflowed'] : []),
      ...(published ? ['published test'] : []),
    ],
    rows,
  );
}

/** The other test scores of each condition, if its runs have any. */
export function otherScoresTable(design: Design): Table[] {
  const columns = testColumns(design, design.task.metrics.slice(1));
  const rows = design.conditions.map((condition) => [
    ...levelsOf(design, condition),
    ...cellsOf(condition, columns),
  ]);
  return columns.length > 0
    ? [
        tableOf(
          design,
          'Other test scores',
          '',
          columns.map(({ head }) => head),
          rows,
        ),
      ]
    : [];
}

/** With several targets, the test scores of each. */
export function targetTable(design: Design): Table[] {
  const columnsOf = (target: string): Column[] =>
    design.task.metrics.flatMap((quantity) => {
      const at = (head: string, key: string): Column => ({
        head,
        quantity,
        measure({ record }) {
          const fit = record?.byTarget?.find((each) => each.target === target);
          return shown(quantity, fit && Reflect.get(fit, key));
        },
      });
      const { name, key, baseline } = quantity;
      return [at(name, key), ...(baseline ? [at(`baseline ${name}`, baseline)] : [])];
    });
  const rows = design.conditions.flatMap((condition) => {
    const targets = condition.rows[0].run.job.data.preparation?.targets ?? [];
    return (targets.length > 1 ? targets : []).map((target) => [
      ...levelsOf(design, condition),
      target,
      ...cellsOf(condition, columnsOf(target)),
    ]);
  });
  if (rows.length === 0) return [];
  const head = ['target', ...columnsOf('').map((each) => each.head)];
  const table = tableOf(
    design,
    'Test scores of each target',
    "Errors are in each target's units.",
    head,
    rows,
  );
  return [{ ...table, keys: table.keys + 1 }];
}

/** The scores of the conditions that were cross-validated, as a mean and a spread over their folds. */
export function foldsTable(design: Design): Table[] {
  const foldsOf = ({ rows }: Condition): { fold: number; scores: Metrics }[] =>
    rows.flatMap(
      ({ run }) => run.record?.crossValidation?.folds.map((scores, fold) => ({ fold, scores })) ?? [],
    );
  const validated = design.conditions.filter((condition) => foldsOf(condition).length > 0);
  const all = validated.flatMap(foldsOf);
  const columns = design.task.metrics
    .flatMap((metric) => [
      { metric, key: metric.test, head: withUnit(metric.name, metric, design.targets) },
      ...(metric.baseline ? [{ metric, key: metric.baseline, head: `baseline ${metric.name}` }] : []),
    ])
    .filter(({ key }) => all.some(({ scores }) => scores[key] !== undefined));
  const rows = validated.map((condition) => {
    const folds = foldsOf(condition);
    const cells = columns.map(({ metric, key }) =>
      spelled(
        metric,
        estimate(folds.map(({ fold, scores }) => ({ seed: fold, value: shown(metric, scores[key]) }))),
      ),
    );
    const count = new Set(folds.map(({ fold }) => fold)).size;
    const failed = new Set(
      folds.flatMap(({ fold, scores }) => (scores[design.task.metrics[0].test] === undefined ? fold : [])),
    ).size;
    return [
      ...levelsOf(design, condition),
      failed > 0 ? `${count - failed} of ${count}` : String(count),
      ...cells,
    ];
  });
  const note =
    "Means over the folds, ± one standard deviation between them. Each fold's score is first averaged over the seeds.";
  const head = ['folds', ...columns.map((each) => each.head)];
  return rows.length > 0 ? [tableOf(design, 'Cross-validation', note, head, rows)] : [];
}
