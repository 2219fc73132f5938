import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@polynet/core';
import { scratch } from '../../../tools/scratch.ts';

/** Writes a CSV file of `count` rows, each of which `row` makes from a seeded stream. */
export function tableOf(count, row, seed = 0) {
  const random = new Random(seed, 'table');
  const normal = () =>
    Math.sqrt(-2 * Math.log(1 - random.uniform())) * Math.cos(2 * Math.PI * random.uniform());
  const rows = Array.from({ length: count }, () => row({ uniform: () => random.uniform(), normal }));
  return { rows, path: csvOf(rows) };
}

export function csvOf(rows, path = join(scratch(), 'table.csv')) {
  writeFileSync(path, [Object.keys(rows[0]), ...rows.map(Object.values)].join('\n'));
  return path;
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
