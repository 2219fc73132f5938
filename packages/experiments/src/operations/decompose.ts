import { existsSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type Array64, type Engine, ensure } from '@polynet/core';
import { encodeNpy, encodeNpz, readNpy } from '@polynet/datasets';
import { createEngine } from '@polynet/engine';
import { ensureWritable, writeAtomically, writeTogether } from '@polynet/store';
import { checkShape, cp, type Fit, type SweepOptions, tucker } from '@polynet/tensor-decomposition';
import { type DecomposeSettings, decomposeSchema } from '../settings/operations.ts';
import { definedIn, parseWith, SettingError } from '../settings/values.ts';

/** The settings of {@link decomposeFile} beyond those of the method. */
export interface DecomposeOptions {
  /** The default is `cpu`, which is where float64 products run. */
  readonly engine?: Engine;
  /** Where to write the factors: a folder for .npy files, or a file that ends in .npz. */
  readonly out?: string;
  /** Replace factors that are already there. */
  readonly overwrite?: boolean;
  /** Called after each sweep. */
  readonly onProgress?: SweepOptions['onProgress'];
}

/** A decomposed file. */
export interface Decomposition extends Fit {
  readonly shape: readonly number[];
  /** The number of NaN values, which are treated as missing. */
  readonly missing: number;
  /** `factor0`, `factor1` … and either `weights` (CP) or `core` (Tucker). */
  readonly arrays: Record<string, Array64>;
}

const SWEEPING = ['maxSweeps', 'tolerance'];
const OF_CP = [...SWEEPING, 'init', 'starts', 'ridge', 'lineSearch', 'seed'];
/** The settings that each method takes, beside the rank. */
const TAKEN = { cp: OF_CP, nonnegative: OF_CP, tucker: SWEEPING, hosvd: [] as string[] };

const OUR_FILES = /^(weights|core|factor\d+)\.npy$/;

/** The files at `out` that writing factors there would replace. */
async function occupants(out: string): Promise<string[]> {
  if (!existsSync(out)) return [];
  if (/\.npz$/i.test(out)) return [out];
  ensure(
    statSync(out).isDirectory(),
    `${out} is a file. Factors go into a folder, or into a file that ends in .npz.`,
  );
  return (await readdir(out)).filter((name) => OUR_FILES.test(name)).map((name) => join(out, name));
}

async function writeFactors(out: string, arrays: Decomposition['arrays']): Promise<void> {
  if (/\.npz$/i.test(out)) return writeAtomically(out, [await encodeNpz(arrays)]);
  const files = Object.entries(arrays).map(([name, array]) => [join(out, `${name}.npy`), [encodeNpy(array)]]);
  return writeTogether(Object.fromEntries(files), await occupants(out));
}

/** Decomposes the tensor in a .npy file. */
export async function decomposeFile(
  path: string,
  given: DecomposeSettings,
  options: DecomposeOptions = {},
): Promise<Decomposition> {
  const { rank, method = 'cp', ...rest } = parseWith(decomposeSchema, given);
  const isCp = method === 'cp' || method === 'nonnegative';
  if (!rank || (isCp && rank.length > 1))
    throw new SettingError(['rank'], `must be ${rank ? 'one number for CP' : 'given'}.`);
  const stray = Object.keys(definedIn(rest)).find((key) => !TAKEN[method].includes(key));
  if (stray) throw new SettingError([stray], `does not apply to ${method}.`);
  const { out, overwrite, onProgress } = options;
  ensure(existsSync(path), `${path} does not exist`);
  const tensor = await readNpy(path, (shape) => checkShape(path, shape));
  const missing = tensor.data.reduce((count, value) => count + Number(Number.isNaN(value)), 0);
  for (const file of out ? await occupants(out) : []) ensureWritable(file, { overwrite, inputs: [path] });

  const shared = { ...rest, onProgress, engine: options.engine ?? (await createEngine('cpu')) };
  const { factors, relativeError, errors, converged, ...own } = isCp
    ? await cp(tensor, { ...shared, rank: rank[0], nonNegative: method === 'nonnegative' })
    : await tucker(tensor, {
        ...shared,
        rank: rank.length > 1 ? rank : rank[0],
        method: method === 'tucker' ? 'hooi' : 'hosvd',
      });
  const arrays = { ...own, ...Object.fromEntries(factors.map((factor, mode) => [`factor${mode}`, factor])) };
  if (out) await writeFactors(out, arrays);
  return { relativeError, errors, converged, shape: tensor.shape, missing, arrays };
}
