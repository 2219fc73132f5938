import { ensureOutput, type Predictions, predictRun, type RegressionPredictions } from '@polynet/experiments';
import { predictSchema } from '@polynet/experiments/settings';
import { readRecord, writeAtomically } from '@polynet/store';
import Papa from 'papaparse';
import { dataOptions, measureOptions } from '../context.ts';
import { readFlags, type WriteFlags } from '../flags.ts';
import { printResult, tell } from '../output.ts';
import { type Printer, printerOf } from '../tasks.ts';

type Found = Predictions | RegressionPredictions;

/** One line for each example. */
function* lines(found: Found, { words }: Printer): Generator<string> {
  for (const prediction of found.predictions) {
    const { file, row, outside } = prediction;
    const answers = words(prediction, found);
    const caution = outside ? [`outside the training range: ${outside.join(', ')}`] : [];
    yield [row ? `${file}:${row}` : file, ...(answers.length > 0 ? answers : ['overflow']), ...caution].join(
      '\t',
    );
  }
}

/** Cells in each piece of a CSV file. */
const PIECE_CELLS = 50_000;

function* csv(found: Found, { columns, cells }: Printer): Generator<string> {
  const { predictions } = found;
  // A class such as -1 is a number, not a formula.
  const piece = (rows: unknown[][]): string =>
    `${Papa.unparse(rows, { escapeFormulae: /^(?![-+]\d+$)[-=+@\t\r]/ })}\r\n`;
  const head = ['file', 'row', ...columns(found)];
  yield piece([head]);
  const count = Math.ceil(PIECE_CELLS / head.length);
  for (let start = 0; start < predictions.length; start += count)
    yield piece(
      predictions.slice(start, start + count).map((each) => [each.file, each.row, ...cells(each, found)]),
    );
}

/** `polynet predict`. */
export async function predictCommand(folder: string, files: string[], flags: WriteFlags): Promise<void> {
  const { out, overwrite } = flags;
  const record = await readRecord(folder);
  const printer = printerOf(record.data);
  if (out)
    await ensureOutput(out, record, {
      overwrite,
      inputs: files,
      plugins: flags.plugin,
      data: dataOptions(flags),
    });
  const options = { ...readFlags(predictSchema, flags), ...(await measureOptions(flags, 'predicting')) };
  const found = await predictRun<Found>(folder, files, options);
  for (const note of found.notes) tell(note);
  if (out) await writeAtomically(out, csv(found, printer));
  await printResult(flags, found, () =>
    out ? `Wrote ${found.predictions.length} predictions to ${out}` : lines(found, printer),
  );
}
