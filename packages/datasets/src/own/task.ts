// Decides whether labels are classes or numbers to predict.
import { ensure, type Message, message, option } from '@polynet/core/errors';
import { LIMITS } from '../limits.ts';
import type { Reading } from './raw.ts';
import { isNumber } from './table/numbers.ts';

/** So many different numbers with fractions may still be classes. */
const FEW = 10;

/** The question to ask about labels of `name` that `look` like numbers to predict. */
export function whichTask(name: string, look: string): Message {
  return message`The labels of ${name} are ${look}. Set ${option('task')} to regression if they are numbers to predict, or else to classification.`;
}

/** Whether a column with these `cells`, none of which is empty, plainly holds measurements. */
function isRealValued(cells: readonly string[]): boolean {
  const numbers = [...new Set(cells)].filter((cell) => isNumber(cell));
  const hardlyRepeats = numbers.length > cells.length / 2;
  if (numbers.length < new Set(cells).size / 2) return false;
  if (numbers.some((cell) => /[.,]\d*[1-9]|e-/i.test(cell))) return numbers.length > FEW || hardlyRepeats;
  // Whole numbers that are close together may number many classes.
  return hardlyRepeats && numbers.length > FEW && numbers.some((cell) => Number(cell) > LIMITS.classes);
}

/** Whether the labels of `name` are targets of regression. `columns` gives some cells of each column of labels. */
export function isRegression(name: string, columns: () => string[][], reading: Reading): boolean {
  const { task, expected, recorded, note } = reading;
  const earlier = reading.newLabels ? undefined : (expected ?? recorded?.preparation);
  if (earlier) return Boolean(earlier.targets);
  if (task === 'regression') return true;
  const [first, ...others] = columns();
  ensure(
    others.length === 0 || task === 'auto',
    message`${name} has several columns of labels, which needs regression as the ${option('task')}`,
  );
  if (task === 'classification' || (others.length === 0 && !isRealValued(first))) return false;
  ensure(task === 'auto', whichTask(name, `numbers such as ${first[0]}`));
  note(`${name}: the labels are numbers to predict, so the task is regression.`);
  return true;
}
