import { sizeOf } from '@polynet/core';
import type { Start } from '../layer.ts';

/** How a filter of shape [height, width, inputs, outputs] starts. Pass the result to `startingValues`. */
export type FilterStart = (shape: readonly number[]) => Start;

/** Uniform on ±1/√fanIn, as PyTorch's layers start. */
export const uniformStart: FilterStart = (shape) => ({ bound: 1 / Math.sqrt(sizeOf(shape.slice(0, 3))) });

/** Normal with deviation √(16/fanIn), as in Chrysos et al. (CVPR 2023). */
export const wideStart: FilterStart = (shape) => ({ deviation: Math.sqrt(16 / sizeOf(shape.slice(0, 3))) });

/** Normal with deviation √(2/fanOut) (He et al., 2015). */
export const heStart: FilterStart = (shape) => ({ deviation: Math.sqrt(2 / sizeOf(shape.toSpliced(2, 1))) });
