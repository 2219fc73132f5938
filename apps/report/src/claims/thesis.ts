// The six claims of Chalkias (2023), each as differences between runs that are alike in all other settings.
import type { RunResult, RunSettings, SectionAttack, StudyResults } from '@polynet/store';
import { attackedScore, unattackedScore } from '../layout/attacks.ts';
import { cleanScore, gap, type Measure, score } from '../layout/design.ts';
import { brief, groupBy } from '../statistics.ts';
import { CLASSIFICATION } from '../tasks.ts';
import { type Differences, type Judgement, judge } from './verdict.ts';

/** A run with its control, which has the same seed. */
interface Pair {
  readonly run: RunResult;
  readonly control: RunResult;
  readonly settings: RunSettings;
}

/** Finds each run's control: the run whose settings are its own but for those that `change` returns. */
type Pairing = (
  change: (settings: RunSettings, fullRank: number) => Partial<RunSettings> | undefined,
) => Pair[];

const [ACCURACY] = CLASSIFICATION.metrics;
const [ROBUST_ACCURACY] = CLASSIFICATION.attacks;
const accuracy = score(ACCURACY, ACCURACY.test);
/** The thesis calls noise at these ratios and above mild. */
const MILD_SNR = 50;

function keyOf(settings: Partial<RunSettings>): string {
  return JSON.stringify(
    Object.entries(settings)
      .filter(([, value]) => value !== undefined)
      .sort(),
  );
}

function pairingOf(runs: readonly RunResult[]): Pairing {
  const bySettings = new Map(runs.map((run) => [keyOf(run.job.settings), run]));
  return (change) =>
    runs.flatMap((run) => {
      const { settings, data } = run.job;
      const changes = change(
        settings,
        Math.min(
          settings.width ?? Infinity,
          data.shape.reduce((a, b) => a * b),
        ),
      );
      const control = changes && bySettings.get(keyOf({ ...settings, ...changes }));
      return control ? { run, control, settings } : [];
    });
}

function less(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined || b === undefined ? undefined : a - b;
}

/** The run's `measure` less its control's, or with `sign` −1 the reverse. */
function lead(measure: Measure, sign = 1): (pair: Pair) => number | undefined {
  return ({ run, control }) =>
    sign > 0 ? less(measure(run), measure(control)) : less(measure(control), measure(run));
}

/** One comparison for each data set and loss, and for each name that `what` gives. */
function differences<Item extends { settings: RunSettings }>(
  items: readonly Item[],
  what: (item: Item) => string,
  of: (item: Item) => number | undefined,
): Differences[] {
  const groups = groupBy(items, (item) => `${item.settings.dataset}, ${item.settings.loss}: ${what(item)}`);
  return [...groups].map(([name, own]) => ({
    what: name,
    observations: own.map((item) => ({ seed: item.settings.seed, value: of(item) })),
  }));
}

function explicitRank(pair: Pairing): Differences[] {
  const pairs = pair(({ rank, keep }, fullRank) =>
    typeof rank === 'number' && rank < fullRank && !keep ? { rank: undefined } : undefined,
  );
  return [
    ...differences(pairs, () => 'accuracy at a reduced rank less unfactorised', lead(accuracy)),
    ...differences(
      pairs,
      () => 'training-to-test gap unfactorised less at a reduced rank',
      lead(gap(ACCURACY), -1),
    ),
  ];
}

function dropoutHurts(pair: Pairing): Differences[] {
  const pairs = pair(({ keep, dropoutDegrees }) =>
    keep && !dropoutDegrees ? { keep: undefined, dropoutInEvaluation: undefined } : undefined,
  );
  const what = ({ settings }: Pair): string =>
    `accuracy at θ = 1 less with dropout${settings.dropoutInEvaluation ? ' left on in evaluation' : ''}`;
  return differences(pairs, what, lead(accuracy, -1));
}

