import { sizeOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { CallOptions, Forward, MakeWeight } from '../layer.ts';
import { normalization } from '../normalization.ts';
import { type ConvPart, instanceChannelsOf, type Preset } from './presets.ts';
import { type FilterStart, uniformStart, wideStart } from './starts.ts';
import { whitening } from './whitening.ts';

/** Declares a convolution without bias, which is applied at `uses` places, with ⌊size/2⌋ zeros on every side. */
export function convolution(
  make: MakeWeight,
  name: string,
  shape: number[],
  stride: number,
  start: FilterStart,
  uses: number,
): Forward {
  const filter = make(name, shape, start(shape), { role: 'filter', uses });
  const reach = Math.floor(shape[0] / 2);
  return (x) => {
    if (stride === 1) return tf.conv2d(x as tf.Tensor4D, filter.read() as tf.Tensor4D, 1, 'same');
    // With a stride, 'same' would pad more at the bottom and right.
    const padded = tf.pad(x, [
      [0, 0],
      [reach, reach],
      [reach, reach],
      [0, 0],
    ]);
    return tf.conv2d(padded as tf.Tensor4D, filter.read() as tf.Tensor4D, stride, 'valid');
  };
}

/** Applies `steps` one after another. */
export function chain(...steps: (Forward | false | undefined)[]): Forward {
  return (x, mode) => steps.reduce<tf.Tensor>((value, step) => (step ? step(value, mode) : value), x);
}

/** Where a block stands in its network. */
export interface BlockPlan {
  readonly preset: Preset;
  /** Whether the network has a part that can be left out. */
  readonly has: (part: ConvPart) => boolean;
  /** How filters start, unless they start wide. */
  readonly start: FilterStart;
  /** The starting gain of the normalisation that ends the main branch. */
  readonly lastGain: number;
  /** From 0. */
  readonly stage: number;
  /** The number of blocks before it. */
  readonly index: number;
  readonly stride: number;
  /** The height and width of its output. */
  readonly size: readonly number[];
  /** The channels of the block before it and of its own, each as [its output's, its product's]. */
  readonly before: readonly number[];
  readonly own: readonly number[];
}

/** The next state, from `x`. A block with dense connections updates `products`, those of all earlier blocks. */
export type Block = (x: tf.Tensor, products: tf.Tensor[], mode: CallOptions) => tf.Tensor;

/** p + θ·(p ⊙ IterNorm(G(the product of all earlier products))). */
function denseConnection(
  make: MakeWeight,
  { has, index, stride, size, before, own: [, width] }: BlockPlan,
): Block {
  const places = sizeOf(size);
  const shrink =
    stride > 1 &&
    chain(
      convolution(make, 'T', [1, 1, before[1], width], stride, uniformStart, index * places),
      normalization(make, 'normT', width),
    );
  // The first block has no earlier products, but owns these weights, as in the published counts.
  const mix = convolution(make, 'G', [1, 1, width, width], 1, uniformStart, index > 0 ? places : 0);
  const bias = make('G.bias', [width], uniformStart([1, 1, width, width]), { role: 'bias' });
  const whiten = chain(has('iter-norm') && whitening(make, 'normG', width));
  const theta = make('theta', [], 0, { role: 'gain' });
  return (p, products, mode) => {
    if (shrink) for (let i = products.length - 1; i >= 0; i--) products[i] = shrink(products[i], mode);
    if (products.length === 0) return p;
    const q = whiten(
      tf.add(
        mix(
          products.reduce((all, each) => tf.mul(all, each)),
          mode,
        ),
        bias.read(),
      ),
      mode,
    );
    return tf.add(p, tf.mul(theta.read(), tf.mul(p, q)));
  };
}

/** f + r + α·BN(Q(p)), where f is the main branch, r the shortcut, and p a product of two branches. */
export function block(make: MakeWeight, plan: BlockPlan): Block {
  const {
    preset,
    has,
    start,
    stage,
    stride,
    before: [inputs],
    own: [width, productWidth],
  } = plan;
  const convolutionFrom =
    (filterStart: FilterStart) =>
    (name: string, size: number, from: number, to: number, step = 1): Forward =>
      convolution(make, name, [size, size, from, to], step, filterStart, sizeOf(plan.size));
  const conv = convolutionFrom(start);
  const wideConv = convolutionFrom(has('wide-init') ? wideStart : start);
  const activate = chain(preset.relu && ((x) => tf.relu(x)));

  const main = chain(
    wideConv('A', 3, inputs, width, stride),
    normalization(make, 'normA', width, {
      instanceChannels: has('ibn') && stage < 3 ? instanceChannelsOf(width) : 0,
    }),
    activate,
    wideConv('B', 3, width, width),
    normalization(make, 'normB', width, { gain: plan.lastGain }),
  );
  const shortcut =
    stride > 1 ? chain(conv('R', 1, inputs, width, stride), normalization(make, 'normR', width)) : chain();
  if (!preset.product) return (x, _, mode) => activate(tf.add(main(x, mode), shortcut(x, mode)), mode);

  const factors = preset.productWidths && ['U', 'V'].map((name) => conv(name, 3, width, productWidth));
  const connect = preset.dense && denseConnection(make, plan);
  const second = chain(
    has('q') && wideConv('Q', factors ? 3 : 1, productWidth, width),
    normalization(make, 'normQ', width, { scale: () => alpha?.read() }),
  );
  const alpha = has('alpha') ? make('alpha', [], preset.alpha ?? 0, { role: 'gain' }) : undefined;
  return (x, products, mode) => {
    const [f, r] = [main(x, mode), shortcut(x, mode)];
    let p = factors ? tf.mul(factors[0](r, mode), factors[1](r, mode)) : tf.mul(f, r);
    if (connect) {
      p = connect(p, products, mode);
      products.push(p);
    }
    return activate(tf.add(tf.add(f, r), second(p, mode)), mode);
  };
}
