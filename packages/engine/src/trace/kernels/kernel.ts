import type { Graph, Node } from '../../graph/graph.ts';

/**
 * Writes one TensorFlow.js kernel as graph nodes. `inputs` has the kernel's input names as keys (0, 1, … for a
 * list), and `attrs` is its attribute object.
 */
export type Kernel<Attrs = never> = (g: Graph, inputs: Record<string, Node>, attrs: Attrs) => Node | Node[];

/** Kernels by their TensorFlow.js names. */
export type Kernels = Record<string, Kernel>;
