import * as tf from '@tensorflow/tfjs';
import { aroundLayer, withProperty } from './patching.ts';

interface Cell {
  cells?: Cell[];
  dropoutMask?: tf.TensorContainer | null;
  recurrentDropoutMask?: tf.TensorContainer | null;
}

function forgetMasks(cell: Cell): void {
  tf.dispose([cell.dropoutMask ?? [], cell.recurrentDropoutMask ?? []]);
  cell.dropoutMask = null;
  cell.recurrentDropoutMask = null;
  cell.cells?.forEach(forgetMasks);
}

/**
 * Runs `work` so that stock layers draw a new dropout mask at each call. TensorFlow.js repeats one mask for ever in a
 * dropout layer that has a `seed`, and in the cells of `tf.layers.rnn`.
 */
export function withFreshMasks<Result>(work: () => Result): Result {
  const withFreshCells = (): Result =>
    aroundLayer<{ cell: Cell }, Result>(
      'RNN',
      ({ cell }, call) => {
        forgetMasks(cell);
        return call();
      },
      work,
    );
  return aroundLayer<{ seed?: number }, Result>(
    'Dropout',
    (layer, call) => withProperty(layer, 'seed', undefined, call),
    withFreshCells,
  );
}
