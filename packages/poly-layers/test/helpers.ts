import { Random } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

export const normal = (seed, ...shape) =>
  tf.tensor(new Random(seed).fillNormal(new Float32Array(shape[0] * shape[1])), shape);

/** What `tf.loadLayersModel` makes of the model's saved JSON and weights. */
export async function savedAndLoaded(model, edit = (json) => json) {
  const artifacts = await model.save(tf.io.withSaveHandler(async (saved) => saved));
  const modelTopology = JSON.parse(edit(JSON.stringify(artifacts.modelTopology)));
  return tf.loadLayersModel(tf.io.fromMemory({ ...artifacts, modelTopology }));
}
