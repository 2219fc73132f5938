import { exportRun } from '@polynet/experiments';
import { exportSchema } from '@polynet/experiments/settings';
import { openEngine } from '../context.ts';
import { readFlags, type WriteFlags } from '../flags.ts';
import { printResult, tell } from '../output.ts';

/** `polynet export`. */
export async function exportCommand(folder: string, flags: WriteFlags & { out: string }): Promise<void> {
  // Nothing is computed, but TensorFlow.js advises a faster backend unless an engine has started.
  await openEngine({ engine: 'eager' });
  const found = await exportRun(folder, flags.out, {
    ...readFlags(exportSchema, flags),
    overwrite: flags.overwrite,
    plugins: flags.plugin,
  });
  const { files, inputShape, inputNames, classes, targets, offsets, targetOffsets } = found;
  if (offsets?.some(Boolean))
    tell(`Subtract these offsets from the features before they become float32: ${offsets.join(', ')}`);
  if (targetOffsets) tell(`Add these offsets to the outputs, in float64: ${targetOffsets.join(', ')}`);
  const inputs = inputNames
    ? `the columns ${inputNames.join(', ')}`
    : `inputs [batch, ${inputShape.join(', ')}]`;
  const outputs = `${found.outputName ?? (targets ? 'predictions' : 'logits')} [batch, ${(targets ?? classes).length}]`;
  await printResult(flags, found, () => `Wrote ${files.join(' and ')}: from ${inputs} to ${outputs}`);
}
