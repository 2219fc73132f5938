import { attackRun, attackSchema } from '@polynet/experiments';
import { dataOptions, openEngine } from '../context.ts';
import { type EngineFlags, readFlags } from '../flags.ts';
import { brief, percent, printResult, table } from '../output.ts';
import { progress } from '../progress.ts';

/** `polynet attack`. */
export async function attackCommand(folder: string, flags: EngineFlags): Promise<void> {
  const settings = readFlags(attackSchema, flags);
  const engine = await openEngine(flags);
  const { examples, cleanAccuracy, points } = await attackRun(folder, settings, {
    engine,
    data: dataOptions(flags),
    onProgress: (share) => progress.update(share, 'attacking'),
  });
  progress.stop();
  const strongest = points.reduce((best, point) => (point.epsilon >= best.epsilon ? point : best));
  const targeted = settings.target !== undefined;
  printResult(flags, { cleanAccuracy, ...strongest, examples, engine: engine.name, points }, () =>
    table(
      points.map(({ attack, norm = '', epsilon, steps = '', robustAccuracy, targetRate }) => [
        ...[attack, norm, brief(epsilon), steps, examples, percent(cleanAccuracy), percent(robustAccuracy)],
        ...(targeted ? [percent(targetRate)] : []),
      ]),
      [
        'Attack',
        'Norm',
        'ε',
        'Steps',
        'Examples',
        'Clean',
        'Robust',
        ...(targeted ? [`Taken for ${settings.target}`] : []),
      ],
    ),
  );
}
