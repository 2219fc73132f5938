import { type AttackSettings, attackRun } from '@polynet/experiments';
import { measureOptions } from '../context.ts';
import type { EngineFlags } from '../flags.ts';
import { brief, percent, table } from '../format.ts';
import { printResult, tell } from '../output.ts';

/** The point whose figures stand at the top of a JSON result. */
export function atLargestEpsilon<Point extends { epsilon: number }>(points: readonly Point[]): Point {
  return points.reduce((best, point) => (point.epsilon >= best.epsilon ? point : best));
}

/** `polynet attack`. */
export async function attackCommand(
  folder: string,
  settings: AttackSettings,
  flags: EngineFlags,
): Promise<void> {
  const options = await measureOptions(flags, 'attacking');
  const {
    examples,
    cleanAccuracy,
    points,
    masking = [],
    target,
    notes,
  } = await attackRun(folder, settings, options);
  for (const note of notes) tell(note);
  const shares = (
    [
      ['Robust', 'robustAccuracy'],
      ['Certified', 'certifiedAccuracy'],
      [`Taken for ${target}`, 'targetRate'],
    ] as const
  ).filter(([, key]) => points[0][key] !== undefined);
  const rows = points.map((point) => [
    ...[point.attack, point.norm ?? '', brief(point.epsilon), point.steps ?? point.queries ?? '', examples],
    ...[cleanAccuracy, ...shares.map(([, key]) => point[key])].map(percent),
  ]);
  await printResult(
    flags,
    {
      cleanAccuracy,
      ...atLargestEpsilon(points),
      examples,
      engine: options.engine.name,
      target,
      masking,
      notes,
      points,
    },
    () => table(rows, ['Attack', 'Norm', 'ε', 'Steps', 'Examples', 'Clean', ...shares.map(([name]) => name)]),
  );
  for (const sign of masking)
    tell(`Gradients may be masked, so gradient attacks may overstate robustness: ${sign}.`);
}
