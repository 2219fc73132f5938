import { createRequire } from 'node:module';
import type * as Koffi from 'koffi';

const FILES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'libSystem.B.dylib',
  win32: 'ucrtbase.dll',
};

/** A function of the system's C library, from its prototype. On Linux, that of mathematics leads to all of it. */
export function systemFunction(prototype: string): (...args: unknown[]) => number {
  const koffi: typeof Koffi = createRequire(import.meta.url)('koffi');
  return koffi.load(FILES[process.platform] ?? 'libm.so.6').func(prototype);
}
