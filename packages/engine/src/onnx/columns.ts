// Gives an exported graph one input for each column of a table, in place of one matrix of numbers.
import { ONNX_TYPES } from '../graph/ops.ts';
import { ATTRIBUTE_TYPES, type GraphMessage, ML } from './schema.ts';
import { declare, operator } from './write.ts';

/** A column of a table as an input [batch] of an ONNX file: float32, or strings if it has `codes`. */
export interface OnnxColumn {
  readonly name: string;
  /** The number that each string stands for. Any other stands for −1. */
  readonly codes?: ReadonlyMap<string, number>;
}

const STRING = 8;

function lookUp(input: string, output: string, codes: ReadonlyMap<string, number>): object {
  const strings = Array.from(codes.keys(), (key) => Buffer.from(key));
  return {
    ...operator(`${ML}:LabelEncoder`, [input], [output]),
    attribute: [
      { name: 'keys_strings', type: ATTRIBUTE_TYPES.strings, strings },
      { name: 'values_floats', type: ATTRIBUTE_TYPES.floats, floats: [...codes.values()] },
      { name: 'default_float', type: ATTRIBUTE_TYPES.f, f: -1 },
    ],
  };
}

/** `graph`, with its input `matrix` [batch, columns] made of `columns`. New names start with that of the matrix. */
export function fromColumns(
  graph: GraphMessage,
  matrix: string,
  columns: readonly OnnxColumn[],
): GraphMessage {
  const axes = `${matrix}/axes`;
  const parts = columns.map((_, i) => `${matrix}/${i}`);
  const steps = columns.flatMap(({ name, codes }, i) => {
    const numbers = codes ? `${parts[i]}/codes` : name;
    const widened = operator('Unsqueeze', [numbers, axes], [parts[i]]);
    return codes ? [lookUp(name, numbers, codes), widened] : [widened];
  });
  const one = new Uint8Array(BigInt64Array.of(1n).buffer);
  return {
    ...graph,
    input: columns.map(({ name, codes }) =>
      codes
        ? { name, type: { tensorType: { elemType: STRING, shape: { dim: [{ dimParam: 'batch' }] } } } }
        : declare(name, { dtype: 'float32', shape: ['batch'] }),
    ),
    initializer: [...graph.initializer, { name: axes, dims: [1], dataType: ONNX_TYPES.int64, rawData: one }],
    node: [...steps, operator('Concat', parts, [matrix], { axis: 1 }), ...graph.node],
  };
}
