// Rough estimates of a run's memory and work.
import { totalmem } from 'node:os';
import { sizeOf } from '@polynet/core/arrays';
import { ensure } from '@polynet/core/errors';
import type { Cost } from '@polynet/poly-layers';
import type { DataSummary, RunPlan, RunSettings } from '@polynet/store';
import { valuesOf } from '../components/options.ts';
import type { Registry } from '../components/registry.ts';
import { outputNamesOf } from '../components/tasks.ts';
import { defencesOf } from '../settings/choose.ts';

/** Node, TensorFlow.js and ONNX Runtime, in bytes. */
const BASE_MEMORY = 300e6;
/** The copies of each weight, and of each value of optimiser state, that exist at the peak of an epoch. */
const COPIES = 5;
/** The values that a convolutional step keeps for each output of a convolution. */
const CONV_STATE_COPIES = 10;

// Other work, as the operations of a matrix product that take as long: on one value of optimiser state, of noise,
// and of a hidden state.
const SLOT_OPERATIONS = 200;
const NOISE_OPERATIONS = 3000;
const STATE_OPERATIONS = 1000;

/** The size, peak memory and work of a run whose model has this cost. */
export async function estimateCost(
  settings: RunSettings,
  data: DataSummary,
  { parameters, multiplyAdds, states }: Cost,
  registry: Registry,
): Promise<Pick<RunPlan, 'parameters' | 'multiplyAdds' | 'memory' | 'operations'>> {
  const { trainLimit = data.train, testLimit = data.test, epochs } = settings;
  const inputs = sizeOf(data.shape);
  const optimizer = registry.find('optimizer', settings.optimizer);
  const slots = (await optimizer.create(valuesOf(optimizer.options, settings), undefined)).slots.length;
  const batchSize = Math.min(settings.batchSize ?? 1, trainLimit);
  const activations =
    registry.find('model', settings.model).family === 'convolutional'
      ? CONV_STATE_COPIES * batchSize * states
      : 8 * Math.max(batchSize, 256) * states;
  const buffered = 8 * batchSize * inputs + (data.streamed ? 2 ** 25 : 0);
  const held = data.streamed ? 0 : 2 * (data.train + data.test) * inputs;
  const memory = BASE_MEMORY + held + 4 * (COPIES * parameters * (1 + slots) + activations + buffered);

  const noisy =
    Number(Boolean(settings.trainSnr)) * (trainLimit + testLimit) +
    Number(Boolean(settings.testSnr)) * testLimit;
  const [defence] = defencesOf(settings, registry);
  const passes =
    1 + (defence?.passes?.(valuesOf(defence.options, settings), outputNamesOf(data).length) ?? 0);
  const forExample =
    5 * passes * multiplyAdds +
    STATE_OPERATIONS * states +
    (SLOT_OPERATIONS * slots * parameters) / batchSize;
  const operations =
    epochs * (forExample * trainLimit + 4 * multiplyAdds * testLimit + NOISE_OPERATIONS * noisy * inputs);
  return { parameters, multiplyAdds, memory, operations };
}

/** The memory that this process and its children may use, in bytes. */
export function memoryLimit(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}

function gigabytes(bytes: number): string {
  return `${(bytes / 1e9).toFixed(1)} GB`;
}

/** Throws unless the run fits in this computer's memory. */
export function ensureFits({ parameters, memory }: RunPlan): void {
  ensure(
    memory <= memoryLimit(),
    `A model with ${parameters.toLocaleString('en')} parameters needs about ${gigabytes(memory)} of memory to train, ` +
      `but there is ${gigabytes(memoryLimit())}. Lower the width, the degree or the batch size, or set a rank.`,
  );
}
