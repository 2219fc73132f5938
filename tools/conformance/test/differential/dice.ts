import { Random, sizeOf } from '@polynet/core';
import * as tf from '@tensorflow/tfjs';

/** A seeded source of choices. */
export class Dice extends Random {
  from(least, most) {
    return least + this.integer(most - least + 1);
  }

  several(count, least, most) {
    return Array.from({ length: count }, () => this.from(least, most));
  }

  pick(...choices) {
    return choices[this.integer(choices.length)];
  }

  flip() {
    return this.pick(true, false);
  }

  array(shape, deviation = 1) {
    return { data: this.fillNormal(new Float32Array(sizeOf(shape)), deviation), shape };
  }

  tensor(shape, deviation = 1) {
    return tf.tensor(this.array(shape, deviation).data, shape);
  }
}
