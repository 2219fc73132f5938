// Times one workload through the libraries, in a process of its own, and prints the milliseconds as JSON.
import { type Engine, Random, sizeOf } from '@polynet/core';
import { createEngine, type EngineName } from '@polynet/engine';
import { buildModel } from '@polynet/poly-layers';
import { cp, singularValues } from '@polynet/tensor-decomposition';
import { Stepper } from '@polynet/training';
import { BATCH, median, type TrainWorkload, WORKLOADS, type Workload } from './workloads.ts';

/** Steps in one call, as in the training loop. */
const STEPS = 64;
const SECONDS = 3;

/** Work to repeat, and how many units of the workload it is. */
type Prepared = { work(): Promise<unknown>; units: number };

const random = new Random(0);

function training({ dataset, width, degree, rank }: TrainWorkload, engine: Engine): Prepared {
  const inputs = dataset === 'mnist' ? 784 : 3072;
  const model = buildModel({ inputShape: [inputs], classes: 10, width, degree, rank, init: 'xavier' });
  const stepper = new Stepper(model, { clipNorm: 10, engine });
  const batch = {
    inputs: { data: random.fillUniform(new Float32Array(BATCH * inputs), 0, 0.5), shape: [BATCH, inputs] },
    labels: Int32Array.from({ length: BATCH }, () => random.integer(10)),
  };
  const steps = Array.from({ length: STEPS }, (_, i) => ({ batch, rate: 1e-3, step: i + 1 }));
  return { work: () => stepper.run(steps), units: STEPS };
}

function prepare(workload: Workload, engine: Engine): Prepared {
  if (workload.kind === 'train') return training(workload, engine);
  if (workload.kind === 'cp') {
    const { shape, rank } = workload;
    const tensor = { data: random.fillUniform(new Float64Array(sizeOf(shape))), shape };
    return {
      work: () =>
        cp(tensor, { rank, maxSweeps: 20, tolerance: 0, init: 'random', lineSearch: false, engine }),
      units: 1,
    };
  }
  const matrix = {
    data: random.fillNormal(new Float32Array(workload.size ** 2)),
    shape: [workload.size, workload.size],
  };
  return { work: () => singularValues(matrix, { engine }), units: 1 };
}

const [name, engine] = process.argv.slice(2);
const { work, units } = prepare(WORKLOADS[name], await createEngine(engine as EngineName));
await work();
const times: number[] = [];
for (const end = performance.now() + 1000 * SECONDS; performance.now() < end; ) {
  const started = performance.now();
  await work();
  times.push((performance.now() - started) / units);
}
console.log(JSON.stringify({ ms: median(times) }));
