import { type Array64, type Engine, ensure, type Transposes } from '@polynet/core';
import type * as ort from 'onnxruntime-node';
import { loadRuntime } from './runtime.ts';
import { declare, operator } from './write.ts';

type Product = (a: Array64, b: Array64) => Promise<Array64>;

async function openProduct(transA: number, transB: number, threads?: number): Promise<Product> {
  const runtime = await loadRuntime('cpu', threads);
  const matrix = (name: string): object =>
    declare(name, { dtype: 'float64', shape: [`${name}0`, `${name}1`] });
  const session = await runtime.open({
    name: 'product',
    initializer: [],
    node: [operator('Gemm', ['a', 'b'], ['c'], { transA, transB })],
    input: [matrix('a'), matrix('b')],
    output: [matrix('c')],
  });
  const tensor = ({ data, shape }: Array64): ort.Tensor => new runtime.Tensor(data, shape);
  return async (a, b) => {
    ensure(
      a.shape[1 - transA] === b.shape[transB],
      () => `matMul64: the inner lengths of [${a.shape}] and [${b.shape}] must match`,
    );
    const { c } = await session.run({ a: tensor(a), b: tensor(b) });
    return { data: c.data as Float64Array, shape: c.dims };
  };
}

/** The float64 matrix product on ONNX Runtime's CPU kernels, which load on first use. */
export function nativeMatMul64(threads?: number): Engine['matMul64'] {
  const products: Promise<Product>[] = [];
  return async (a: Array64, b: Array64, { transposeA = false, transposeB = false }: Transposes = {}) => {
    const form = 2 * Number(transposeA) + Number(transposeB);
    products[form] ??= openProduct(Number(transposeA), Number(transposeB), threads);
    return (await products[form])(a, b);
  };
}
