import { availableParallelism } from 'node:os';
import { messageOf, PolynetError } from '@polynet/core';
import type * as ort from 'onnxruntime-node';
import { CAN_FLUSH, keepingDenormals } from './denormals.ts';
import { encodeModel, type GraphMessage } from './schema.ts';
import { turnOffTelemetry } from './telemetry.ts';

/** ONNX Runtime, set to one provider. */
export interface Runtime {
  readonly provider: 'cpu' | 'webgpu';
  readonly threads: number;
  readonly Tensor: typeof ort.Tensor;
  /** Prepares `graph` to run. */
  open(graph: GraphMessage, options?: ort.InferenceSession.SessionOptions): Promise<ort.InferenceSession>;
}

/** Loads ONNX Runtime, or explains that it has no build for this platform. */
export async function loadRuntime(
  provider: Runtime['provider'],
  threads: number = availableParallelism(),
): Promise<Runtime> {
  turnOffTelemetry();
  const { InferenceSession, Tensor, env } = await import('onnxruntime-node').catch((error: unknown) => {
    throw new PolynetError(
      `ONNX Runtime does not load on ${process.platform}-${process.arch}: ${messageOf(error).split('\n')[0]}. It has ` +
        'builds for Linux (glibc) and Windows on x64 and arm64, and for macOS on arm64. Elsewhere, use the ' +
        'tensorflow engine (after `polynet setup tensorflow`) or the much slower eager engine.',
    );
  });
  // Failures reach us as exceptions, so the log would only repeat them.
  env.logLevel = 'fatal';
  const defaults: ort.InferenceSession.SessionOptions = {
    executionProviders: [provider],
    intraOpNumThreads: threads,
    logSeverityLevel: 4,
    // Idle threads of one session must not spin against the next, and subnormal numbers are very slow.
    extra: { session: { force_spinning_stop: '1', set_denormal_as_zero: CAN_FLUSH ? '1' : '0' } },
  };
  return {
    provider,
    threads,
    Tensor,
    open: (graph, options) =>
      keepingDenormals(() => InferenceSession.create(encodeModel(graph), { ...defaults, ...options })),
  };
}
