import { defineComponent } from './component.ts';

/** The built-in losses. */
export const LOSSES = [
  defineComponent({
    kind: 'loss',
    name: 'cross-entropy',
    description: 'the cross-entropy of the softmax',
    create: async () => (await import('@polynet/training')).crossEntropy,
  }),
  defineComponent({
    kind: 'loss',
    name: 'mse',
    description: 'the mean squared error against the targets',
    fitsTargets: true,
    create: async () => (await import('@polynet/training')).squaredError,
  }),
] as const;
