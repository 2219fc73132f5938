import { real } from '../settings/values.ts';
import { defineComponent } from './component.ts';

const options = {
  momentum: real({ from: 0, below: 1 }).describe("the momentum of sgd, or adamw's first decay rate"),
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
] as const;
