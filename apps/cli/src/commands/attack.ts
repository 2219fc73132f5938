import { attackRun, attackSchema } from '@polynet/experiments';
import { measureOptions } from '../context.ts';
import { type EngineFlags, readFlags } from '../flags.ts';
import { brief, percent, table } from '../format.ts';
import { printResult } from '../output.ts';

/** `polynet attack`. */
export async function attackCommand(folder: string, flags: EngineFlags): Promise<void> {
  const settings = readFlags(attackSchema, flags);
  const options = await measureOptions(flags, 'attacking');
  const { examples, cleanAccuracy, points } = await attackRun(folder, settings, options);
  const strongest = points.reduce((best, point) => (point.epsilon >= best.epsilon ? point : best));
  const targeted = settings.target !== undefined;
  printResult(flags, { cleanAccuracy, ...strongest, examples, engine: options.engine.name, points }, () =>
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
