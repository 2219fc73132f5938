// The default recipe for tables. Its constants were chosen on held-out training rows of real and synthetic tables.
import { MOST_ROWS } from '../run/search-size.ts';
import { type LooseSettings, SettingError } from '../settings/values.ts';
import { defineComponent, type Planning } from './component.ts';

const DEGREES = [1, 2, 3, 4, 6, 9];
/** Degrees above 2 are tried while degree × inputs stays within this, since a step's time grows with it. */
const MOST_PROJECTED = 1000;

/** Adam's decay is decoupled from the gradient. That of other optimisers is an L2 penalty, on another scale. */
const DECOUPLED_DECAYS = [0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10];
const L2_DECAYS = [1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 0.1];

function isAdaptive({ given, find }: Planning): boolean {
  return Boolean(find('optimizer', given.optimizer ?? 'adamw').adaptive);
}

/** Batches of at most a quarter of the rows, for 300 steps on a few rows and up to 3000 on many. */
function lengthOf({ given, data }: Planning): LooseSettings {
  const rows = Math.min(data.train, given.trainLimit ?? Infinity);
  const batchSize = given.batchSize ?? (rows >= 10_000 ? 256 : Math.min(128, Math.ceil(rows / 4)));
  const wanted = Math.max(Math.min(1000, 4 * rows), Math.min(3000, 0.3 * rows));
  const steps = Math.max(300, wanted * Math.min(1, Math.sqrt(100 / data.inputs)));
  return {
    batchSize,
    epochs: Math.max(5, Math.ceil(steps / Math.ceil(rows / batchSize))),
    // The candidates of a large table train on a sample, so the final model needs rows of its own to be calibrated on.
    validation: rows > MOST_ROWS ? Number(Math.min(0.05, 20_000 / rows).toPrecision(2)) : undefined,
  };
}

function settingsOf(run: Planning): LooseSettings {
  const { given, data, model } = run;
  if (!data.isTable)
    throw new SettingError(['recipe'], 'table needs a table of features, but this data has pixels.');
  const adaptive = isAdaptive(run);
  // A step's effect grows with the inputs, and with a degree beyond those that the rate was chosen for.
  const highest = DEGREES[DEGREES.length - 1];
  const damping = Math.sqrt(Math.min(1, 32 / data.inputs)) * Math.min(1, highest / (given.degree ?? 1));
  return {
    width: model.keepsWidth ? data.inputs : Math.max(64, Math.min(256, 2 * data.outputs)),
    learningRate: Number(((adaptive ? 0.02 : 0.1) * damping).toPrecision(2)),
    weightDecay: adaptive ? 0.1 : 1e-4,
    laterRate: 1,
    labelSmoothing: 0,
    leastDeviation: 0.4,
    ...lengthOf(run),
  };
}

function candidatesOf(run: Planning): Record<string, number[]> {
  const { dropoutDegrees } = run.given;
  const least = Array.isArray(dropoutDegrees) ? Math.max(...dropoutDegrees) : 1;
  const higher = DEGREES.filter(
    (degree) => degree > least && (degree <= 2 || degree * run.data.inputs <= MOST_PROJECTED),
  );
  return { degree: [least, ...higher], weightDecay: isAdaptive(run) ? DECOUPLED_DECAYS : L2_DECAYS };
}

/** The recipe `table`. */
export const TABLE_RECIPE = defineComponent({
  kind: 'recipe',
  name: 'table',
  description: 'for tables: chooses the degree and the weight decay on held-out training rows',
  extends: 'tuned',
  create: (_, run) => settingsOf(run),
  candidates: candidatesOf,
});
