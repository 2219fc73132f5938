import { type Array64, type Engine, ensure, type Transposes } from '@polynet/core';
import { loadRuntime } from './runtime.ts';
import { declare, operator } from './write.ts';

/** Each way to transpose the two operands. */
const FORMS = [0, 1, 2, 3];

/** Below this many multiply-adds, waking other threads takes longer than the product. */
const SMALL_PRODUCT = 4e6;

type Product = (a: Array64, b: Array64, form: number) => Promise<Array64>;

/** One session serves all forms, so that one pool of threads stays awake between the products of a sweep. */
async function openProduct(threads?: number): Promise<Product> {
  const { open, Tensor } = await loadRuntime('cpu', threads);
  const matrices = (letter: string): object[] =>
    FORMS.map((form) =>
      declare(`${letter}${form}`, {
        dtype: 'float64',
        shape: [`rows of ${letter}${form}`, `columns of ${letter}${form}`],
      }),
    );
  const node = FORMS.map((form) =>
    operator('Gemm', [`a${form}`, `b${form}`], [`c${form}`], { transA: form >> 1, transB: form & 1 }),
  );
  const session = await open(
    {
      name: 'products',
      initializer: [],
      node,
      input: [...matrices('a'), ...matrices('b')],
      output: matrices('c'),
    },
    { extra: {} },
  );
  const idle = Object.fromEntries(
    session.inputNames.map((name) => [name, new Tensor(new Float64Array(1), [1, 1])]),
  );
  return async (a, b, form) => {
    const feeds = {
      ...idle,
      [`a${form}`]: new Tensor(a.data, a.shape),
      [`b${form}`]: new Tensor(b.data, b.shape),
    };
    const { data, dims } = (await session.run(feeds, [`c${form}`]))[`c${form}`];
    return { data: data as Float64Array, shape: dims };
  };
}

/** The float64 matrix product on ONNX Runtime's CPU kernels, which load on first use. */
export function nativeMatMul64(threads?: number): Engine['matMul64'] {
  const products = new Map<number | undefined, Promise<Product>>();
  return async (a: Array64, b: Array64, { transposeA = false, transposeB = false }: Transposes = {}) => {
    const [transA, transB] = [Number(transposeA), Number(transposeB)];
    ensure(
      a.shape[1 - transA] === b.shape[transB],
      () => `matMul64: the inner lengths of [${a.shape}] and [${b.shape}] must match`,
    );
    const used = a.data.length * b.shape[1 - transB] < SMALL_PRODUCT ? 1 : threads;
    const product = products.get(used) ?? openProduct(used);
    products.set(used, product);
    return (await product)(a, b, 2 * transA + transB);
  };
}
