// The child process of `diagnose`: it starts one engine, which checks a known answer, and prints what happened.
import { messageOf } from '@polynet/core';
import { createEngine } from './create.ts';
import type { Diagnosis } from './diagnose.ts';
import type { EngineName } from './names.ts';

async function probe(name: EngineName): Promise<Diagnosis> {
  const engine = await createEngine(name);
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
