// The labels of a data set of your own, as a model takes them: classes or targets.
import { ensure, message, option } from '@polynet/core/errors';
import type { Labels, Targets } from '../dataset.ts';
import { classesIn, numberLabels } from './classes.ts';
import { few, placeOf, type Raw, type Reading } from './raw.ts';

/** What a model is to predict. */
interface Goal {
  readonly classes: readonly string[];
  /** The names of the targets, in regression. */
  readonly targets?: readonly string[];
}

function targetsIn(raw: Raw): Targets {
  if ('values' in raw && raw.targets) return { ...raw.targets, length: raw.targets.shape[0] };
  ensure(
    'list' in raw && raw.labels,
    message`The labels of ${raw.name} are the names of folders, so the ${option('task')} cannot be regression. List the images and their numbers in a table.`,
  );
  const data = Float64Array.from(raw.labels, Number);
  const bad = data.findIndex((value) => !Number.isFinite(value));
  ensure(bad < 0, () => `${placeOf(raw, bad)} has the target "${raw.labels?.[bad]}", which is not a number`);
  return { data, shape: [data.length, 1], length: data.length };
}

/** The labels of `raw` for a model with this goal. With `byPosition`, a class may be given as its position. */
export function labelsFor(raw: Raw, { classes, targets }: Goal, byPosition = false): Labels {
  if (!targets) return numberLabels(raw, classes, byPosition);
  const found = targetsIn(raw);
  ensure(
    found.shape[1] === targets.length,
    `${raw.name} has ${found.shape[1]} targets, but training had ${targets.length}: ${few(targets)}`,
  );
  return found;
}

/** The classes or the targets of the training examples `raw`. */
export function goalOf(raw: Raw, reading: Reading): Goal {
  const isAsked = reading.task === 'regression' || reading.recorded?.preparation?.targets;
  if (!(isAsked || ('values' in raw && raw.targets))) return { classes: classesIn(raw, reading) };
  const { data, shape } = targetsIn(raw);
  const [, count] = shape;
  const numbered = Array.from({ length: count }, (_, i) => (count > 1 ? `target${i + 1}` : 'target'));
  const targets = ('table' in raw && raw.table?.targets) || numbered;
  const constant = targets.find((_, t) => data.every((value, i) => i % count !== t || value === data[t]));
  ensure(!constant, `${constant} is the same in every row of ${raw.name}, so there is nothing to predict`);
  return { classes: [], targets };
}
