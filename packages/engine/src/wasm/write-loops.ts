// Writes update loops as WebAssembly text. Each takes four values at a time, and rounds as the operators do.
import { sizeOf } from '@polynet/core';
import type { Node } from '../graph/graph.ts';
import { arraysIn, type UpdateLoop, valuesOf } from '../graph/update-loops.ts';

const VECTOR_BYTES = 16;
const CACHE_LINE_BYTES = 64;
const PAGE_BYTES = 2 ** 16;

/** A module that exports its `memory`, and a function `run` that runs some loops on the arrays there. */
export interface LoopCode {
  readonly text: string;
  /** Where each variable and operand lies in the memory, in bytes. */
  readonly offsets: ReadonlyMap<Node, number>;
}

function bytesOf({ shape }: Node): number {
  return Float32Array.BYTES_PER_ELEMENT * sizeOf(shape);
}

/** A function of the length of the loop's arrays in bytes, and then of the address of each. */
function writeFunction(loop: UpdateLoop): string {
  const inputs = arraysIn([loop]);
  const names = new Map([...inputs, ...loop.nodes].map((node, i) => [node, `$value${i}`]));
  const get = (node: Node): string => `(local.get ${names.get(node)})`;
  const set = (node: Node, value: string): string => `(local.set ${names.get(node)} ${value})`;
  const start = (input: Node): string => `(local.get $start${inputs.indexOf(input)})`;
  const place = (input: Node): string => `(i32.add ${start(input)} (local.get $at))`;
  const compute = (node: Node): string => {
    const values = valuesOf(node).map(get).join(' ');
    return node.op === 'Reshape' ? values : `(f32x4.${node.op.toLowerCase()} ${values})`;
  };
  const scalars = inputs.filter(({ shape }) => sizeOf(shape) === 1);
  const arrays = inputs.filter((input) => !scalars.includes(input));
  return [
    '(param $bytes i32)',
    ...inputs.map((_, i) => `(param $start${i} i32)`),
    '(local $at i32)',
    ...[...names.values()].map((name) => `(local ${name} v128)`),
    ...scalars.map((input) => set(input, `(v128.load32_splat ${start(input)})`)),
    '(loop $next',
    ...arrays.map((input) => set(input, `(v128.load ${place(input)})`)),
    ...loop.nodes.map((node) => set(node, compute(node))),
    ...loop.slots.map(({ before, after }) => `(v128.store ${place(before)} ${get(after)})`),
    `(local.set $at (i32.add (local.get $at) (i32.const ${VECTOR_BYTES})))`,
    '(br_if $next (i32.lt_u (local.get $at) (local.get $bytes))))',
  ].join('\n');
}

/** The code of `loops`. Those that differ only in their arrays share a function. */
export function writeLoops(loops: readonly UpdateLoop[]): LoopCode {
  const offsets = new Map<Node, number>();
  let end = 0;
  for (const array of arraysIn(loops)) {
    offsets.set(array, end);
    // The gap takes the rest of the last vector, and keeps arrays of round sizes out of each other's place in the cache.
    end += CACHE_LINE_BYTES * (Math.ceil(bytesOf(array) / CACHE_LINE_BYTES) + 5);
  }
  const bodies = loops.map(writeFunction);
  const functions = [...new Set(bodies)];
  const calls = loops.map((loop, i) => {
    const values = [bytesOf(loop.nodes[0]), ...arraysIn([loop]).map((array) => offsets.get(array))];
    return `(call $loop${functions.indexOf(bodies[i])} ${values.map((value) => `(i32.const ${value})`).join(' ')})`;
  });
  const parts = [
    `(memory (export "memory") ${Math.ceil(end / PAGE_BYTES)})`,
    ...functions.map((body, i) => `(func $loop${i} ${body})`),
    `(func (export "run") ${calls.join('\n')})`,
  ];
  return { text: `(module ${parts.join('\n')})`, offsets };
}
