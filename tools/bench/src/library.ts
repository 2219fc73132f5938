// Usage: node library.js NAME ENGINE
// Times one workload through the libraries, and prints the milliseconds of one unit as JSON.
import { ensure } from '@polynet/core';
import { createEngine, type EngineName } from '@polynet/engine';
import { median } from './statistics.ts';
import { USUAL_PACE } from './workload.ts';
import { WORKLOADS } from './workloads.ts';

const [name, engine] = process.argv.slice(2);
const { library, pace = USUAL_PACE } = WORKLOADS[name] ?? {};
ensure(library, `${name} is not a workload of the libraries`);
const { work, units } = await library(await createEngine(engine as EngineName));
for (let i = 0; i < pace.warmUps; i++) await work();
const times: number[] = [];
for (const end = performance.now() + 1000 * pace.seconds; performance.now() < end; ) {
  const started = performance.now();
  await work();
  times.push((performance.now() - started) / units);
}
console.log(JSON.stringify({ ms: median(times) }));
