import type { NdArray } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import type { StepGraph } from '../graph/step-graph.ts';
import type { Values } from './writer.ts';

/** The values of an array on the host. */
export type HostData = NdArray['data'];

/** A {@link StepGraph} that is ready to run on a device which holds the values of its variables in `State`. */
export interface Loaded<State> {
  /** Runs the graph on `feeds` and `state`, advances `state`, and returns the graph's other outputs in order. */
  run(feeds: Values, state: State): Promise<HostData[]>;
  /** Frees the graph's memory. */
  release(): Promise<void>;
}

/** Where the graphs of one program run, and where its variables stay from one step to the next. */
export interface Device<State = unknown> {
  /** Prepares `steps` to run. */
  load(steps: StepGraph): Promise<Loaded<State>>;
  /** Starts a series of steps. */
  begin(): State;
  /** Ends a series of steps, and gives each variable that they assigned its last value. */
  commit(state: State): Promise<void>;
  /** Frees what the device keeps between series. */
  dispose(): Promise<void>;
}

/** Makes `data` the value of `variable`. */
export function assign(variable: tf.Variable, data: HostData): void {
  tf.tidy(() => variable.assign(tf.tensor(data, variable.shape, variable.dtype)));
}
