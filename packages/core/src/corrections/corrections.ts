import { withRightBroadcasting } from './broadcasting.ts';
import { withRightGradients } from './gradients.ts';
import { withFreshMasks } from './masks.ts';
import { withProperty } from './patching.ts';

const corrections = { active: false };

/**
 * Runs the synchronous function `work` with the known faults of TensorFlow.js put right: some gradients, some
 * broadcasting, and dropout masks that never change. Every engine runs its steps in this way. Outside `work`,
 * TensorFlow.js is as it was.
 */
export function withCorrections<Result>(work: () => Result): Result {
  if (corrections.active) return work();
  return withProperty(corrections, 'active', true, () =>
    withFreshMasks(() => withRightGradients(() => withRightBroadcasting(work))),
  );
}
