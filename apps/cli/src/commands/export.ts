import { exportRun, exportSchema } from '@polynet/experiments';
import { openEngine } from '../context.ts';
import { readFlags, type WriteFlags } from '../flags.ts';
import { printResult } from '../output.ts';

/** `polynet export`. */
export async function exportCommand(folder: string, flags: WriteFlags & { out: string }): Promise<void> {
  // Nothing is computed, but TensorFlow.js advises a faster backend unless an engine has started.
  await openEngine({ engine: 'eager' });
  const found = await exportRun(folder, flags.out, {
    ...readFlags(exportSchema, flags),
    overwrite: flags.overwrite,
  });
  const { files, inputShape, classes } = found;
  printResult(
    flags,
    found,
    () =>
      `Wrote ${files.join(' and ')}: from inputs [batch, ${inputShape.join(', ')}] to logits [batch, ${classes.length}]`,
  );
}
