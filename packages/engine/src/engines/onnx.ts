import { type Engine, messageOf, PolynetError, type Step } from '@polynet/core';
import { BLOCKED } from '../graph/convolution.ts';
import { nativeMatMul64 } from '../onnx/mat-mul-64.ts';
import { CompiledProgram } from '../onnx/program.ts';
import { loadRuntime, type Runtime } from '../onnx/runtime.ts';
import { declare, operator } from '../onnx/write.ts';
import { hasWebAssembly } from '../wasm/instances.ts';
import { cpuName, openedGpu } from './devices.ts';
import type { EngineOptions, NodeEngine } from './names.ts';

/** An update loop has one thread. More than this many may share the runtime's several passes faster. */
const MOST_LOOP_THREADS = 4;

/** Never released: the device, with all its compiled shaders, lives only while some session does. */
const adapterSessions = new Set<unknown>();

/** Opens WebGPU and names its GPU, if it found a real one. */
async function openAdapter(runtime: Runtime): Promise<string | undefined> {
  const value = (name: string): object => declare(name, { dtype: 'float32', shape: [1] });
  const graph = {
    name: 'probe',
    initializer: [],
    node: [operator('Neg', ['x'], ['y'])],
    input: [value('x')],
    output: [value('y')],
  };
  const session = await runtime.open(graph).catch((error: unknown) => {
    const reason = /adapter/i.test(messageOf(error))
      ? 'it found no adapter. It needs a GPU with a Vulkan, Metal or Direct3D 12 driver'
      : messageOf(error);
    throw new PolynetError(`The webgpu engine cannot run: ${reason}.`);
  });
  if (adapterSessions.size === 0) adapterSessions.add(session);
  else await session.release();
  return openedGpu();
}

/** The channels in a block of the blocked image layout, which follows the processor; 0 where there is none. */
async function measureChannelBlock({ open, Tensor }: Runtime): Promise<number> {
  const [input, output] = ['x', 'y'].map((name) => [
    declare(name, { dtype: 'float32', shape: [...'abcd'].map((axis) => name + axis) }),
  ]);
  const node = [operator(`${BLOCKED}:ReorderInput`, ['x'], ['y'], { channels_last: 1 })];
  const session = await open(
    { name: 'block', initializer: [], node, input, output },
    { intraOpNumThreads: 1 },
  ).catch(() => undefined);
  // Four channels come back padded to one block.
  const block = (await session?.run({ x: new Tensor(new Float32Array(4), [1, 1, 1, 4]) }))?.y.dims[1] ?? 0;
  await session?.release();
  return block >= 8 ? block : 0;
}

/** An engine that compiles steps to ONNX and runs them on one of ONNX Runtime's providers. */
export async function onnxEngine(
  name: Runtime['provider'],
  { threads, rewrites = true }: EngineOptions,
): Promise<NodeEngine> {
  const runtime = await loadRuntime(name, threads);
  const gpu = name === 'webgpu' ? await openAdapter(runtime) : undefined;
  const channelBlock = name === 'cpu' && rewrites ? await measureChannelBlock(runtime) : 0;
  const updateLoops = name === 'cpu' && rewrites && runtime.threads <= MOST_LOOP_THREADS && hasWebAssembly();
  return {
    name,
    gpu: gpu !== undefined,
    device: gpu ?? (name === 'webgpu' ? `software renderer on ${cpuName()}` : cpuName()),
    compile: ((step: Step<string, string>) =>
      new CompiledProgram(runtime, step, { channelBlock, rewrites, updateLoops })) as Engine['compile'],
    matMul64: nativeMatMul64(threads),
  };
}
