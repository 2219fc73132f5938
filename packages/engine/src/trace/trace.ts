import { ensure, messageOf, type NdArray, PolynetError, type Step, withCorrections } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { ancestors, Graph, PORTABLE, type Target } from '../graph/graph.ts';
import { cast, sumOf } from '../graph/ops.ts';
import { BAD_INDICES, rootsOf, type StepGraph } from '../graph/step-graph.ts';
import { hostType, TracingBackend } from './backend.ts';
import { elementwiseKernels } from './kernels/elementwise.ts';
import { indexKernels } from './kernels/indices.ts';
import type { Kernels } from './kernels/kernel.ts';
import { productKernels } from './kernels/products.ts';
import { reductionKernels } from './kernels/reductions.ts';
import { resizeKernels } from './kernels/resizing.ts';
import { shapeKernels } from './kernels/shapes.ts';
import { volumeKernels } from './kernels/volumes.ts';
import { windowKernels } from './kernels/windows.ts';
import { deferringRandom } from './random-operations.ts';
import { refusingLayers } from './refusals.ts';

const BACKEND = 'polynet-tracer';
const KERNELS: Kernels = {
  ...elementwiseKernels,
  ...indexKernels,
  ...productKernels,
  ...reductionKernels,
  ...resizeKernels,
  ...shapeKernels,
  ...volumeKernels,
  ...windowKernels,
};

function registerKernels(): void {
  if (tf.getKernelsForBackend(BACKEND).length > 0) return;
  for (const [kernelName, kernel] of Object.entries(KERNELS)) {
    const kernelFunc: tf.KernelFunc = ({ inputs, attrs, backend }) => {
      const tracer = backend as TracingBackend;
      const nodes = Object.entries(inputs).flatMap(([name, info]) =>
        info ? [[name, tracer.nodeOf(info)]] : [],
      );
      const result = kernel(tracer.graph, Object.fromEntries(nodes), attrs as never);
      return Array.isArray(result) ? result.map((node) => tracer.hold(node)) : tracer.hold(result);
    };
    tf.registerKernel({ kernelName, backendName: BACKEND, kernelFunc });
  }
}

function allVariables(): tf.Variable[] {
  return Object.values(tf.engine().registeredVariables);
}

/** Runs `record` on a new tracing backend, then puts the active backend and every variable back as they were. */
function whileTracing<Result>(
  graph: Graph,
  record: (tracer: TracingBackend, variables: tf.Variable[]) => Result,
): Result {
  registerKernels();
  const variables = allVariables();
  const values = variables.map((variable) => tf.clone(variable));
  tf.backend();
  const active = tf.getBackend();
  const tracer = new TracingBackend(graph);
  tf.registerBackend(BACKEND, () => tracer, -1);
  // Both switches take effect at once, since neither backend has anything to wait for.
  void tf.setBackend(BACKEND);
  try {
    let result: Result | undefined;
    tf.tidy(() => {
      result = record(tracer, variables);
    });
    return result as Result;
  } finally {
    void tf.setBackend(active);
    const existed = new Set(variables);
    tf.dispose(allVariables().filter((variable) => !existed.has(variable)));
    for (const [i, variable] of variables.entries()) variable.assign(values[i]);
    tf.dispose(values);
    tf.removeBackend(BACKEND);
  }
}

function call(
  tracer: TracingBackend,
  step: Step<string, string>,
  inputs: Record<string, tf.Tensor>,
): Record<string, tf.Tensor> {
  try {
    return deferringRandom(tracer, () => withCorrections(() => refusingLayers(() => step(inputs))));
  } catch (error) {
    const kernel = /Kernel '(\w+)' not registered/.exec(messageOf(error))?.[1];
    if (!kernel) throw error;
    throw new PolynetError(
      `Compiled engines have no kernel ${kernel}. Use the eager or the tensorflow engine.`,
    );
  }
}

function record(
  step: Step<string, string>,
  example: Record<string, NdArray>,
  target: Target,
): StepGraph & Pick<TracingBackend, 'seeds'> {
  const graph = new Graph(target);
  return whileTracing(graph, (tracer, variables) => {
    const before = variables.map((variable) => {
      const input = graph.input(variable.shape, variable.dtype as 'float32');
      variable.assign(tracer.tensorOf(input));
      return input;
    });
    const feeds = Object.values(example).map(({ data, shape }) => graph.input(shape, hostType(data)));
    const results = call(
      tracer,
      step,
      Object.fromEntries(Object.keys(example).map((name, i) => [name, tracer.tensorOf(feeds[i])])),
    );
    const created = allVariables().find((variable) => !variables.includes(variable));
    ensure(
      !created,
      () => `A compiled function made the variable "${created?.name}". Make it before compiling.`,
    );

    const outputs = Object.values(results).map((tensor) =>
      cast(graph, tracer.nodeOf(tensor), tensor.dtype === 'int32' ? 'int32' : 'float32'),
    );
    const checks = graph.indexChecks.length > 0 ? { [BAD_INDICES]: sumOf(graph, graph.indexChecks) } : {};
    const traced: StepGraph = {
      graph,
      slots: variables.map((variable, i) => ({
        variables: [variable],
        before: before[i],
        after: tracer.nodeOf(variable),
      })),
      draws: tracer.draws.map(({ draw }) => draw),
      outputNames: [...Object.keys(results), ...Object.keys(checks)],
      feeds: [[...feeds, ...tracer.draws.map(({ feed }) => feed)]],
      outputs: [[...outputs, ...Object.values(checks)]],
    };
    const needed = new Set(ancestors(rootsOf(traced)));
    return {
      ...traced,
      seeds: tracer.seeds,
      slots: traced.slots.filter((slot) => slot.after !== slot.before || needed.has(slot.before)),
    };
  });
}

/** Records what `step` does to inputs with the shapes and types of `example`, without computing anything. */
export function trace(
  step: Step<string, string>,
  example: Record<string, NdArray>,
  target: Target = PORTABLE,
): StepGraph {
  const { seeds, ...traced } = record(step, example, target);
  // A seeded draw is a constant, unless the step passes another seed each time.
  const again = seeds.length > 0 ? record(step, example, target).seeds : [];
  const changed = seeds.find((seed, i) => seed !== again[i]);
  ensure(
    !changed,
    `A compiled function called ${changed}, and then with another. Leave the seed out, and use withRandom.`,
  );
  return traced;
}
