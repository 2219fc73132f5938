// The child process of `diagnose`: it tries one engine on a real computation and prints what happened.
import { ensure, messageOf, vector, withProgram } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { createEngine } from './create.ts';
import type { Diagnosis } from './diagnose.ts';
import type { EngineName } from './names.ts';

async function probe(name: EngineName): Promise<Diagnosis> {
  const engine = await createEngine(name);
  const { y } = await withProgram(
    engine,
    ({ x }: { x: tf.Tensor }) => ({ y: tf.sum(tf.square(x)) }),
    (program) => program.run({ x: vector(Float32Array.of(3, 4)) }),
  );
  ensure(y.data[0] === 25, `The ${name} engine computes wrongly: 3² + 4² gave ${y.data[0]}.`);
  return { name, works: true, gpu: engine.gpu, device: engine.device };
}

const name = process.argv[2] as EngineName;
const failure = (error: unknown): Diagnosis => ({
  name,
  works: false,
  gpu: false,
  problem: messageOf(error),
});
console.log(`\n${JSON.stringify(await probe(name).catch(failure))}`);
