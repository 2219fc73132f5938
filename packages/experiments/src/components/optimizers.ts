import { real, SettingError } from '../settings/values.ts';
import { defineComponent } from './component.ts';

const options = {
  momentum: real({ from: 0, below: 1 }).describe(
    "the momentum of sgd or of muon's filters, or adamw's first decay rate",
  ),
  weightDecay: real({ from: 0 }).describe('the weight decay'),
};

/** The built-in optimisers. */
export const OPTIMIZERS = [
  defineComponent({
    kind: 'optimizer',
    name: 'sgd',
    description: 'stochastic gradient descent, as in PyTorch',
    options,
    create: async (values) => (await import('@polynet/training')).sgd(values),
  }),
  defineComponent({
    kind: 'optimizer',
    name: 'adamw',
    description: 'Adam with decoupled weight decay',
    options,
    adaptive: true,
    create: async ({ momentum, weightDecay }) =>
      (await import('@polynet/training')).adamw({ beta1: momentum, weightDecay }),
  }),
  defineComponent({
    kind: 'optimizer',
    name: 'muon',
    description: 'orthogonalised momentum for filters, and SGD for the other weights (Jordan et al., 2024)',
    options,
    settle(_, { model }) {
      if (model.family === 'convolutional') return undefined;
      throw new SettingError(['optimizer'], `muon is for filters, which ${model.name} does not have.`);
    },
    create: async (values) => (await import('@polynet/training')).muon(values),
  }),
] as const;
