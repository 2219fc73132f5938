import { ensure, fromTensor, type NdArray, namedWeights, sizeOf, toTensor } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';
import { trainableWeightsOf } from './layers.ts';
import { renumbered } from './saved-names.ts';

/** A weight with the optimiser's state for it. */
export interface Trained {
  readonly name: string;
  readonly weight: tf.LayerVariable;
  readonly slots: tf.Variable[];
}

/** Every variable that training changes: a model's weights, and an optimiser's slots for those that have been trained. */
export class TrainingState {
  /** The weights that are trainable now. */
  trained: readonly Trained[] = [];
  readonly #model: tf.LayersModel;
  readonly #slotNames: readonly string[];
  readonly #all: readonly Trained[];
  readonly #named = new Map<string, tf.Variable>();

  constructor(model: tf.LayersModel, slotNames: readonly string[]) {
    this.#model = model;
    this.#slotNames = slotNames;
    this.#all = [...namedWeights(model)].map(([name, weight]) => ({ name, weight, slots: [] }));
    for (const { name, weight } of this.#all) this.#named.set(name, weight.read() as tf.Variable);
    this.followFreezing();
  }

  #allocate({ name, weight, slots }: Trained): void {
    for (const slot of this.#slotNames.slice(slots.length)) {
      const variable = tf.tidy(() => tf.variable(tf.zerosLike(weight.read()), false));
      slots.push(variable);
      this.#named.set(`${name}:${slot}`, variable);
    }
  }

  /** Takes up which weights are frozen now. One that is frozen keeps any slots that it has. */
  followFreezing(): void {
    const trainable = trainableWeightsOf(this.#model);
    this.trained = this.#all.filter(({ weight }) => trainable.has(weight));
    for (const each of this.trained) this.#allocate(each);
  }

  /** The values of the variables with these names, by default of all. */
  async read(names: Iterable<string> = this.#named.keys()): Promise<Record<string, NdArray>> {
    const values = [...names].map(async (name) => [
      name,
      await fromTensor(this.#named.get(name) as tf.Variable),
    ]);
    return Object.fromEntries(await Promise.all(values));
  }

  /** Sets the variables that `state` names, and returns their own names. */
  restore(state: Readonly<Record<string, NdArray>>): string[] {
    const saved = Object.keys(state);
    const owners = new Map(
      this.#all.flatMap((each) =>
        ['', ...this.#slotNames.map((slot) => `:${slot}`)].map((end) => [each.name + end, each] as const),
      ),
    );
    const own = [...owners.keys()];
    const ownOf = new Map(renumbered(own).map((name, i) => [name, own[i]]));
    const names = saved.every((name) => owners.has(name))
      ? saved
      : renumbered(saved).map((name) => ownOf.get(name) ?? '');
    for (const [i, name] of saved.entries()) {
      const owner = owners.get(names[i]);
      ensure(owner, `train: the saved state has "${name}", which this model and optimiser lack`);
      if (names[i] !== owner.name) this.#allocate(owner);
      const variable = this.#named.get(names[i]) as tf.Variable;
      const { data, shape } = state[name];
      ensure(
        `${variable.shape}` === `${shape}`,
        `train: the saved "${name}" has shape [${shape}], but this model's has [${variable.shape}]`,
      );
      ensure(
        data?.length === sizeOf(shape),
        `train: the data of the saved "${name}" is not an array of ${sizeOf(shape)} values. JSON does not keep typed arrays: convert each with Array.from, or use v8.serialize.`,
      );
      tf.tidy(() =>
        variable.assign(toTensor({ data: Array.isArray(data) ? Float32Array.from(data) : data, shape })),
      );
    }
    return names;
  }

  /** Like {@link restore}, for a checkpoint. A weight that was frozen until then may lack its slots, but nothing else may be missing. */
  resume(state: Readonly<Record<string, NdArray>>): void {
    const restored = new Set(this.restore(state));
    const slotsOf = ({ name }: Trained): string[] => this.#slotNames.map((slot) => `${name}:${slot}`);
    const started = this.#all.filter((each) => slotsOf(each).some((name) => restored.has(name)));
    const needed = [
      ...this.#all.map(({ name }) => name),
      ...(started.length > 0 ? started : this.trained).flatMap(slotsOf),
    ];
    const missing = needed.find((name) => !restored.has(name));
    ensure(
      missing === undefined,
      `train: the saved state lacks "${missing}", which this model and optimiser have`,
    );
  }

  /** Runs `work`, and then puts back each weight that is not trained. */
  async keepingUntrained<Result>(work: () => Promise<Result>): Promise<Result> {
    const trained = new Set(this.trained);
    const variables = this.#all
      .filter((each) => !trained.has(each))
      .map(({ weight }) => weight.read() as tf.Variable);
    const before = variables.map((variable) => tf.clone(variable));
    try {
      return await work();
    } finally {
      for (const [i, variable] of variables.entries()) variable.assign(before[i]);
      tf.dispose(before);
    }
  }

  /** Frees the slots. */
  dispose(): void {
    tf.dispose(this.#all.map(({ slots }) => slots));
  }
}
