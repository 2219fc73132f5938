import type { Block, ConvModel } from '@polynet/poly-layers';
import { CONV_PARTS, INITS, partsOf } from '@polynet/poly-layers/names';
import { z } from 'zod';
import {
  choice,
  either,
  expecting,
  type LooseSettings,
  listOf,
  SettingError,
  whole,
} from '../settings/values.ts';
import { type Component, defineComponent, type ModelTraits } from './component.ts';
import { type Values, withRules } from './options.ts';
import type { RECURSION_OPTIONS } from './recursions.ts';

/** The highest degree of one block. */
export const MOST_DEGREE = 256;

const BLOCK = String.raw`(?:([a-z][a-z\d-]*):)?([1-9]\d?)`;
const badBlocks = expecting(
  'degrees joined by x, each with a recursion if you like, such as 2x2 or ccp:2xncp:3',
);

/** The blocks that text such as `ccp:2x3` spells. */
export function parseBlocks(blocks: string): { variant?: string; degree: number }[] {
  return [...blocks.matchAll(new RegExp(`${BLOCK}x?`, 'gy'))].map(([, variant, degree]) => ({
    degree: Number(degree),
    ...(variant && { variant }),
  }));
}

/** The settings of the built-in models. */
export const MODEL_OPTIONS = {
  degree: whole(1, MOST_DEGREE).describe('the degree of the polynomial; for mlp, the hidden layers'),
  blocks: z
    .string(badBlocks)
    .regex(new RegExp(`^${BLOCK}(x${BLOCK}){0,15}$`), badBlocks)
    .optional()
    .describe('a product of polynomials, such as 2x2 or ccp:2xncp:3, in place of a degree'),
  width: whole(1).describe("the length of the hidden state, or a convolutional model's first channels"),
  init: choice(INITS).describe('how the weights are initialised'),
  basis: withRules(
    { implicit: true },
    either('a whole number, or none', [whole(1), choice(['none'])])
      .default('none')
      .describe("train a polynomial on this many of the inputs' leading principal components, or none"),
  ),
  stem: withRules(
    { implicit: true },
    choice(['small', 'imagenet'])
      .default('small')
      .describe("a convolutional model's form for small images or for ImageNet"),
  ),
  without: either(`none, or a list of ${CONV_PARTS.join(', ')}`, [
    choice(['none']),
    listOf(choice(CONV_PARTS)),
  ]),
};
const { degree, blocks, width, init, basis, stem } = MODEL_OPTIONS;

/** The first of `settings` that needs each Uₙ whole, or as factors of its own, and so rules out a basis. */
export function rivalOfBasis({ rank = 'full', keep = 1, lipschitz }: LooseSettings): string | undefined {
  const isOn = { rank: rank !== 'full', keep: keep < 1, lipschitz: lipschitz !== undefined };
  return Object.entries(isOn).find(([, on]) => on)?.[0];
}

const DENSE_IDENTITY = ['init', 'omega', 'normalization', 'laterRate'];

