import { type Inspection, inspectRun } from '@polynet/experiments';
import { measureOptions } from '../context.ts';
import type { WriteFlags } from '../flags.ts';
import { brief, table } from '../format.ts';
import { printResult } from '../output.ts';

const BARS = '▁▂▃▄▅▆▇█';
const BAR_COUNT = 24;

/** Falling values as a row of bars. */
function sparkline(values: readonly number[]): string {
  const count = Math.min(BAR_COUNT, values.length);
  const height = (i: number): number =>
    values[Math.round((i * (values.length - 1)) / (count - 1 || 1))] / (values[0] || 1);
  return Array.from({ length: count }, (_, i) => BARS[Math.round(height(i) * (BARS.length - 1))]).join('');
}

function summary({
  model,
  degree,
  width,
  rank,
  parameters,
  spectra,
  signals,
  lipschitzBound,
  dropoutPenalty,
}: Inspection): string {
  return [
    `${model} of ${degree ? `degree ${degree}, ` : ''}${width ? `width ${width} and ` : ''}${rank ? `rank ${rank}` : 'full rank'}, with ${parameters.toLocaleString('en')} parameters`,
    lipschitzBound !== undefined && `Lipschitz bound in the ∞-norm: ${lipschitzBound.toExponential(2)}`,
    dropoutPenalty !== undefined &&
      `Dropout's first-order penalty on the mean squared error: ${brief(dropoutPenalty)}`,
    spectra.length > 0 &&
      table(
        spectra.map(({ name, shape, values, effectiveRank }) => [
          ...[name, shape.join(' × '), effectiveRank.toFixed(1)],
          ...[brief(values[0]), brief(values[values.length - 1]), sparkline(values)],
        ]),
        ['Matrix', 'Shape', 'Effective rank', 'Largest σ', 'Least σ', 'Spectrum'],
      ),
    table(
      signals.map(({ activation, gradient }, n) => [n + 1, brief(activation), brief(gradient)]),
      [degree ? 'Degree' : 'Block', 'Activation (RMS)', 'Gradient (RMS)'],
    ),
  ]
    .filter(Boolean)
    .join('\n');
}

/** `polynet inspect`. */
export async function inspectCommand(folder: string, flags: WriteFlags & { images?: string }): Promise<void> {
  const { images, overwrite } = flags;
  const found = await inspectRun(folder, {
    ...(await measureOptions(flags, 'inspecting')),
    images,
    overwrite,
  });
  await printResult(
    flags,
    { ...found, images },
    () => `${summary(found)}${images ? `\nEigenvectors, one row for each class: ${images}` : ''}`,
  );
}
