import { createRequire } from 'node:module';
import { ensure } from '@polynet/core/errors';
import { mayHaveGpu } from './devices.ts';
import type { EngineName } from './names.ts';
import { isTensorflowSetUp, missingEnvironment } from './tensorflow-package.ts';

/** Whether an engine works here. */
export interface Diagnosis {
  readonly name: EngineName;
  readonly works: boolean;
  /** Whether it runs on a real GPU. */
  readonly gpu: boolean;
  /** The hardware that it would use, if it works. */
  readonly device?: string;
  /** Why it does not work, or why it has no GPU. */
  readonly problem?: string;
}

const PROBE_TIMEOUT_MS = 120_000;

/** Why TensorFlow has no GPU, from the warnings that it logged as it started. */
export function explainMissingCuda(log: string): string {
  const missing = new Set(
    [...log.matchAll(/Could not load dynamic library '([^']+)'/g)].map((match) => match[1]),
  );
  return missing.size > 0
    ? `No GPU: ${[...missing].join(', ')} did not load. The downloaded libtensorflow needs CUDA 11.2 and cuDNN 8.`
    : 'No GPU: there is no NVIDIA device, or this libtensorflow was built without CUDA.';
}

/** Tries an engine in a child process, where a crash or a driver's noise does no harm. */
export async function diagnose(name: EngineName): Promise<Diagnosis> {
  const script = createRequire(import.meta.url).resolve('#probe');
  // Loaded here, since most commands start no probe.
  const { execa } = await import('execa');
  const { failed, signal, stdout, stderr } = await execa(process.execPath, [script, name], {
    env: { ...missingEnvironment(name), TF_CPP_MIN_LOG_LEVEL: '0' },
    timeout: PROBE_TIMEOUT_MS,
    reject: false,
  });
  const report = stdout?.split('\n').findLast((line) => line.startsWith('{"name"'));
  if (failed || !report) {
    const problem = `The ${name} engine crashed (${signal ?? 'no signal'}). ${stderr?.trim().split('\n').at(-1) ?? ''}`;
    return { name, works: false, gpu: false, problem };
  }
  const found: Diagnosis = JSON.parse(report);
  return name === 'tensorflow' && found.works && !found.gpu
    ? { ...found, problem: explainMissingCuda(stderr) }
    : found;
}

/** The engine that `auto` stands for here. A named GPU engine is returned only if it works. */
export async function chooseEngine(requested: EngineName | 'auto'): Promise<EngineName> {
  if (requested === 'cpu' || requested === 'eager') return requested;
  if (requested !== 'auto') {
    const { works, problem } = await diagnose(requested);
    ensure(works, problem ?? '');
    return requested;
  }
  if (!mayHaveGpu()) return 'cpu';
  if (isTensorflowSetUp() && (await diagnose('tensorflow')).gpu) return 'tensorflow';
  return (await diagnose('webgpu')).gpu ? 'webgpu' : 'cpu';
}
