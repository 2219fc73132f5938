// The Square attack in L∞ (Andriushchenko et al., 2020): random search without gradients.
import { classesOf, Random } from '@polynet/core';
import { boxOf, copyOf, type Floats, rowOf, stack } from '../bounds.ts';
import { type Attack, ensureOptions, type SearchContext } from './attack.ts';

const HALVINGS = [10, 50, 200, 500, 1000, 2000, 4000, 6000, 8000];

/** The share of the image that the square of this query covers. */
export function coverageAt(query: number): number {
  return 0.8 / 2 ** HALVINGS.filter((at) => at < query).length;
}

/** The own class's logit less the highest other. */
function marginOf(logits: Float32Array, label: number): number {
  let most = -Infinity;
  for (let c = 0; c < logits.length; c++) if (c !== label) most = Math.max(most, logits[c]);
  return logits[label] - most;
}

/** What the search lowers on a regression model: the loss that `goal` names, negated. */
function shortfallOf(outputs: Float32Array, goal: number): number {
  return goal < outputs.length ? -outputs[goal] : outputs[goal - outputs.length];
}

/** For each example, the point of the least margin that the search found. Inputs that are not images count as one row. */
async function search(context: SearchContext, queries: number): Promise<Floats> {
  const { victim, inputs, labels, indices, epsilon, bounds, seed, restart, isRandom, samples } = context;
  const { movable, regression } = context;
  const size = inputs.data.length / labels.length;
  const [height, width] = inputs.shape.length > 2 ? inputs.shape.slice(1, 3) : [1, size];
  const channels = size / (height * width);
  const result = copyOf(inputs);
  let open = Array.from(indices, (index, row) => {
    const [best, random] = [rowOf(result, row), new Random(seed, 'square', restart, index)];
    const { low, high } = boxOf(best, epsilon, bounds, movable && rowOf(movable, row));
    // Vertical stripes: one sign for each column and channel.
    const ends = Array.from({ length: width * channels }, () => (random.uniform() < 0.5 ? low : high));
    for (let i = 0; i < size; i++) best[i] = ends[i % ends.length][i];
    return { row, best, random, low, high, margin: Infinity };
  });

  const buffer = new Float32Array(inputs.data.length);
  for (let query = 0; query < queries && open.length > 0; query++) {
    const candidates = stack(
      open.map(({ best }) => best),
      inputs,
      buffer,
    );
    const side = Math.max(1, Math.round(Math.sqrt(coverageAt(query) * height * width)));
    const [down, across] = [Math.min(side, height), Math.min(side, width)];
    for (const [i, { random, low, high }] of query > 0 ? open.entries() : []) {
      const [image, top, left] = [
        rowOf(candidates, i),
        random.integer(height - down + 1),
        random.integer(width - across + 1),
      ];
      for (let c = 0; c < channels; c++) {
        // A move of 2ε always ends at one side of the box.
        const end = random.uniform() < 0.5 ? low : high;
        for (let y = top; y < top + down; y++) {
          for (let x = left, at = (y * width + left) * channels + c; x < left + across; x++, at += channels)
            image[at] = end[at];
        }
      }
    }
    const logits = await victim.logits(candidates, samples);
    const predicted = classesOf(logits);
    open = open.filter((example, i) => {
      const margin = (regression ? shortfallOf : marginOf)(rowOf(logits, i), labels[example.row]);
      const broken = !isRandom && !regression && predicted[i] !== labels[example.row];
      if (broken || margin < example.margin) {
        example.best.set(rowOf(candidates, i));
        example.margin = margin;
      }
      return !broken;
    });
  }
  return result;
}

/** The options of {@link square}. */
export interface SquareOptions {
  /** Square's queries for each example. The default is 5,000. */
  readonly queries?: number;
}

/** The Square attack: random search in L∞, which uses no gradients. */
export function square(options: SquareOptions = {}): Attack {
  ensureOptions('square', options, ['queries']);
  const { queries = 5000 } = options;
  return {
    name: 'square',
    usesGradients: false,
    regression: true,
    settings: () => ({ queries }),
    passes: () => queries,
    search: (context) => search(context, queries),
  };
}
