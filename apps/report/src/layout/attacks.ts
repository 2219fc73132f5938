import type { AttackMeasurement, SectionAttack } from '@polynet/store';
import type { Gallery, Picker, Plot, Series, Table } from '../blocks.ts';
import { brief, groupBy, spelled } from '../statistics.ts';
import {
  type Condition,
  type Design,
  type Measure,
  MOST_SERIES,
  over,
  percentOf,
  type Row,
  thinned,
} from './design.ts';

const MOST_GALLERIES = 12;

/** An attack on the runs of `rows` in words, such as `PGD (L2) towards class cat`. */
export function attackName(
  { threats: [{ attack, norm }], target }: SectionAttack,
  [{ run }]: readonly Pick<Row, 'run'>[],
): string {
  const aim = target === undefined ? '' : ` towards class ${run.job.data.classes[target]}`;
  return `${attack.toUpperCase()}${norm === 'l2' ? ' (L2)' : ''}${aim}`;
}

/** The robust accuracy under threat number `index` of `attack`, in percent. */
export function robustScore({ key, offset }: SectionAttack, index: number): Measure {
  return ({ attacks }) => percentOf(attacks[key]?.points[offset + index].robustAccuracy);
}

/** The share that is proved robust at the ε of that threat, in percent. */
function certifiedScore({ key, offset }: SectionAttack, index: number): Measure {
  return ({ attacks }) => percentOf(attacks[key]?.points[offset + index].certifiedAccuracy);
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

/** The accuracy before `attack`, on the examples that it used, in percent. */
export function unattackedScore({ key }: SectionAttack): Measure {
  return ({ attacks }) => percentOf(attacks[key]?.cleanAccuracy);
}

/** The published figure for threat number `index` of `attack`, if the condition has one for each threat. */
function publishedOf({ rows }: Condition, { threats }: SectionAttack, index: number): number | undefined {
  const figures = rows[0].entry.published?.[threats[0].attack];
  return typeof figures === 'object' && figures.length === threats.length ? figures[index] : undefined;
}

/** A table for each label of the attacks, with published figures under ours. */
export function attackTables({ section, conditions }: Design): Table[] {
  return [...groupBy(section.attacks, ({ label }) => label)].map(([label, attacks]) => {
    const columns = attacks
      .flatMap((attack) => attack.threats.map(({ epsilon }, index) => ({ attack, index, epsilon })))
      .sort((a, b) => a.epsilon - b.epsilon);
    const examples = conditions[0].rows[0].run.job.attacks[attacks[0].key].testLimit;
    const rows = conditions.flatMap((condition) => {
      const measures = [
        unattackedScore(attacks[0]),
        ...columns.map(({ attack, index }) => robustScore(attack, index)),
      ];
      const ours = [condition.name, ...measures.map((measure) => spelled(over(condition.rows, measure)))];
      const published = [
        condition.rows[0].entry.published?.clean,
        ...columns.map(({ attack, index }) => publishedOf(condition, attack, index)),
      ];
      const certified = columns.map(({ attack, index }) =>
        over(condition.rows, certifiedScore(attack, index)),
      );
      return [
        ours,
        ...(certified.some(Boolean) ? [['… certified', '–', ...certified.map(spelled)]] : []),
        ...(published.some((figure) => figure !== undefined)
          ? [['… published', ...published.map((figure) => figure?.toFixed(2) ?? '–')]]
          : []),
      ];
    });
    return {
      type: 'table',
      title: `Accuracy under attack (%)${label ? `: ${label}` : ''}`,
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

/** Accuracy against ε, one chart for each curve. Published figures are marked at the first entry's ε. */
export function robustnessPlots({ section, conditions }: Design): Plot[] {
  const { kept, note } = thinned(conditions, MOST_SERIES, 'conditions');
  return [...groupBy(section.attacks, ({ key }) => key).values()].map((attacks) => {
    const points = attacks
      .flatMap((attack) => attack.threats.map(({ epsilon }, index) => ({ attack, index, epsilon })))
      .filter(({ epsilon }) => epsilon > 0)
      .sort((a, b) => a.epsilon - b.epsilon);
    const measures = [
      unattackedScore(attacks[0]),
      ...points.map(({ attack, index }) => robustScore(attack, index)),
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
      const proved = points.map(({ attack, index }) => over(rows, certifiedScore(attack, index)));
      if (proved.some(Boolean))
        ours.push({
          name: `${name}, certified`,
          role: 'certified',
          of: name,
          values: [ours[0].values[0], ...proved],
        });
      if (figures.every((figure) => figure === undefined)) return ours;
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
      certified:
        'The true robust accuracy lies in the band between the attacked and the certified (dotted) line. ',
    };
    const marks = Object.entries(legend)
      .flatMap(([wanted, text]) => (series.some(({ role }) => role === wanted) ? text : []))
      .join('');
    return {
      type: 'lines',
      title: `Accuracy against ε: ${attackName(attacks[0], conditions[0].rows)}`,
      note: `${note}${marks}An example that breaks at one ε counts as broken at every larger one.`,
      x: {
        label: 'ε (inputs on [0, 1]; not to scale)',
        values: ['0', ...points.map(({ epsilon }) => brief(epsilon))],
      },
      y: { label: 'robust accuracy (%)' },
      series,
    };
  });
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