function rankBeatsDropout(pair: Pairing): Differences[] {
  const pairs = pair(({ keep, rank, dropoutDegrees }, fullRank) =>
    keep && rank === fullRank && !dropoutDegrees
      ? { keep: undefined, rank: Math.round(keep * fullRank) }
      : undefined,
  );
  const advantage = lead(accuracy, -1);
  /** Within each seed, how much greater the advantage is at the least value of `key` than at its greatest. */
  const trend = (key: 'keep' | 'trainSnr', what: string): Differences[] => {
    const levelOf = ({ settings }: Pair): number => settings[key] ?? Infinity;
    const lines = [
      ...groupBy(pairs, ({ settings }) => keyOf({ ...settings, [key]: undefined })).values(),
    ].filter((line) => line.length > 1);
    const ends = lines
      .map((line) => line.toSorted((a, b) => levelOf(a) - levelOf(b)))
      .map((line) => ({ ...line[0], last: line[line.length - 1] }));
    return differences(
      ends,
      () => what,
      (end) => less(advantage(end), advantage(end.last)),
    );
  };
  return [
    ...differences(
      pairs,
      ({ settings }) => `accuracy of rank less dropout at θ = ${settings.keep}`,
      advantage,
    ),
    ...trend('trainSnr', 'that lead at the most noise less at the least'),
    ...trend('keep', 'that lead at the lowest θ less at the highest'),
  ];
}

function partialDropout(pair: Pairing): Differences[] {
  const pairs = pair(({ dropoutDegrees }) => (dropoutDegrees ? { dropoutDegrees: undefined } : undefined));
  return differences(pairs, () => 'accuracy with dropout on some degrees less on all', lead(accuracy));
}

function mildNoise(pair: Pairing): Differences[] {
  const pairs = pair(({ trainSnr }) =>
    trainSnr && trainSnr >= MILD_SNR ? { trainSnr: undefined } : undefined,
  );
  const what = `trained at SNR ≥ ${MILD_SNR} less without noise`;
  return [
    ...differences(pairs, () => `noisy test accuracy, ${what}`, lead(accuracy)),
    ...differences(pairs, () => `clean test accuracy, ${what}`, lead(cleanScore(ACCURACY))),
  ];
}

/** For each scale of ε, the strongest of its attacks at its largest ε. */
function resistance({ manifest, runs }: StudyResults, pair: Pairing): Differences[] {
  return manifest.sections.flatMap(({ attacks, entries }) => {
    const polynomials = entries
      .map(({ id }) => ({ run: runs[id], settings: runs[id].job.settings }))
      .filter(({ settings }) => settings.model !== 'mlp' && (settings.degree ?? 0) > 1);
    const pairs = pair(({ model }) =>
      model === 'mlp' ? undefined : { model: 'mlp', rank: undefined, keep: undefined },
    ).filter(({ run }) => polynomials.some((each) => each.run === run));
    return [...groupBy(attacks, ({ label }) => label).values()].flatMap((scale: SectionAttack[]) => {
      const epsilon = Math.max(...scale.flatMap(({ threats }) => threats.map((threat) => threat.epsilon)));
      const measures = scale.flatMap((attack) =>
        attack.threats.flatMap((threat, i) =>
          threat.epsilon === epsilon ? attackedScore({ figure: ROBUST_ACCURACY }, attack, i) : [],
        ),
      );
      const worst: Measure = (run) => {
        const scores = measures.map((measure) => measure(run));
        return scores.includes(undefined) ? undefined : Math.min(...(scores as number[]));
      };
      const lost: Measure = (run) =>
        less(unattackedScore({ figure: ROBUST_ACCURACY }, scale[0])(run), worst(run));
      return [
        ...differences(
          polynomials,
          () => `accuracy kept less accuracy lost at ε = ${brief(epsilon)}`,
          ({ run }) => less(worst(run), lost(run)),
        ),
        ...differences(
          pairs,
          () => `accuracy lost by a ReLU network less by the polynomial at ε = ${brief(epsilon)}`,
          lead(lost, -1),
        ),
      ];
    });
  });
}

/** Judges the thesis's six claims from whichever of a study's runs bear on each. */
export function judgeThesis(results: StudyResults): Judgement[] {
  const pair = pairingOf(Object.values(results.runs));
  const claims: [string, Differences[]][] = [
    ['Explicit rank performs better and overfits less.', explicitRank(pair)],
    ['Rank dropout degrades accuracy.', dropoutHurts(pair)],
    ['Rank beats dropout everywhere, most at high noise or low θ.', rankBeatsDropout(pair)],
    ['Dropout on part of the degrees beats dropout on all.', partialDropout(pair)],
    ['Mild noise on the training and test data helps.', mildNoise(pair)],
    ['The networks resist FGSM, BIM and PGD.', resistance(results, pair)],
  ];
  return claims.map(([claim, found], i) => judge(i + 1, claim, found));
}
