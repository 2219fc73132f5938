import { explainRun } from '@polynet/experiments';
import { explainSchema, SHOWN_TERMS } from '@polynet/experiments/settings';
import {
  type Equation,
  type Explanation,
  equationText,
  productText,
  termText,
  writtenTerms,
} from '@polynet/explain';
import { measureOptions } from '../context.ts';
import { readFlags, type WriteFlags } from '../flags.ts';
import { brief, percent, table } from '../format.ts';
import { printResult, tell } from '../output.ts';

/** The digits of the parts of a sum: enough to show it, and the largest part after the first, beside larger ones. */
function digitsFor(sum: number, parts: readonly number[]): number {
  const sizes = parts.map(Math.abs);
  const finest = Math.min(Math.abs(sum), Math.max(0, ...sizes.slice(1)) || Infinity);
  return Math.min(15, 4 + Math.max(1, Math.ceil(Math.log10(Math.max(...sizes) / finest)) || 1));
}

function* equationLines(found: Explanation, equation: Equation, most: number): Generator<string> {
  const { output, kind, complete, share, testScore, modelTestScore } = equation;
  const terms = writtenTerms(found, equation);
  let explained = 0;
  const rows = terms.slice(0, most).map((term) => {
    if (Object.keys(term.powers).length === 0) return [termText(found, term), '', ''];
    if (term.withNext) return [termText(found, term), 'with the next', ''];
    const gain = term.cumulative - explained;
    explained = term.cumulative;
    return [termText(found, term), percent(gain), percent(explained)];
  });
  if (terms.length > most)
    rows.push([
      `+ … (${(terms.length - most).toLocaleString('en')} more)`,
      percent(share - explained),
      percent(share),
    ]);
  if (!complete) rows.push(['+ … (too many to list)', percent(1 - share), percent(1)]);
  yield equationText(found, equation, { terms: found.sparse ? Infinity : 0 });
  yield table(rows, ['Term', 'Variance explained', 'Cumulative']);
  if (testScore !== undefined && modelTestScore !== undefined)
    yield `Test ${kind === 'target' ? 'RMSE' : 'log-loss'}: ${brief(testScore, 4)}, and ${brief(modelTestScore, 4)} for the network.`;

  const row = found.row?.find((each) => each.output === output);
  if (!row) return;
  const parts = row.contributions
    .slice(0, most)
    .map(({ powers, value }) => ({ name: productText(found, powers) || 'constant', value }));
  if (row.contributions.length > most || !complete)
    parts.push({
      name: 'all other terms',
      value: parts.reduce((rest, { value }) => rest - value, row.value),
    });
  const digits = digitsFor(
    row.value,
    parts.map(({ value }) => value),
  );
  yield table(
    [...parts.map(({ name, value }) => [name, brief(value, digits)]), ['sum', brief(row.value, digits)]],
    ['Term', 'Value on this row'],
  );
}

/** What a reader must know to evaluate the terms. */
function* legendLines({ equations, references, softened, indicators }: Explanation): Generator<string> {
  if (equations.some(({ kind }) => kind === 'logit'))
    yield "Each logit is the class's less the mean of all classes.";
  if (indicators.length > 0)
    yield '[…] is 1 where it holds, and else 0. A term with an empty number counts as 0.';
  if (references.length > 0) yield `Reference levels, which have no terms: ${references.join(', ')}.`;
  for (const [column, [low, high]] of Object.entries(softened))
    yield `soft(${column}) is ${column} from ${brief(low, 6)} to ${brief(high, 6)}, and levels off beyond.`;
}

function* lines(found: Explanation, most: number): Generator<string> {
  for (const equation of found.equations) yield* equationLines(found, equation, most);
  yield* legendLines(found);
  const columns = Object.entries(found.importance).sort((a, b) => b[1] - a[1]);
  const shown = columns.slice(0, Math.max(SHOWN_TERMS, most)).filter(([, importance]) => importance > 0);
  const rows = shown.map(([column, importance]) => [column, percent(importance)]);
  const rest = columns.slice(shown.length);
  if (rest.length > 0)
    rows.push([
      rest.length > 1 ? `${rest.length} others` : rest[0][0],
      percent(rest.reduce((sum, [, each]) => sum + each, 0)),
    ]);
  yield table(rows, ['Column', 'Importance']);
}

/** `polynet explain`. */
export async function explainCommand(folder: string, flags: WriteFlags & { latex?: string }): Promise<void> {
  const settings = readFlags(explainSchema, flags);
  const { latex, overwrite } = flags;
  const found = await explainRun(folder, settings, {
    ...(await measureOptions(flags, 'explaining')),
    latex,
    overwrite,
  });
  for (const note of found.notes) tell(note);
  const most = settings.terms ?? (found.sparse ? Infinity : SHOWN_TERMS);
  await printResult(flags, { ...found, latex }, () => [
    ...lines(found, most),
    ...(latex ? [`LaTeX: ${latex}`] : []),
  ]);
}
