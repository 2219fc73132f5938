// ONNX Runtime's binding copies each output into a new array, even one that it has just written into an array of
// ours. For large outputs that takes longer than computing them. It converts the outputs in order, after the run,
// and gives up at one that is no tensor: so each graph here starts its outputs with an empty sequence.
import { messageOf } from '@polynet/core';
import type * as ort from 'onnxruntime-node';
import type { Runtime } from './runtime.ts';
import type { GraphMessage } from './schema.ts';
import { declare, operator } from './write.ts';

const STOP = 'stop';
const STOPPED = /^Non tensor type/;

/** Tensors by their names in a graph. */
export type Values = Record<string, ort.Tensor>;

/** A graph on the CPU that writes its outputs into arrays that exist. */
export interface Writer {
  /** Fills `outputs`, which must have the shapes and types of the graph's outputs of those names. */
  write(inputs: Values, outputs: Values): Promise<void>;
  /** Frees the graph's memory. */
  release(): Promise<void>;
}

/** Prepares `graph` to run without copying its outputs. */
export async function openWriter(
  runtime: Runtime,
  graph: GraphMessage,
  options?: ort.InferenceSession.SessionOptions,
): Promise<Writer> {
  const { type: elemType } = declare(STOP, { dtype: 'float32' });
  const session = await runtime.open(
    {
      ...graph,
      node: [...graph.node, operator('SequenceEmpty', [], [STOP])],
      output: [{ name: STOP, type: { sequenceType: { elemType } } }, ...graph.output],
    },
    options,
  );
  return {
    async write(inputs: Values, outputs: Values): Promise<void> {
      await session.run(inputs, { [STOP]: null, ...outputs }).catch((error: unknown) => {
        if (!STOPPED.test(messageOf(error))) throw error;
      });
    },
    release: () => session.release(),
  };
}
