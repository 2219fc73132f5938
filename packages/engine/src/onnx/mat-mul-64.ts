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

async function openProduct(forms: readonly number[], threads?: number): Promise<Product> {
  const runtime = await loadRuntime('cpu', threads);
  const tensorOf = ({ data, shape }: Array64): ort.Tensor => new runtime.Tensor(data, shape);
  const matrices = (letter: string): { name: string }[] =>
    forms.map((form) => declare(`${letter}${form}`, { dtype: 'float64' }));
  const node = forms.map((form) =>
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
  const products = new Map<number | 'large', Promise<Product>>();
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
    const [form, shape] = [2 * transA + transB, [a.shape[transA], b.shape[1 - transB]]];
    // Large products share one session, so that one pool of threads stays awake between those of a sweep.
    const key = a.data.length * shape[1] < SMALL_PRODUCT ? form : 'large';
    const product =
      products.get(key) ?? (key === 'large' ? openProduct(FORMS, threads) : openProduct([form], 1));
    products.set(key, product);
    const out = { data: room?.subarray(0, sizeOf(shape)) ?? new Float64Array(sizeOf(shape)), shape };
    await (await product)(a, b, form, out);
    return out;
  };
}
