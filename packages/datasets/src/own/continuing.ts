// Data for a model that has been trained before: it is prepared as that model's was, and tested only on what is new to it.
import { ensure } from '@polynet/core/errors';
import { type Examples, type InputForm, type Labels, selectLabels } from '../dataset.ts';
import { countRepeats } from '../repeats.ts';
import { stratify } from '../splits.ts';

/** A model that is to go on training on other data. */
export interface Continuing {
  /** What it takes. The new data has its own classes or targets. */
  readonly form: InputForm;
  /** The sets of examples that it has learnt, prepared in that form. */
  readonly learnt: readonly Examples['inputs'][];
}

/** Whether the model has learnt each of `inputs`. An example that recurs within a set is common, and is no leak. */
export function learntAmong(inputs: Examples['inputs'], { learnt }: Continuing): boolean[] {
  const counts = learnt.map((set) => countRepeats(inputs, set));
  return Array.from({ length: inputs.shape[0] }, (_, row) => counts.some((each) => each[row] === 1));
}

/** The rows to test on: the fraction `testShare` of all, or as many as are new to the model. */
export function newRows(
  name: string,
  isLearnt: readonly boolean[],
  labels: Labels,
  testShare: number,
  seed: number,
): Int32Array {
  const fresh = Int32Array.from(isLearnt.keys()).filter((row) => !isLearnt[row]);
  ensure(fresh.length > 0, `The model has learnt every example of ${name}, so none is left to test it on`);
  const wanted = Math.round(testShare * isLearnt.length);
  if (fresh.length <= wanted) return fresh;
  return stratify(selectLabels(labels, fresh), wanted / fresh.length, seed)[1].map((place) => fresh[place]);
}

/** Some of `count` rows as text: one bit for each, in base 64. */
export function encodeRowSet(rows: Int32Array, count: number): string {
  const bits = Buffer.alloc(Math.ceil(count / 8));
  for (const row of rows) bits[row >> 3] |= 1 << (row & 7);
  return bits.toString('base64');
}

/** The rows of `count` that are outside and inside the set that {@link encodeRowSet} wrote. */
export function decodeRowSet(text: string, count: number): Int32Array[] {
  const bits = Buffer.from(text, 'base64');
  const rows = Int32Array.from({ length: count }, (_, row) => row);
  return [0, 1].map((side) => rows.filter((row) => ((bits[row >> 3] >> (row & 7)) & 1) === side));
}

/** What of a model's `form` holds for other data: its inputs, but not its classes, its targets or its split. */
export function formToContinue({ shape, preparation }: InputForm): InputForm {
  const { targets: _targets, heldOut: _heldOut, learnt: _learnt, view: _view, ...inputs } = preparation ?? {};
  return { shape, preparation: inputs };
}
