// The models of Chrysos, Wang, Deng and Cevher (CVPR 2023), as settings of one block builder.
import type { ConvModel, ConvPart } from '../names.ts';

/** One model at a first-stage width of 64. */
export interface Preset {
  /** The blocks in each of the four stages. */
  readonly blocks: readonly number[];
  readonly widths: readonly number[];
  /** Whether a block has a second-degree term. */
  readonly product: boolean;
  /** The widths of U(r) and V(r). Without them, the product is that of the two branches. */
  readonly productWidths?: readonly number[];
  /** Whether the products of earlier blocks feed later ones. */
  readonly dense?: boolean;
  readonly relu?: boolean;
  /** The starting value of α. */
  readonly alpha?: number;
  /** The parts that it has, of those that can be left out. */
  readonly parts: readonly ConvPart[];
}

const RESNET: Preset = { blocks: [2, 2, 2, 2], widths: [64, 128, 256, 512], product: false, parts: [] };
const PI_NET: Preset = { ...RESNET, product: true, parts: ['alpha', 'q'] };
const PDC: Preset = {
  ...PI_NET,
  blocks: [2, 2, 2, 1],
  widths: [64, 128, 256, 256],
  productWidths: [64, 64, 128, 128],
};
const REGULARIZED: ConvPart[] = ['alpha', 'q', 'ibn', 'max-pool', 'drop-block'];
const DENSE = { dense: true, parts: [...REGULARIZED, 'wide-init', 'iter-norm'] } as const;

const PRESETS: Record<ConvModel, Preset> = {
  resnet18: { ...RESNET, relu: true },
  'resnet18-linear': RESNET,
  'pi-net': PI_NET,
  'hybrid-pi-net': { ...PI_NET, relu: true },
  pdc: PDC,
  'r-polynet': { ...PI_NET, parts: [...REGULARIZED, 'wide-init'] },
  'r-pdc': { ...PDC, parts: REGULARIZED },
  'd-polynet': { ...PI_NET, ...DENSE, blocks: [2, 2, 2, 1], widths: [64, 128, 256, 486], alpha: 1 },
  'd-pdc': { ...PDC, ...DENSE, widths: [64, 128, 192, 256] },
};

/** The preset of a model, in its form for small images or for ImageNet. */
export function presetOf(model: ConvModel, imagenet: boolean): Preset {
  const preset = PRESETS[model];
  if (!imagenet || preset.productWidths) return preset;
  // No code is public for this one: the shape is fitted to the published number of parameters.
  if (preset.dense) return { ...preset, blocks: [2, 2, 2, 2], widths: [64, 128, 256, 456] };
  return { ...preset, parts: preset.parts.filter((part) => part !== 'alpha') };
}

/** How many of `channels` instance-batch normalisation treats by instance. */
export function instanceChannelsOf(channels: number): number {
  return Math.floor(0.8 * channels);
}
