import { type AttackSettings, attackRun } from '@polynet/experiments';
import { measureOptions } from '../context.ts';
import { amount, atLargestEpsilon, figuresTable } from '../figures.ts';
import type { EngineFlags } from '../flags.ts';
import { brief, percent } from '../format.ts';
import { printResult, tell } from '../output.ts';

/** `polynet attack`. */
export async function attackCommand(
  folder: string,
  settings: AttackSettings,
  flags: EngineFlags,
): Promise<void> {
  const options = await measureOptions(flags, 'attacking');
  const found = await attackRun(folder, settings, options);
  const { points, masking = [], ...rest } = found;
  for (const note of found.notes) tell(note);
  const result = { ...atLargestEpsilon(points), ...rest, engine: options.engine.name, masking, points };
  await printResult(flags, result, () =>
    figuresTable(
      found,
      ({ attack, norm = '', epsilon, steps, queries }) => ({
        Attack: attack,
        Norm: norm,
        ε: brief(epsilon),
        Steps: steps ?? queries ?? '',
      }),
      [
        ['Robust', 'robustAccuracy', percent],
        ['Certified', 'certifiedAccuracy', percent],
        [`Taken for ${found.target}`, 'targetRate', percent],
        ['Attacked\nRMSE', 'robustRmse', amount],
        ['Certified\nat most', 'certifiedRmse', amount],
        ['Mean\nmovement', 'movement', amount],
        ['Certified\nat most', 'certifiedMovement', amount],
        ['Largest\nmovement', 'largestMovement', amount],
        ['Certified\nat most', 'certifiedLargestMovement', amount],
      ],
    ),
  );
  for (const sign of masking)
    tell(`Gradients may be masked, so gradient attacks may overstate robustness: ${sign}.`);
}