/** The fully connected polynomial of a recursion, or a product of such blocks. */
export function polynomialModel({
  name,
  description,
  keepsWidth,
  scalesState,
  plugin,
}: Component<'recursion'>): Component<'model'> {
  const blocksIn = (settings: LooseSettings): ReturnType<typeof parseBlocks> =>
    settings.blocks ? parseBlocks(settings.blocks) : [{ degree: settings.degree ?? 1 }];
  return defineComponent({
    kind: 'model',
    ...{ name, description, keepsWidth, scalesState, plugin },
    options: { degree, blocks, width, init, basis },
    family: 'polynomial',
    identityKeys: plugin ? [] : DENSE_IDENTITY,
    fixes: (given) =>
      given.blocks ? { degree: blocksIn(given).reduce((product, block) => product * block.degree, 1) } : {},
    recursions: (settings) => [name, ...blocksIn(settings).map(({ variant = name }) => variant)],
    settle({ basis }, { settings, data }) {
      if (basis === 'none') return undefined;
      if (basis > data.inputs)
        throw new SettingError(
          ['basis'],
          `must be at most ${data.inputs}, the number of inputs, got ${basis}.`,
        );
      const rival = rivalOfBasis(settings);
      if (rival)
        throw new SettingError(
          [rival],
          'cannot go with a basis, which is already one factor of every matrix.',
        );
      return undefined;
    },
    async create({ blocks, degree, width, init, basis }, { recursion, settings }) {
      const product: Block[] = [];
      for (const { variant, ...block } of blocks ? parseBlocks(blocks) : [])
        product.push({ ...block, ...(variant && { variant: await recursion(variant) }) });
      const { omega, normalization } = settings as Partial<Values<typeof RECURSION_OPTIONS>>;
      return {
        model: await recursion(name),
        width,
        init,
        omega,
        normalization,
        degree: blocks ? product : degree,
        ...(basis !== 'none' && { basis }),
      };
    },
  });
}

function convolutional(
  name: ConvModel,
  description: string,
  published?: ModelTraits['published'],
): Component<'model'> {
  const without = withRules(
    {
      implicit: true,
      needs: {
        what: `a part that ${name} has`,
        holds: ({ without = 'none', stem }) =>
          without === 'none' ||
          partsOf(name, stem as 'small' | 'imagenet').some((part) => [without].flat().includes(part)),
      },
    },
    MODEL_OPTIONS.without
      .default('none')
      .describe(`parts of a convolutional model to leave out: ${CONV_PARTS.join(', ')}, or none`),
  );
  return defineComponent({
    kind: 'model',
    ...{ name, description, published },
    options: { width, stem, without },
    family: 'convolutional',
    identityKeys: ['without'],
    settle: (_, { given }) => (given.dataset === 'imagenet' ? { stem: given.stem ?? 'imagenet' } : undefined),
    create: ({ width, stem, without }) => ({
      model: name,
      width,
      ...(stem !== 'small' && { stem }),
      ...(without !== 'none' && { without }),
    }),
  });
}

function squareNet(name: 'square-net' | 'square-net-gelu', description: string): Component<'model'> {
  return defineComponent({
    kind: 'model',
    ...{ name, description },
    options: { width },
    family: 'convolutional',
    create: (options) => ({ model: name, ...options }),
  });
}

/** The built-in models other than those of the recursions. */
export const MODELS: Component<'model'>[] = [
  defineComponent({
    kind: 'model',
    name: 'mlp',
    description: 'a ReLU network, as a baseline',
    options: { degree, width },
    identityKeys: DENSE_IDENTITY,
    create: (options) => ({ model: 'mlp', ...options }),
  }),
  convolutional('r-polynet', 'a regularised Π-Net', (dataset) =>
    dataset === 'cifar-10' || dataset === 'stl-10' ? {} : { without: ['alpha'] },
  ),
  convolutional('d-polynet', 'an R-PolyNet with dense connections', () => ({})),
  convolutional('r-pdc', 'a regularised PDC', () => ({})),
  convolutional('d-pdc', 'an R-PDC with dense connections', () => ({})),
  convolutional('pi-net', 'a ResNet with products in place of activations'),
  convolutional('hybrid-pi-net', 'a Π-Net with activations'),
  convolutional('pdc', 'a Π-Net whose products have convolutions of their own'),
  convolutional('resnet18', 'a baseline'),
  convolutional('resnet18-linear', 'a ResNet without activations, as a baseline'),
  squareNet('square-net', 'a small network of normalised squares, for the recipe fast'),
  squareNet('square-net-gelu', 'a square-net with activations, as a baseline'),
  defineComponent({
    kind: 'model',
    name: 'linear',
    description: 'a ccp of degree 1, as a baseline',
    fixes: () => ({ model: 'ccp', degree: 1, blocks: undefined }),
    create: () => ({ degree: 1 }),
  }),
];
