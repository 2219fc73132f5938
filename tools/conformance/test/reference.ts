import { readFileSync } from 'node:fs';
import { buildModel } from '@polynet/poly-layers';

export const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));

const shapeOf = (nested) => (Array.isArray(nested) ? [nested.length, ...shapeOf(nested[0])] : []);

export const array = (nested) => ({ data: Float32Array.from(nested.flat(Infinity)), shape: shapeOf(nested) });

/** A fixture's weights under the layer's names. */
export function named(variant, weights) {
  const renamed = variant.startsWith('ncp') ? { B: 'K', b: 'k' } : {};
  const degree = (weights.U ?? weights.A).length;
  return Object.fromEntries(
    Object.entries(weights).flatMap(([name, values]) =>
      name === 'C' || name === 'beta'
        ? [[`block1/${name}`, array(values)]]
        : values.map((each, i) => [
            `block1/${renamed[name] ?? name}${degree - values.length + i + 1}`,
            array(each),
          ]),
    ),
  );
}

export function referenceModel({ variant, weights, keep = 1 }, config = {}) {
  return buildModel(
    {
      model: variant === 'ccp-low-rank' ? 'ccp' : variant,
      inputShape: [6],
      classes: 4,
      width: 5,
      degree: 3,
      omega: 2,
      rank: weights.A ? 3 : undefined,
      dropout: keep < 1 ? { keep } : undefined,
      ...config,
    },
    named(variant, weights),
  );
}
