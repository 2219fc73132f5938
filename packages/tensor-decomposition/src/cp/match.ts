import { ensure } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { munkres } from 'munkres';
import type { CpTensor } from '../cp-tensor.ts';
import { dot, type TensorInput, toArray64 } from '../input.ts';
import { normalize, rowsOf, transposed } from '../linear/matrices.ts';

interface Component {
  readonly weight: number;
  readonly vectors: Float64Array[];
}

async function componentsOf({ weights, factors }: CpTensor): Promise<Component[]> {
  const scales = weights instanceof tf.Tensor ? await weights.data() : weights?.data;
  const columns = async (factor: TensorInput): Promise<Float64Array[]> =>
    rowsOf(transposed(await toArray64('factorMatchScore', factor))).map((column) => column.slice());
  const modes = await Promise.all(factors.map(columns));
  return modes[0].map((_, r) => {
    const vectors = modes.map((mode) => mode[r]);
    return {
      vectors,
      weight: vectors.reduce((product, each) => product * normalize(each), Math.abs(scales?.[r] ?? 1)),
    };
  });
}

function likeness(a: Component, b: Component): number {
  if (a.weight === 0 || b.weight === 0) return Number(a.weight === b.weight);
  const cosines = a.vectors.map((each, mode) => Math.abs(dot(each, 0, b.vectors[mode], 0, each.length)));
  return cosines.reduce(
    (product, cosine) => product * cosine,
    Math.min(a.weight, b.weight) / Math.max(a.weight, b.weight),
  );
}

/**
 * How alike two CP tensors are, from 0 to 1, whatever the order, signs and scaling of their components (Acar et
 * al., 2011). Components are paired one to one for the best mean of (1 − |λ − μ|/max(λ, μ))·∏ₙ|cos θₙ|.
 * `pairs` holds a component of `a` and its partner in `b`, for as many as the lower rank.
 */
export async function factorMatchScore(
  a: CpTensor,
  b: CpTensor,
): Promise<{ score: number; pairs: [number, number][] }> {
  const shapes = [a, b].map(({ factors }) => `[${factors.map(({ shape }) => shape[0])}]`);
  ensure(shapes[0] === shapes[1], `factorMatchScore needs tensors of one shape, got ${shapes.join(' and ')}`);
  const [first, second] = await Promise.all([a, b].map(componentsOf));
  const costs = first.map((one) => second.map((other) => -likeness(one, other)));
  const pairs = (munkres(costs) as [number, number][]).sort(([i], [j]) => i - j);
  return { score: -pairs.reduce((sum, [i, j]) => sum + costs[i][j], 0) / pairs.length, pairs };
}
