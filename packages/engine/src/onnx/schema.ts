import protobuf from 'protobufjs';
import { BLOCKED } from '../graph/convolution.ts';
import { CONTRIB } from '../graph/stacking.ts';

// The fields of the ONNX format (onnx.proto, IR version 8) that we write.
const SCHEMA = `
syntax = "proto2";
message Model { optional int64 irVersion = 1; optional string producerName = 2; optional Graph graph = 7; repeated Opset opsetImport = 8; repeated Entry metadataProps = 14; }
message Entry { optional string key = 1; optional string value = 2; }
message Opset { optional string domain = 1; optional int64 version = 2; }
message Graph { repeated Operator node = 1; optional string name = 2; repeated Tensor initializer = 5; repeated Value input = 11; repeated Value output = 12; }
message Operator { repeated string input = 1; repeated string output = 2; optional string name = 3; optional string opType = 4; repeated Attribute attribute = 5; optional string domain = 7; }
message Attribute { optional string name = 1; optional float f = 2; optional int64 i = 3; optional bytes s = 4; repeated float floats = 7; repeated int64 ints = 8; repeated bytes strings = 9; optional int32 type = 20; }
message Tensor { repeated int64 dims = 1; optional int32 dataType = 2; optional string name = 8; optional bytes rawData = 9; }
message Value { optional string name = 1; optional Type type = 2; }
message Type { optional TensorType tensorType = 1; optional SequenceType sequenceType = 4; }
message SequenceType { optional Type elemType = 1; }
message TensorType { optional int32 elemType = 1; optional Shape shape = 2; }
message Shape { repeated Dimension dim = 1; }
message Dimension { optional int64 dimValue = 1; optional string dimParam = 2; }
`;

/** The `type` of an attribute, by the field that holds its value. */
export const ATTRIBUTE_TYPES = { f: 1, i: 2, s: 3, floats: 6, ints: 7, strings: 8 } as const;

/** The standard domain of the operators for tables. */
export const ML = 'ai.onnx.ml';

/** An ONNX graph as plain objects, with the field names of the schema. */
export interface GraphMessage {
  name: string;
  node: object[];
  initializer: object[];
  input: object[];
  output: object[];
}

const Model = protobuf.parse(SCHEMA).root.lookupType('Model');

/** The bytes of an ONNX file (operator set 18) that holds `graph`. One with `metadata` is for other programs, and has only standard operators. */
export function encodeModel(graph: GraphMessage, metadata?: Readonly<Record<string, string>>): Uint8Array {
  return Model.encode({
    irVersion: 8,
    producerName: 'polynet',
    opsetImport: [
      { version: 18 },
      ...(graph.node.some((node) => 'domain' in node && node.domain === ML)
        ? [{ domain: ML, version: 2 }]
        : []),
      ...(metadata ? [] : [BLOCKED, CONTRIB].map((domain) => ({ domain, version: 1 }))),
    ],
    metadataProps: Object.entries(metadata ?? {}).map(([key, value]) => ({ key, value })),
    graph,
  }).finish();
}
