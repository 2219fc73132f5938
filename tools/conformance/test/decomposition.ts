import { Random, sizeOf } from '@polynet/core';
import {
  cp,
  cpToTensor,
  productSingularValues,
  singularValues,
  symmetricEigen,
  truncatedSvd,
  tucker,
  tuckerToTensor,
} from '@polynet/tensor-decomposition';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';

const filled = (value, ...shape) => ({ data: new Float64Array(sizeOf(shape)).fill(value), shape });

/** The tests of decomposition, on the engine that `engineOf` gives once they run. Small products never reach it. */
export function decomposition(engineOf) {
  test.each([4, 32])('zeros of side %i decompose to zeros', async (side) => {
    const engine = engineOf();
    const [cube, square] = [filled(0, side, side, side), filled(0, side, side)];
    const results = [
      tuckerToTensor(await tucker(cube, { rank: 2, engine })),
      cpToTensor(await cp(cube, { rank: 2, engine })),
      await singularValues(square, { engine }),
      await productSingularValues(square, square, { engine }),
      (await truncatedSvd(square, 2, { engine })).s,
      (await symmetricEigen(square)).values,
    ];
    for (const result of results)
      expect(result).toBeAllClose(Array(result.size ?? result.length).fill(0), { atol: 0 });
  });

  test('the singular values of a matrix of denormal numbers are right', async () => {
    const values = await singularValues(filled(1e-310, 32, 32), { engine: engineOf() });
    expect(values[0] / 1e-310).toBeAllClose(32);
  });

  test('a large triangle of ones has its known singular values', async () => {
    const n = 403;
    const data = Float64Array.from({ length: n * n }, (_, at) => Number(at % n <= at / n));
    const expected = Array.from(
      { length: n },
      (_, k) => 0.5 / Math.sin(((2 * k + 1) * Math.PI) / (4 * n + 2)),
    );
    expect(await singularValues({ data, shape: [n, n] }, { engine: engineOf() })).toBeAllClose(expected, {
      rtol: 1e-9,
      atol: 0,
    });
  });

  test('CP and Tucker recover a planted tensor, with a value missing', async () => {
    const random = new Random(0, 'planted');
    const factors = [30, 28, 26].map((length) =>
      tf.tensor(random.fillNormal(new Float32Array(2 * length)), [length, 2]),
    );
    const whole = cpToTensor({ factors });
    const tensor = { data: whole.dataSync().with(100, Number.NaN), shape: whole.shape };
    const options = { rank: 2, engine: engineOf() };
    expect(cpToTensor(await cp(tensor, options))).toBeAllClose(whole);
    expect(tuckerToTensor(await tucker(tensor, options))).toBeAllClose(whole);
  });
}
