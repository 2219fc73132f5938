import type { AttackMeasurement, AttackPoint, SectionAttack } from '@polynet/store';
import type { Gallery, Picker, Plot, Series, Table } from '../blocks.ts';
import { capitalized, shown, spelled, withUnit } from '../quantities.ts';
import { brief, groupBy } from '../statistics.ts';
import type { AttackFigure } from '../tasks.ts';
import { type Condition, type Design, type Measure, MOST_SERIES, over, type Row, thinned } from './design.ts';

const MOST_GALLERIES = 12;
const MOST_TARGETS = 8;

/** An attack on the runs of `rows` in words, such as `PGD (L2) towards class cat`. */
export function attackName(
  { threats: [{ attack, norm }], target }: SectionAttack,
  [{ run }]: readonly Pick<Row, 'run'>[],
): string {
  const aim = target === undefined ? '' : ` towards class ${run.job.data.classes[target]}`;
  return `${attack.toUpperCase()}${norm === 'l2' ? ' (L2)' : ''}${aim}`;
}

/** A figure of the attacks, for one of several targets or else for the whole model. */
interface Subject {
  readonly figure: AttackFigure;
  readonly target?: number;
}

/** The figures of a design's attacks. Targets have units of their own, so where its runs share several, each has its figures. */
function subjectsOf({ task, targets, rows }: Design): Subject[] {
  const shared = rows.every(({ run }) => `${run.job.data.preparation?.targets}` === `${targets}`);
  const apart = shared && targets.length > 1 && targets.length <= MOST_TARGETS;
  return (apart ? [...targets.keys()] : [undefined]).flatMap((target) =>
    task.attacks.map((figure) => ({ figure, target })),
  );
}

/** `text` with the unit of `subject`. */
function withUnitOf(text: string, { figure, target }: Subject, { targets }: Design): string {
  return withUnit(text, figure, target === undefined ? targets : [targets[target]]);
}

/** The figure under threat number `index` of `attack`, or what is proved at its ε. */
export function attackedScore(
  { figure, target }: Subject,
  { key, offset }: SectionAttack,
  index: number,
  bound: 'attacked' | 'certified' = 'attacked',
): Measure {
  return ({ attacks }) => {
    const point = attacks[key]?.points[offset + index];
    const own: Partial<AttackPoint> | undefined =
      target === undefined ? point : { ...point?.byTarget?.[target] };
    return shown(figure, own?.[figure[bound]]);
  };
}

/** The signs of gradient masking in a section's runs, if there are any. */
export function maskingTable({ conditions }: Design): Table[] {
  const rows = conditions.flatMap(({ name, rows: own }) =>
    own.flatMap(({ run }) =>
      [...new Set(Object.values(run.attacks).flatMap((attack) => attack?.masking ?? []))].map((sign) => [
        name,
        String(run.job.settings.seed),
        sign,
      ]),
    ),
  );
  const note = 'Attacks that follow gradients overstate the robustness of these runs.';
  return rows.length > 0
    ? [
        {
          type: 'table',
          title: 'Signs of gradient masking',
          note,
          head: ['condition', 'seed', 'sign'],
          keys: 3,
          rows,
        },
      ]
    : [];
}

/** The figure before `attack`, on the examples that it used. */
export function unattackedScore({ figure, target }: Subject, { key }: SectionAttack): Measure {
  return ({ attacks: { [key]: measured } }) =>
    measured && shown(figure, figure.clean ? figure.clean(measured, target) : 0);
}

/** The published figure for threat number `index` of `attack`, if the condition has one for each threat. */
function publishedOf({ rows }: Condition, { threats }: SectionAttack, index: number): number | undefined {
  const figures = rows[0].entry.published?.[threats[0].attack];
  return typeof figures === 'object' && figures.length === threats.length ? figures[index] : undefined;
}

function tablesFor(design: Design, subject: Subject): Table[] {
  const { section, conditions } = design;
  const { figure } = subject;
  return [...groupBy(section.attacks, ({ label }) => label)].map(([label, attacks]) => {
    const columns = attacks
      .flatMap((attack) => attack.threats.map(({ epsilon }, index) => ({ attack, index, epsilon })))
      .sort((a, b) => a.epsilon - b.epsilon);
    const examples = conditions[0].rows[0].run.job.attacks[attacks[0].key].testLimit;
    const rows = conditions.flatMap((condition) => {
      const measures = [
        unattackedScore(subject, attacks[0]),
        ...columns.map(({ attack, index }) => attackedScore(subject, attack, index)),
      ];
      const ours = [
        condition.name,
        ...measures.map((measure) => spelled(figure, over(condition.rows, measure))),
      ];
      const published = [
        condition.rows[0].entry.published?.clean,
        ...columns.map(({ attack, index }) => publishedOf(condition, attack, index)),
      ];
      const certified = columns.map(({ attack, index }) =>
        over(condition.rows, attackedScore(subject, attack, index, 'certified')),
      );
      return [
        ours,
        ...(certified.some(Boolean)
          ? [['… certified', '–', ...certified.map((each) => spelled(figure, each))]]
          : []),
        ...(published.some((each) => each !== undefined)
          ? [['… published', ...published.map((each) => each?.toFixed(2) ?? '–')]]
          : []),
      ];
    });
    return {
      type: 'table',
      title: `${withUnitOf(`${capitalized(figure.name)} under attack`, subject, design)}${label ? `: ${label}` : ''}`,
      note: examples ? `On the first ${examples.toLocaleString('en')} test examples.` : undefined,
      head: [
        'model',
        'clean',
        ...columns.map(
          ({ attack, epsilon }) => `${attackName(attack, conditions[0].rows)} ε = ${brief(epsilon)}`,
        ),
      ],
      keys: 1,
      rows,
    };
  });
}

