import { fromTensor, type NdArray, toTensor } from '@polynet/core';
import { rolesOf } from '@polynet/poly-layers';
import { projectRows } from '@polynet/regularizers';
import * as tf from '@tensorflow/tfjs';

/** Projects each row of a polynomial's matrices onto the L1 ball of `radius`. */
export async function projectMatrices(model: tf.LayersModel, radius: number): Promise<void> {
  for (const { weight, role } of rolesOf(model)) {
    if (role !== 'projection' && role !== 'mixing' && role !== 'head') continue;
    const projected = projectRows((await fromTensor(weight.read())) as NdArray<Float32Array>, radius);
    tf.tidy(() => void weight.write(toTensor(projected)));
  }
}
