import type { Picker, Scatter } from '../blocks.ts';
import { type Condition, type Design, thinned } from './design.ts';

/** Each option holds every point of a run's sample, so this bounds the size of the page. */
const MOST_OPTIONS = 12;

function scattersOf({ rows }: Condition): Scatter[] {
  const run = rows.find((row) => row.run.record?.sample)?.run;
  const { examples = 0, targets = [] } = run?.record?.sample ?? {};
  return targets.flatMap(({ target, truth, predicted }): Scatter[] => {
    const pairs = truth.flatMap((value, i) => {
      const answer = predicted[i];
      return answer === null ? [] : [[value, answer] as const];
    });
    const note = [
      `${truth.length < examples ? `${truth.length} of the` : 'All'} ${examples.toLocaleString('en')} test examples`,
      `, from seed ${run?.job.settings.seed}.`,
      pairs.length < truth.length ? ` ${truth.length - pairs.length} overflowed, and are not drawn.` : '',
    ].join('');
    return [
      {
        ...{ type: 'scatter', title: `Predicted against true: ${target}`, note, guide: 'diagonal' },
        x: { label: `true ${target}` },
        y: { label: `predicted ${target}` },
        points: pairs,
      },
      {
        ...{ type: 'scatter', title: `Residuals: ${target}`, note, guide: 'zero' },
        x: { label: `predicted ${target}` },
        y: { label: 'true − predicted' },
        points: pairs.map(([value, answer]) => [answer, Number((value - answer).toPrecision(6))]),
      },
    ];
  });
}

/** Predicted against true values, and residuals, from the first seed of each condition. */
export function predictions({ conditions }: Design): Picker {
  const { kept, note } = thinned(conditions, MOST_OPTIONS, 'conditions');
  const options = kept.map((condition) => ({ label: condition.name, blocks: scattersOf(condition) }));
  return { type: 'picker', title: 'Predictions on the test set', note, options };
}
