// The tables that `attack` and `certify` print.
import type { RunAttack, RunCertification } from '@polynet/experiments';
import { brief, percent, table } from './format.ts';

type Found = RunAttack | RunCertification;

/** A column: its heading, the key of its figure, and how that is written. */
export type Column = readonly [head: string, key: string, spell: (value: number) => string];

/** A figure in a target's units. */
export function amount(value: number): string {
  return Number.isFinite(value) ? brief(value, 4) : 'overflow';
}

/** The point whose figures stand at the top of a JSON result. */
export function atLargestEpsilon<Point extends { epsilon: number }>(points: readonly Point[]): Point {
  return points.reduce((best, point) => (point.epsilon >= best.epsilon ? point : best));
}

/** A row for each point, or for each of its targets: the cells that `lead` gives, and those of `columns` that it has. */
export function figuresTable<Result extends Found>(
  { examples, cleanAccuracy, cleanRmseByTarget, targets, points }: Result,
  lead: (point: Result['points'][number]) => Record<string, string | number>,
  columns: readonly Column[],
): string {
  const rows = points.flatMap((point) => {
    const parts = point.byTarget?.map((own, i) => ({
      ...own,
      target: targets?.[i],
      cleanRmse: cleanRmseByTarget?.[i],
    }));
    return (parts ?? [{ ...point, cleanAccuracy, target: undefined }]).map(({ target, ...figures }) => ({
      names: { ...lead(point), ...(target !== undefined && { Target: target }), Examples: examples },
      figures: figures as Record<string, number>,
    }));
  });
  const all: Column[] = [
    ['Clean', 'cleanAccuracy', percent],
    ['Clean\nRMSE', 'cleanRmse', amount],
    ...columns,
  ];
  const shown = all.filter(([, key]) => rows[0].figures[key] !== undefined);
  return table(
    rows.map(({ names, figures }) => [
      ...Object.values(names),
      ...shown.map(([, key, spell]) => spell(figures[key])),
    ]),
    [...Object.keys(rows[0].names), ...shown.map(([head]) => head)],
  );
}
