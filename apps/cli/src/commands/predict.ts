import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import {
  ensureReplaceable,
  type Predictions,
  predictRun,
  predictSchema,
  writeAtomically,
} from '@polynet/experiments';
import Papa from 'papaparse';
import { measureOptions } from '../context.ts';
import { readFlags, type WriteFlags } from '../flags.ts';
import { percent } from '../format.ts';
import { printResult, tell } from '../output.ts';

const SHOWN = 3;

/** One line for each example, with its likeliest classes. */
function lines({ classes, predictions }: Predictions): string {
  const line = ({ file, row, probabilities }: Predictions['predictions'][number]): string => {
    const likeliest = [...probabilities.keys()]
      .sort((a, b) => probabilities[b] - probabilities[a])
      .slice(0, SHOWN);
    const answers = likeliest.map((i) => `${classes[i]} ${percent(probabilities[i])}`);
    return [row ? `${file}:${row}` : file, ...(answers.length > 0 ? answers : ['overflow'])].join('\t');
  };
  return predictions.map(line).join('\n');
}

function csv({ classes, predictions }: Predictions): string {
  const fields = ['file', 'row', 'class', ...classes.map((name) => `p(${name})`)];
  const data = predictions.map((each) => [each.file, each.row, each.class, ...each.probabilities]);
  // A class such as -1 is a number, not a formula.
  return `${Papa.unparse({ fields, data }, { escapeFormulae: /^(?![-+]\d+$)[-=+@\t\r]/ })}\r\n`;
}

/** `polynet predict`. */
export async function predictCommand(folder: string, files: string[], flags: WriteFlags): Promise<void> {
  const { out, overwrite } = flags;
  if (out) ensureReplaceable(out, overwrite);
  const options = { ...readFlags(predictSchema, flags), ...(await measureOptions(flags, 'predicting')) };
  const found = await predictRun(folder, files, options);
  for (const note of found.notes) tell(note);
  if (out) {
    await mkdir(dirname(out), { recursive: true });
    await writeAtomically(out, csv(found));
  }
  printResult(flags, found, () =>
    out ? `Wrote ${found.predictions.length} predictions to ${out}` : lines(found),
  );
}
