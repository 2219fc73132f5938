import { type Engine, messageOf, PolynetError, type Step } from '@polynet/core';
import { nativeMatMul64 } from '../onnx/mat-mul-64.ts';
import { CompiledProgram } from '../onnx/program.ts';
import { loadRuntime, type Runtime } from '../onnx/runtime.ts';
import { declare, operator } from '../onnx/write.ts';
import { cpuName, openedGpu } from './devices.ts';
import type { EngineOptions, NodeEngine } from './names.ts';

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

/** An engine that compiles steps to ONNX and runs them on one of ONNX Runtime's providers. */
export async function onnxEngine(name: Runtime['provider'], { threads }: EngineOptions): Promise<NodeEngine> {
  const runtime = await loadRuntime(name, threads);
  const gpu = name === 'webgpu' ? await openAdapter(runtime) : undefined;
  return {
    name,
    gpu: gpu !== undefined,
    device: gpu ?? (name === 'webgpu' ? `software renderer on ${cpuName()}` : cpuName()),
    compile: ((step: Step<string, string>) => new CompiledProgram(runtime, step)) as Engine['compile'],
    matMul64: nativeMatMul64(threads),
  };
}
