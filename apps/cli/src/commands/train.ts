import { type RunRecord, type Settings, trainRun } from '@polynet/experiments';
import { dataOptions, openEngine } from '../context.ts';
import type { WriteFlags } from '../flags.ts';
import { brief, duration, percent, table } from '../format.ts';
import { printResult, tell } from '../output.ts';
import { progress } from '../progress.ts';

/** A long run reports only so many of its epochs. */
const MOST_LINES = 20;

function summary(folder: string, { status, metrics, parameters, engine, epoch, history }: RunRecord): string {
  const scores = Object.entries({
    'Test accuracy': metrics?.testAccuracy,
    'Test accuracy without noise': metrics?.cleanTestAccuracy,
    'Validation accuracy': metrics?.validationAccuracy,
    'Training accuracy': metrics?.trainAccuracy,
  }).flatMap(([name, share]) => (share === undefined ? [] : [[name, percent(share)]]));
  return table([
    ['Status', status],
    ...scores,
    ...(metrics?.overflowed ? [['Test examples that overflowed', metrics.overflowed]] : []),
    ...(status === 'finished' && epoch < history.length ? [['Weights of epoch', epoch]] : []),
    ['Parameters', parameters.toLocaleString('en')],
    ['Engine', `${engine.name} on ${engine.device}`],
    ['Run', folder],
  ]);
}

/** `polynet train`. */
export async function trainCommand(settings: Settings, flags: WriteFlags): Promise<void> {
  const engine = await openEngine(flags);
  let every = 1;
  const { folder, record, stored } = await trainRun(settings, {
    engine,
    out: flags.out,
    overwrite: flags.overwrite,
    plugins: flags.plugin,
    data: dataOptions(flags),
    onStart: ({ settings: { model, degree, width, dataset, epochs, from }, parameters }, _folder, notes) => {
      every = Math.ceil(epochs / MOST_LINES);
      for (const note of notes) tell(note);
      const size = [degree && `degree ${degree}`, width && `width ${width}`].filter(Boolean).join(' and ');
      tell(
        `Training ${model}${size && ` of ${size}`} (${parameters.toLocaleString('en')} parameters)${from ? ` from ${from}` : ''} on ${dataset}, engine ${engine.name}`,
      );
    },
    onProgress: ({ share, epoch, loss }) => progress.update(share, `epoch ${epoch}, loss ${brief(loss)}`),
    onEpoch: ({ epoch, loss, accuracy, seconds }) => {
      const scores = ['train', 'validation', 'test']
        .filter((set) => set in accuracy)
        .map((set) => `${set} ${percent(accuracy[set])}`);
      if (epoch % every === 0)
        tell(`Epoch ${epoch}: loss ${brief(loss)}, ${scores.join(', ')} (${duration(seconds)})`);
    },
  });
  const { status, metrics, parameters, history, divergedAtStep } = record;
  const result = {
    status,
    ...(metrics ?? { testAccuracy: null, trainAccuracy: null, divergedAtStep }),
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
