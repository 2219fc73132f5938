import { type Predictions, predictRun } from '@polynet/experiments';
import { predictSchema } from '@polynet/experiments/settings';
import { ensureWritable, inputsOf, readRecord, writeAtomically } from '@polynet/store';
import Papa from 'papaparse';
import { measureOptions } from '../context.ts';
import { readFlags, type WriteFlags } from '../flags.ts';
import { percent } from '../format.ts';
import { printResult, tell } from '../output.ts';

const SHOWN = 3;

/** One line for each example, with its likeliest classes. */
function* lines({ classes, predictions }: Predictions): Generator<string> {
  for (const { file, row, probabilities } of predictions) {
    const likeliest = [...probabilities.keys()]
      .sort((a, b) => probabilities[b] - probabilities[a])
      .slice(0, SHOWN);
    const answers = likeliest.map((i) => `${classes[i]} ${percent(probabilities[i])}`);
    yield [row ? `${file}:${row}` : file, ...(answers.length > 0 ? answers : ['overflow'])].join('\t');
  }
}

/** Cells in each piece of a CSV file. */
const PIECE_CELLS = 50_000;

function* csv({ classes, predictions }: Predictions): Generator<string> {
  // A class such as -1 is a number, not a formula.
  const piece = (rows: unknown[][]): string =>
    `${Papa.unparse(rows, { escapeFormulae: /^(?![-+]\d+$)[-=+@\t\r]/ })}\r\n`;
  yield piece([['file', 'row', 'class', ...classes.map((name) => `p(${name})`)]]);
  const count = Math.ceil(PIECE_CELLS / classes.length);
  for (let start = 0; start < predictions.length; start += count) {
    const rows = predictions.slice(start, start + count);
    yield piece(
      rows.map((each) => [each.file, each.row, each.class, ...classes.map((_, i) => each.probabilities[i])]),
    );
  }
}

/** `polynet predict`. */
export async function predictCommand(folder: string, files: string[], flags: WriteFlags): Promise<void> {
  const { out, overwrite } = flags;
  if (out)
    ensureWritable(out, {
      overwrite,
      inputs: [...files, ...(flags.plugin ?? []), ...inputsOf(await readRecord(folder))],
    });
  const options = { ...readFlags(predictSchema, flags), ...(await measureOptions(flags, 'predicting')) };
  const found = await predictRun(folder, files, options);
  for (const note of found.notes) tell(note);
  if (out) {
    // Only now is it known which files of a folder were read.
    ensureWritable(out, { overwrite, inputs: new Set(found.predictions.map(({ file }) => file)) });
    await writeAtomically(out, csv(found));
  }
  await printResult(flags, found, () =>
    out ? `Wrote ${found.predictions.length} predictions to ${out}` : lines(found),
  );
}
