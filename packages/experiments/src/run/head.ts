// A stored model gives calibrated logits, or targets in their units, so that nothing that reads it needs to know.
import { toTensor, weightsOf } from '@polynet/core';
import { headOf } from '@polynet/poly-layers';
import type { OutputMap } from '@polynet/store';
import * as tf from '@tensorflow/tfjs';
import { valuesInOrder } from './layers.ts';
import { buildSpec, type ModelSpec } from './model.ts';

/** Makes the outputs of one of PolyNet's models pass through `map`: scale·(C·x + β) + shift is another C and β. */
export function mapHead(model: tf.LayersModel, { scale, shift }: OutputMap): void {
  for (const { weight, role } of headOf(model)) {
    const values = weight.read().dataSync();
    const width = values.length / scale.length;
    const data = Float32Array.from(values, (value, i) =>
      role === 'head' ? value * scale[Math.floor(i / width)] : value * scale[i] + shift[i],
    );
    tf.tidy(() => void weight.write(toTensor({ data, shape: weight.shape as number[] })));
  }
}

/** A copy of `model`, whose spec is `spec`, with `map` applied to its outputs. Dispose of it when done. */
export async function mappedCopy(
  model: tf.LayersModel,
  spec: ModelSpec,
  map?: OutputMap,
): Promise<{ model: tf.Sequential; spec: ModelSpec }> {
  if ('topology' in spec) {
    const mapped = map ? { ...spec, outputMap: map } : spec;
    return { model: await buildSpec(mapped, valuesInOrder(model)), spec: mapped };
  }
  const copy = await buildSpec(spec, await weightsOf(model));
  if (map) mapHead(copy, map);
  return { model: copy, spec };
}
