// The same workloads as in peers/peers.py, which times the other side.

/** One step of a CCP at batch 64: forward, backward, clipping and SGD. */
export interface TrainWorkload {
  readonly kind: 'train';
  readonly dataset: 'mnist' | 'cifar-10';
  readonly width: number;
  readonly degree: number;
  readonly rank?: number;
  /** The size of the run that is timed through the command line. */
  readonly epochs: number;
  readonly examples: number;
}

/** One step of an R-PolyNet at batch 128, with momentum and weight decay. */
export interface ConvWorkload {
  readonly kind: 'conv';
  readonly width: number;
  /** The size of the run that is timed through the command line. */
  readonly examples: number;
}

/** With a CCP's weights fixed: the logits of 1,000 images, or ten steps of PGD on 500. */
export interface UseWorkload extends Pick<TrainWorkload, 'dataset' | 'width' | 'degree' | 'rank'> {
  readonly kind: 'predict' | 'pgd';
}

/** Twenty sweeps of CP-ALS in float64. */
export interface CpWorkload {
  readonly kind: 'cp';
  readonly shape: readonly number[];
  readonly rank: number;
}

/** All singular values of a square matrix. */
export interface SpectrumWorkload {
  readonly kind: 'spectrum';
  readonly size: number;
}

/** Any workload. */
export type Workload = TrainWorkload | ConvWorkload | UseWorkload | CpWorkload | SpectrumWorkload;

/** Examples in one unit of work. */
export const BATCH = { train: 64, conv: 128, predict: 1000, pgd: 500 } as const;

/** The attack of the `pgd` workloads. */
export const PGD = { attack: 'pgd', epsilon: 0.016, steps: 10, stepSize: 0.004 } as const;

const network = { dataset: 'mnist', width: 784, degree: 16 } as const;
const mnist = { ...network, kind: 'train', epochs: 1, examples: 60_000 } as const;
const cifar = { kind: 'train', dataset: 'cifar-10', width: 3072, degree: 8, epochs: 1 } as const;

/** The workloads by name. */
export const WORKLOADS: Record<string, Workload> = {
  'train/mnist-full': mnist,
  'train/mnist-rank-196': { ...mnist, rank: 196 },
  'train/mnist-rank-78': { ...mnist, rank: 78, epochs: 2 },
  'train/mnist-small': { ...mnist, width: 64, degree: 4, epochs: 15 },
  'train/cifar-full': { ...cifar, examples: 12_800 },
  'train/cifar-rank-307': { ...cifar, rank: 307, examples: 32_000 },
  'conv/r-polynet-16': { kind: 'conv', width: 16, examples: 5120 },
  'conv/r-polynet-64': { kind: 'conv', width: 64, examples: 1024 },
  'predict/mnist-full': { ...network, kind: 'predict' },
  'predict/mnist-rank-78': { ...network, kind: 'predict', rank: 78 },
  'pgd/mnist-full': { ...network, kind: 'pgd' },
  'pgd/mnist-rank-78': { ...network, kind: 'pgd', rank: 78 },
  'cp/small': { kind: 'cp', shape: [30, 30, 30], rank: 5 },
  'cp/cube': { kind: 'cp', shape: [200, 200, 200], rank: 32 },
  'cp/order-4': { kind: 'cp', shape: [60, 60, 60, 60], rank: 16 },
  'spectrum/784': { kind: 'spectrum', size: 784 },
  'spectrum/3072': { kind: 'spectrum', size: 3072 },
};

/** The middle of `values`. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}
