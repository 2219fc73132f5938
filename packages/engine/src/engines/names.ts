import type { Engine } from '@polynet/core';

/** The engines that can be asked for by name. */
export const ENGINE_NAMES = ['cpu', 'webgpu', 'tensorflow', 'eager'] as const;

/** One of {@link ENGINE_NAMES}. */
export type EngineName = (typeof ENGINE_NAMES)[number];

/** How an engine should run. */
export interface EngineOptions {
  /** CPU threads to use. The default is every core. */
  readonly threads?: number;
  /** Fail unless the engine runs on a real GPU. */
  readonly requireGpu?: boolean;
  /**
   * Whether steps are rewritten for speed. Turn it off to track down a wrong number. The default is true, unless the
   * environment variable `POLYNET_REWRITES` is `off`.
   */
  readonly rewrites?: boolean;
}

/** An engine that knows its hardware. */
export interface NodeEngine extends Engine {
  readonly name: EngineName;
  /** Whether `device` is a real GPU. */
  readonly gpu: boolean;
}
