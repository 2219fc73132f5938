import { type Array64, type Engine, ensure, type ProductOptions, sizeOf } from '@polynet/core';
import type * as ort from 'onnxruntime-node';
import { loadRuntime } from './runtime.ts';
import { declare, operator } from './write.ts';
import { openWriter } from './writer.ts';

/** Each way to transpose the two operands. */
const FORMS = [0, 1, 2, 3];

/** Below this many multiply-adds, waking other threads takes longer than the product. */
const SMALL_PRODUCT = 4e6;

type Product = (a: Array64, b: Array64, form: number, out: Array64) => Promise<void>;

/** One session serves all forms, so that one pool of threads stays awake between the products of a sweep. */
async function openProduct(threads?: number): Promise<Product> {
  const runtime = await loadRuntime('cpu', threads);
  const tensorOf = ({ data, shape }: Array64): ort.Tensor => new runtime.Tensor(data, shape);
  const matrices = (letter: string): { name: string }[] =>
    FORMS.map((form) =>
      declare(`${letter}${form}`, {
        dtype: 'float64',
        shape: [`rows of ${letter}${form}`, `columns of ${letter}${form}`],
      }),
    );
  const node = FORMS.map((form) =>
    operator('Gemm', [`a${form}`, `b${form}`], [`c${form}`], { transA: form >> 1, transB: form & 1 }),
  );
  const input = [...matrices('a'), ...matrices('b')];
  const graph = { name: 'products', initializer: [], node, input, output: matrices('c') };
  const writer = await openWriter(runtime, graph, { extra: {} });
  const idle = Object.fromEntries(
    input.map(({ name }) => [name, tensorOf({ data: new Float64Array(1), shape: [1, 1] })]),
  );
  return (a, b, form, out) =>
    writer.write(
      { ...idle, [`a${form}`]: tensorOf(a), [`b${form}`]: tensorOf(b) },
      { [`c${form}`]: tensorOf(out) },
    );
}

/** The float64 matrix product on ONNX Runtime's CPU kernels, which load on first use. */
export function nativeMatMul64(threads?: number): Engine['matMul64'] {
  const products = new Map<number | undefined, Promise<Product>>();
  return async (
    a: Array64,
    b: Array64,
    { transposeA = false, transposeB = false, room }: ProductOptions = {},
  ) => {
    const [transA, transB] = [Number(transposeA), Number(transposeB)];
    ensure(
      a.shape[1 - transA] === b.shape[transB],
      () => `matMul64: the inner lengths of [${a.shape}] and [${b.shape}] must match`,
    );
    const used = a.data.length * b.shape[1 - transB] < SMALL_PRODUCT ? 1 : threads;
    const product = products.get(used) ?? openProduct(used);
    products.set(used, product);
    const shape = [a.shape[transA], b.shape[1 - transB]];
    const out = { data: room?.subarray(0, sizeOf(shape)) ?? new Float64Array(sizeOf(shape)), shape };
    await (await product)(a, b, 2 * transA + transB, out);
    return out;
  };
}
