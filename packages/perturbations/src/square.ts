// The Square attack in L∞ (Andriushchenko et al., 2020): random search without gradients.
import { classesOf, Random } from '@polynet/core';
import { boxOf, copyOf, type Floats, rowOf, stack } from './bounds.ts';
import type { Setting, Task, Threat } from './options.ts';
import type { Victim } from './victim.ts';

/** The default number of queries for each example. */
export const SQUARE_QUERIES = 5000;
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

/** For each example, the point of the least margin that the search found. Inputs that are not images count as one row. */
export async function square(
  victim: Victim,
  { inputs, labels, indices }: Task,
  threat: Threat,
  setting: Setting,
  restart: number,
): Promise<Floats> {
  const { epsilon, queries = SQUARE_QUERIES } = threat;
  const size = inputs.data.length / labels.length;
  const [height, width] = inputs.shape.length > 2 ? inputs.shape.slice(1, 3) : [1, size];
  const channels = size / (height * width);
  const result = copyOf(inputs);
  let open = Array.from(indices, (index, row) => {
    const [best, random] = [rowOf(result, row), new Random(setting.seed ?? 0, 'square', restart, index)];
    const { low, high } = boxOf(best, epsilon, setting.bounds);
    // Vertical stripes: one sign for each column and channel.
    const ends = Array.from({ length: width * channels }, () => (random.uniform() < 0.5 ? low : high));
    for (let i = 0; i < size; i++) best[i] = ends[i % ends.length][i];
    return { row, best, random, low, high, margin: Infinity };
  });

  const room = new Float32Array(inputs.data.length);
  for (let query = 0; query < queries && open.length > 0; query++) {
    const candidates = stack(
      open.map(({ best }) => best),
      inputs,
      room,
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
    const logits = await victim.logits(candidates);
    const predicted = classesOf(logits);
    open = open.filter((search, i) => {
      const [margin, broken] = [
        marginOf(rowOf(logits, i), labels[search.row]),
        predicted[i] !== labels[search.row],
      ];
      if (broken || margin < search.margin) {
        search.best.set(rowOf(candidates, i));
        search.margin = margin;
      }
      return !broken;
    });
  }
  return result;
}
