// The models of Chrysos, Wang, Deng and Cevher (CVPR 2023), as settings of one block builder.

/** The parts of a convolutional model that can be left out: its regularisers, the scalar α, and the convolution Q. */
export const CONV_PARTS = ['ibn', 'max-pool', 'drop-block', 'wide-init', 'iter-norm', 'alpha', 'q'] as const;

/** One of {@link CONV_PARTS}. */
export type ConvPart = (typeof CONV_PARTS)[number];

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
  /** Whether it has ResNet's 7 × 7 stem with pooling, and He's initialisation. */
  readonly largeStem?: boolean;
  /** What differs in its form for ImageNet. */
  readonly imagenet?: Partial<Preset>;
}

const RESNET: Preset = {
  blocks: [2, 2, 2, 2],
  widths: [64, 128, 256, 512],
  product: false,
  parts: [],
  imagenet: { largeStem: true },
};
const PI_NET: Preset = {
  ...RESNET,
  product: true,
  parts: ['alpha', 'q'],
  imagenet: { largeStem: true, parts: ['q'] },
};
const PDC: Preset = {
  ...PI_NET,
  blocks: [2, 2, 2, 1],
  widths: [64, 128, 256, 256],
  productWidths: [64, 64, 128, 128],
  imagenet: { largeStem: true },
};
// The regularised models keep their small stem on ImageNet too.
const REGULARIZED: ConvPart[] = ['q', 'ibn', 'max-pool', 'drop-block'];
const DENSE = { dense: true, parts: ['alpha', ...REGULARIZED, 'wide-init', 'iter-norm'] } as const;

const PRESETS = {
  'r-polynet': {
    ...PI_NET,
    parts: ['alpha', ...REGULARIZED, 'wide-init'],
    imagenet: { parts: [...REGULARIZED, 'wide-init'] },
  },
  'd-polynet': {
    ...PI_NET,
    ...DENSE,
    blocks: [2, 2, 2, 1],
    widths: [64, 128, 256, 486],
    alpha: 1,
    // No code is public for this one: the shape is fitted to the published number of parameters.
    imagenet: { blocks: [2, 2, 2, 2], widths: [64, 128, 256, 456] },
  },
  'r-pdc': { ...PDC, parts: ['alpha', ...REGULARIZED], imagenet: {} },
  'd-pdc': { ...PDC, ...DENSE, widths: [64, 128, 192, 256], imagenet: {} },
  'pi-net': PI_NET,
  'hybrid-pi-net': { ...PI_NET, relu: true },
  pdc: PDC,
  resnet18: { ...RESNET, relu: true },
  'resnet18-linear': RESNET,
} satisfies Record<string, Preset>;

/** One of {@link CONV_MODELS}. */
export type ConvModel = keyof typeof PRESETS;

/** The convolutional models of Chrysos et al. (CVPR 2023), and those that they are compared with. */
export const CONV_MODELS = Object.keys(PRESETS) as readonly ConvModel[];

/** Whether `model` is one of {@link CONV_MODELS}. */
export function isConvModel(model: unknown): model is ConvModel {
  return CONV_MODELS.includes(model as ConvModel);
}

/** The preset of a model, in its form for small images or for ImageNet. */
export function presetOf(model: ConvModel, imagenet: boolean): Preset {
  const preset: Preset = PRESETS[model];
  return imagenet ? { ...preset, ...preset.imagenet } : preset;
}

/** The parts that a convolutional model has with this stem, of those that `without` can name. */
export function partsOf(model: ConvModel, stem: 'small' | 'imagenet' = 'small'): readonly ConvPart[] {
  return presetOf(model, stem === 'imagenet').parts;
}

/** How many of `channels` instance-batch normalisation treats by instance. */
export function instanceChannelsOf(channels: number): number {
  return Math.floor(0.8 * channels);
}
