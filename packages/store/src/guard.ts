// The one check that every command makes before it writes where the user says.
import { type BigIntStats, existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ensure, message, option } from '@polynet/core/errors';
import { FILES, MANIFEST, MEASUREMENT } from './layout.ts';

/** What a command may replace. */
export interface Protection {
  /** Whether the user has asked to replace an earlier output. The default is false. */
  readonly overwrite?: boolean;
  /** The files and folders that the command reads. None of them is ever replaced. */
  readonly inputs?: Iterable<string>;
}

function statOf(path: string): BigIntStats | undefined {
  return existsSync(path) ? statSync(path, { bigint: true }) : undefined;
}

/** Throws if `path` is one of `inputs`, under any name or link. */
export function ensureNotInput(path: string, inputs: Iterable<string>): void {
  const target = statOf(path);
  for (const input of target ? inputs : []) {
    const source = statOf(input);
    ensure(
      source?.ino !== target?.ino || source?.dev !== target?.dev,
      () => `Writing ${path} would replace the input ${input}. Choose another place.`,
    );
  }
}

function isStoredFile(path: string): boolean {
  // Most file systems of macOS and Windows ignore letter case.
  const name = basename(path).toLowerCase();
  const has = (sibling: string): boolean => existsSync(join(dirname(path), sibling));
  if (name === MANIFEST) return has(MANIFEST) && has('runs');
  const reserved = Object.values<string>(FILES).includes(name) || MEASUREMENT.test(name);
  return reserved && [FILES.record, FILES.checkpoint, FILES.lock].some(has);
}

/** Throws unless a command may write the file `path`. It never may if that is an input, or part of a run or a study. */
export function ensureWritable(path: string, { overwrite, inputs = [] }: Protection): void {
  ensureNotInput(path, inputs);
  ensure(!isStoredFile(path), `${path} is a run's own file, or a study's. Choose another name.`);
  const found = statOf(path);
  ensure(!found || found.isFile(), `${path} is a folder or a device, not a file. Choose another name.`);
  ensure(
    !found || overwrite,
    message`${path} already exists. Choose another file, or replace it with ${option('overwrite')}.`,
  );
}
