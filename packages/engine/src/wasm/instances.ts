// Node has WebAssembly as a global, but only the browser's type library declares it.
declare const WebAssembly: {
  instantiate(bytes: Uint8Array): Promise<{ instance: { exports: unknown } }>;
  Memory: new (size: { initial: number }) => unknown;
};

/** Compiled update loops, with the memory that holds their arrays. */
export interface LoopInstance {
  readonly memory: { readonly buffer: ArrayBuffer };
  /** Runs each loop once. */
  run(): void;
}

/** Whether this process can have several WebAssembly memories. Each reserves 10 GB of addresses, which `ulimit -v` may forbid. */
export function hasWebAssembly(): boolean {
  try {
    return Array.from({ length: 8 }, () => new WebAssembly.Memory({ initial: 1 })).every(Boolean);
  } catch {
    return false;
  }
}

/** Compiles the text that `writeLoops` gives. */
export async function instantiate(text: string): Promise<LoopInstance> {
  const { compile } = await import('watr');
  const { instance } = await WebAssembly.instantiate(compile(text));
  return instance.exports as LoopInstance;
}
