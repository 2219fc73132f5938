// Times one workload through the libraries, in a process of its own, and prints the milliseconds as JSON.
import { type Batch, type Engine, logitsOf, Random, sizeOf } from '@polynet/core';
import { createEngine, type EngineName } from '@polynet/engine';
import { attack } from '@polynet/perturbations';
import { buildModel, type ModelConfig } from '@polynet/poly-layers';
import { cp, singularValues } from '@polynet/tensor-decomposition';
import { crossEntropy, type StepOptions, Stepper, sgd, smoothed } from '@polynet/training';
import {
  BATCH,
  median,
  PGD,
  type TrainWorkload,
  type UseWorkload,
  WORKLOADS,
  type Workload,
} from './workloads.ts';

/** Steps in one call, as in the training loop. */
const STEPS = 64;
const SECONDS = 3;

/** Work to repeat, and how many units of the workload it is. */
type Prepared = { work(): Promise<unknown>; units: number };

const random = new Random(0);

function batchOf(count: number, exampleShape: number[]): Pick<Batch, 'inputs' | 'labels'> {
  const shape = [count, ...exampleShape];
  const inputs = { data: random.fillUniform(new Float32Array(sizeOf(shape)), 0, 0.5), shape };
  return { inputs, labels: Int32Array.from({ length: count }, () => random.integer(10)) };
}

function stepping(config: ModelConfig, options: StepOptions, size: number, count: number): Prepared {
  const stepper = new Stepper(buildModel(config), options);
  const batch = batchOf(size, config.inputShape);
  const steps = Array.from({ length: count }, (_, i) => ({ batch, rate: 1e-3, step: i + 1 }));
  return { work: () => stepper.run(steps), units: count };
}

function dense(
  { kind, dataset, width, degree, rank }: TrainWorkload | UseWorkload,
  engine: Engine,
): Prepared {
  const inputShape = [dataset === 'mnist' ? 784 : 3072];
  const config: ModelConfig = { inputShape, classes: 10, width, degree, rank, init: 'xavier' };
  if (kind === 'train') return stepping(config, { clipNorm: 10, engine }, BATCH.train, STEPS);
  const [model, { inputs, labels }] = [buildModel(config), batchOf(BATCH[kind], inputShape)];
  if (kind === 'pgd')
    return { work: () => attack(model, inputs, labels, { ...PGD, randomStart: false, engine }), units: 1 };
  const program = engine.compile(({ x }) => ({ logits: logitsOf(model, x) }));
  return { work: () => program.run({ x: inputs }), units: 1 };
}

function prepare(workload: Workload, engine: Engine): Prepared {
  if ('degree' in workload) return dense(workload, engine);
  if (workload.kind === 'conv') {
    const options = {
      loss: smoothed(crossEntropy, 0.1),
      optimizer: sgd({ momentum: 0.9, weightDecay: 5e-4 }),
      engine,
    };
    return stepping(
      { model: 'r-polynet', inputShape: [32, 32, 3], classes: 10, width: workload.width },
      options,
      BATCH.conv,
      2,
    );
  }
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
// Twice, as for the peers: the runtime lays out its memory anew on the second call.
await work();
await work();
const times: number[] = [];
for (const end = performance.now() + 1000 * SECONDS; performance.now() < end; ) {
  const started = performance.now();
  await work();
  times.push((performance.now() - started) / units);
}
console.log(JSON.stringify({ ms: median(times) }));
