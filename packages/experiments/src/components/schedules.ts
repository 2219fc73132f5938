import { listOf, real } from '../settings/values.ts';
import { defineComponent } from './component.ts';

const MILESTONES = [0.5, 0.75];
const DECAY_PER_EPOCH = 0.92;

/** The built-in schedules of the learning rate. */
export const SCHEDULES = [
  defineComponent({
    kind: 'schedule',
    name: 'constant',
    description: 'the same learning rate throughout',
    create: async () => (await import('@polynet/training')).constant,
  }),
  defineComponent({
    kind: 'schedule',
    name: 'cosine',
    description: 'half a cosine wave down to 0',
    create: async () => (await import('@polynet/training')).cosine,
  }),
  defineComponent({
    kind: 'schedule',
    name: 'linear',
    description: 'a straight line down to 0',
    create: async () => (await import('@polynet/training')).linear,
  }),
  defineComponent({
    kind: 'schedule',
    name: 'stepped',
    description: 'falls tenfold at each milestone',
    options: {
      milestones: listOf(real({ above: 0, below: 1 }))
        .optional()
        .describe(
          `the fractions of the run at which a stepped learning rate falls tenfold (default: ${MILESTONES})`,
        ),
    },
    create: async ({ milestones = MILESTONES }) => (await import('@polynet/training')).stepped(milestones),
  }),
  defineComponent({
    kind: 'schedule',
    name: 'exponential',
    description: `multiplies the learning rate by ${DECAY_PER_EPOCH} after each epoch`,
    create: async (_, { epochs }) => (await import('@polynet/training')).exponential(DECAY_PER_EPOCH, epochs),
  }),
] as const;
