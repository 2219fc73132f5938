// Finds the axis of channels in an array of images.
import { type NdArray, sizeOf } from '@polynet/core/arrays';
import { ensure, message, option } from '@polynet/core/errors';
import type { InputForm } from '../dataset.ts';
import type { Values } from '../formats/npy.ts';
import type { RawValues, Reading } from './raw.ts';

/** Pictures have at most so many channels. */
const FEW = 4;

function channelAxisOf(name: string, shape: readonly number[], reading: Reading): 'first' | 'last' {
  const [, a, b, c] = shape;
  if (reading.channelAxis) return reading.channelAxis;
  const model =
    reading.expected ?? (reading.recorded && { ...reading.recorded, ...reading.recorded.preparation });
  if (model) {
    if (`${model.shape}` !== `${[b, c, a]}`) return 'last';
    return a === b && b === c ? (model.channelAxis ?? 'last') : 'first';
  }
  // Channels are few, and the other two axes are often equal.
  const first = Number(a <= FEW) + Number(b === c);
  const last = Number(c <= FEW) + Number(a === b);
  ensure(
    first !== last,
    message`${name} has the shape [${shape.join()}], so its channels could come first or last. Set ${option('channelAxis')} to first or last.`,
  );
  return first > last ? 'first' : 'last';
}

/** The images in an array of four axes, as [examples, height, width, channels]. */
export function withChannelsLast(name: string, values: NdArray<Values>, reading: Reading): RawValues {
  const channelAxis = channelAxisOf(name, values.shape, reading);
  if (channelAxis === 'last') return { name, values, channelAxis };
  const { data } = values;
  const [count, channels, height, width] = values.shape;
  const moved = data.slice();
  const plane = height * width;
  for (let image = 0; image < data.length; image += channels * plane)
    for (let c = 0; c < channels; c++)
      for (let i = 0; i < plane; i++) moved[image + i * channels + c] = data[image + c * plane + i];
  return { name, values: { data: moved, shape: [count, height, width, channels] }, channelAxis };
}

/** `raw` with its channels last, if each of its rows is a flattened image of `form` that has them first. */
export function unflattened(raw: RawValues, { shape, preparation }: InputForm, reading: Reading): RawValues {
  const { name, values } = raw;
  const [height, width, channels = 1] = shape;
  if (channels === 1 || values.shape.length > 2 || values.shape[1] !== sizeOf(shape)) return raw;
  const { recorded } = reading;
  const earlier = recorded ? (recorded.preparation?.channelAxis ?? 'last') : preparation?.channelAxis;
  const channelAxis = reading.channelAxis ?? earlier;
  ensure(
    channelAxis,
    message`Each row of ${name} is a flattened image, whose channels could come first or last. Set ${option('channelAxis')} to first or last.`,
  );
  if (channelAxis === 'last') return raw;
  const planes = { data: values.data, shape: [values.shape[0], channels, height, width] };
  return { ...raw, ...withChannelsLast(name, planes, { ...reading, channelAxis }) };
}
