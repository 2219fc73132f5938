// Arithmetic on denormal numbers (below 1e-38 in float32) is many times slower on x64, so kernels flush them to zero.
// That is a mode of the thread. ONNX Runtime computes on the caller's thread too, and leaves the mode set there for
// good, which changes the arithmetic of JavaScript. So we set it only while the runtime has the thread.
import { systemFunction } from './system-library.ts';

/** Whether denormals are flushed on this platform. Others have no need of it. */
export const CAN_FLUSH: boolean = process.arch === 'x64' && ['linux', 'win32'].includes(process.platform);

/** The bits of the thread's floating-point mode that concern denormals. */
interface Mode {
  readonly flushing: number;
  read(): number;
  write(bits: number): void;
}

function linuxMode(): Mode {
  const [load, store] = ['fegetenv', 'fesetenv'].map((name) =>
    systemFunction(`int ${name}(void *environment)`),
  );
  // glibc's fenv_t ends with the register MXCSR, which has one bit for results and one for operands.
  const environment = new Uint32Array(8);
  const flushing = 0x8040;
  const read = (): number => {
    load(environment);
    return environment[7] & flushing;
  };
  const write = (bits: number): void => {
    const change = read() ^ bits;
    environment[7] ^= change;
    store(environment);
  };
  return { flushing, read, write };
}

function windowsMode(): Mode {
  const control = systemFunction('unsigned int _controlfp(unsigned int bits, unsigned int mask)');
  // _MCW_DN and _DN_FLUSH of float.h.
  const mask = 0x3000000;
  return { flushing: 0x1000000, read: () => control(0, 0) & mask, write: (bits) => control(bits, mask) };
}

let known: Mode | undefined;

function threadMode(): Mode {
  known ??= process.platform === 'win32' ? windowsMode() : linuxMode();
  return known;
}

/** Awaits `call`, and puts back the thread's mode before any other task can run. */
export async function keepingDenormals<Result>(call: () => Promise<Result>): Promise<Result> {
  if (!CAN_FLUSH) return call();
  const before = threadMode().read();
  try {
    return await call();
  } finally {
    threadMode().write(before);
  }
}

/** Awaits `run`, which starts one run of a session at once, with denormals flushed during that run alone. */
export function flushingDenormals<Result>(run: () => Promise<Result>): Promise<Result> {
  if (!CAN_FLUSH) return run();
  return keepingDenormals(() => {
    // The binding computes in an immediate of its own, which is queued straight after this one.
    const flush = setImmediate(() => threadMode().write(threadMode().flushing));
    return run().finally(() => clearImmediate(flush));
  });
}

/** Calls `work`, which is synchronous, with denormals flushed. */
export function flushingDenormalsNow(work: () => void): void {
  const mode = CAN_FLUSH ? threadMode() : undefined;
  const before = mode?.read() ?? 0;
  mode?.write(mode.flushing);
  try {
    work();
  } finally {
    mode?.write(before);
  }
}
