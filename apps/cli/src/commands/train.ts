import { isDeepStrictEqual } from 'node:util';
import { type RunRecord, type Selection, type Settings, trainRun } from '@polynet/experiments';
import { dataOptions, openEngine } from '../context.ts';
import { flagOf, type WriteFlags } from '../flags.ts';
import { brief, duration, table } from '../format.ts';
import { printResult, tell } from '../output.ts';
import { progress } from '../progress.ts';
import { mainScore, scoreTable } from '../scores.ts';
import { type Printer, printerOf } from '../tasks.ts';

/** A long run reports only so many of its epochs. */
const MOST_LINES = 20;

function summary(folder: string, record: RunRecord): string[] {
  const { status, metrics, parameters, engine, epoch, history, byTarget, data } = record;
  const facts = table([
    ['Status', status],
    ...(metrics?.overflowed ? [['Test examples that overflowed', metrics.overflowed]] : []),
    ...(status === 'finished' && epoch < history.length ? [['Weights of epoch', epoch]] : []),
    ['Parameters', parameters.toLocaleString('en')],
    ['Engine', `${engine.name} on ${engine.device}`],
    ['Run', folder],
  ]);
  return [
    metrics ? scoreTable(metrics, record) : [],
    printerOf(data).breakdown({ byTarget }) ?? [],
    facts,
  ].flat();
}

function choiceInWords({ chosen, candidates, metric, rows }: Selection): string {
  const flags = Object.entries(chosen).map(([key, value]) => `${flagOf(key)} ${value}`);
  const best = candidates.find(({ settings }) => isDeepStrictEqual(settings, chosen))?.score ?? Infinity;
  const score = `${metric} ${brief(best, 4)} on ${rows.toLocaleString('en')} held-out training rows`;
  return flags.length > 0
    ? `Chose ${flags.join(' ')} from ${candidates.length} candidates: ${score}`
    : `These settings have ${score}`;
}

/** `polynet train`. */
export async function trainCommand(settings: Settings, flags: WriteFlags): Promise<void> {
  const engine = await openEngine(flags);
  let every = 1;
  let printer: Printer;
  const { folder, record, stored } = await trainRun(settings, {
    engine,
    out: flags.out,
    overwrite: flags.overwrite,
    plugins: flags.plugin,
    data: dataOptions(flags),
    onStart: (
      { settings: { model, degree, width, dataset, epochs, from }, parameters, candidates, data },
      _folder,
      notes,
    ) => {
      every = Math.ceil(epochs / MOST_LINES);
      printer = printerOf(data);
      for (const note of notes) tell(note);
      const size = [degree && `degree ${degree}`, width && `width ${width}`].filter(Boolean).join(' and ');
      const count = `${candidates?.degree ? 'up to ' : ''}${parameters.toLocaleString('en')}`;
      tell(
        `Training ${model}${size && ` of ${size}`} (${count} parameters)${from ? ` from ${from}` : ''} on ${dataset}, engine ${engine.name}`,
      );
    },
    onProgress: ({ share, epoch, loss, choosing }) =>
      progress.update(share, choosing ? 'choosing settings' : `epoch ${epoch}, loss ${brief(loss)}`),
    onFold: (fold, metrics) => {
      const { name, value } = mainScore(metrics);
      tell(`Fold ${fold}: ${Object.keys(metrics).length > 0 ? `${name} ${value}` : 'diverged'}`);
    },
    onChoice: (selection) => tell(choiceInWords(selection)),
    onEpoch: (ended) => {
      const { epoch, loss, seconds } = ended;
      const found = printer.epochScores(ended);
      const scores = ['train', 'validation', 'test']
        .filter((set) => set in found)
        .map((set) => `${set} ${found[set]}`);
      if (epoch % every === 0)
        tell(`Epoch ${epoch}: loss ${brief(loss)}, ${scores.join(', ')} (${duration(seconds)})`);
    },
  });
  const { status, metrics, parameters, history, divergedAtStep, byTarget, crossValidation, selection } =
    record;
  const result = {
    status,
    ...(metrics ?? { ...printerOf(record.data).noScores, divergedAtStep }),
    ...{ byTarget, crossValidation, selection },
    parameters,
    engine: engine.name,
    device: engine.device,
    epochs: history.length,
    trainSeconds: history.reduce((sum, { seconds }) => sum + seconds, 0),
    run: folder,
    ...(!stored && { stored }),
  };
  await printResult(flags, result, () => summary(folder, record));
  if (status === 'diverged') {
    tell(
      `Training diverged at step ${divergedAtStep}: its numbers overflowed. Lower --learning-rate or --degree, set --clip-norm, or use --recipe tuned.`,
    );
    if (!stored) tell(`${folder} keeps the finished run that it held.`);
    process.exitCode = 3;
  }
}