/** A table for each figure and each label of the attacks, with certified and published figures under ours. */
export function attackTables(design: Design): Table[] {
  return subjectsOf(design).flatMap((subject) => tablesFor(design, subject));
}

function plotsFor(design: Design, subject: Subject): Plot[] {
  const { section, conditions, targets, rows: all } = design;
  const { figure, target } = subject;
  const scale = all.some(({ run }) => run.job.data.preparation?.scaling)
    ? "a fraction of each feature's range"
    : 'inputs on [0, 1]';
  const { kept, note } = thinned(conditions, MOST_SERIES, 'conditions');
  return [...groupBy(section.attacks, ({ key }) => key).values()].map((attacks) => {
    const points = attacks
      .flatMap((attack) => attack.threats.map(({ epsilon }, index) => ({ attack, index, epsilon })))
      .filter(({ epsilon }) => epsilon > 0)
      .sort((a, b) => a.epsilon - b.epsilon);
    const measures = [
      unattackedScore(subject, attacks[0]),
      ...points.map(({ attack, index }) => attackedScore(subject, attack, index)),
    ];
    const series = kept.flatMap((condition): Series[] => {
      const { name, rows } = condition;
      const figures = [
        rows[0].entry.published?.clean,
        ...points.map(({ attack, index }) =>
          attack === attacks[0] ? publishedOf(condition, attack, index) : undefined,
        ),
      ];
      const ours: Series[] = [{ name, values: measures.map((measure) => over(rows, measure)) }];
      const proved = points.map(({ attack, index }) =>
        over(rows, attackedScore(subject, attack, index, 'certified')),
      );
      if (proved.some(Boolean))
        ours.push({
          name: `${name}, certified`,
          role: 'certified',
          of: name,
          values: [ours[0].values[0], ...proved],
        });
      if (figures.every((each) => each === undefined)) return ours;
      return [
        ...ours,
        {
          name: `${name}, published`,
          role: 'published',
          of: name,
          values: figures.map((mean) => (mean === undefined ? null : { mean, seeds: 1 })),
        },
      ];
    });
    const legend = {
      published: 'Diamonds are published figures. ',
      certified: `The true ${figure.label} lies in the band between the attacked and the certified (dotted) line. `,
    };
    const marks = Object.entries(legend)
      .flatMap(([wanted, text]) => (series.some(({ role }) => role === wanted) ? text : []))
      .join('');
    return {
      type: 'lines',
      title: `${capitalized(figure.name)}${target === undefined ? '' : ` of ${targets[target]}`} against ε: ${attackName(attacks[0], conditions[0].rows)}`,
      note: `${note}${marks}${figure.note}`,
      x: {
        label: `ε (${scale}; not to scale)`,
        values: ['0', ...points.map(({ epsilon }) => brief(epsilon))],
      },
      y: { label: withUnitOf(figure.label, subject, design) },
      series,
    };
  });
}

/** Each figure against ε, one chart for each curve. Published figures are marked at the first entry's ε. */
export function robustnessPlots(design: Design): Plot[] {
  return subjectsOf(design).flatMap((subject) => plotsFor(design, subject));
}

function galleryOf(
  title: string,
  { specimens, labels, points }: AttackMeasurement,
  classes: readonly string[],
): Gallery {
  const rows = specimens.map((row, i) => ({
    label: i === 0 ? 'clean' : `ε = ${brief(points[i - 1].epsilon)}`,
    items: row.map(({ image, predicted }, at) => ({
      image,
      caption: classes[predicted] ?? 'overflow',
      wrong: predicted !== labels[at],
    })),
  }));
  return { type: 'gallery', title, rows };
}

/** Clean beside adversarial images, from the first seed of each condition. */
export function adversarialImages({ section, conditions }: Design): Picker {
  const curves = [...groupBy(section.attacks, ({ key }) => key)];
  const { kept, note } = thinned(conditions, MOST_GALLERIES, 'conditions');
  const options = kept.map(({ name, rows }) => ({
    label: name,
    blocks: curves.flatMap(([key, [attack]]) => {
      const run = rows.find((row) => row.run.attacks[key]?.specimens.length)?.run;
      return run
        ? galleryOf(
            attackName(attack, [{ run }]),
            run.attacks[key] as AttackMeasurement,
            run.job.data.classes,
          )
        : [];
    }),
  }));
  return {
    type: 'picker',
    title: 'Clean and adversarial images',
    note: `${note}Captions are the model's answers; ✗ marks a wrong one.`,
    options,
  };
}
