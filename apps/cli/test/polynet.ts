import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { scratch } from '../../../tools/scratch.ts';

export const BIN = join(import.meta.dirname, '../bin/polynet.js');
const cacheFolder = scratch();

/** Whether the cluster that `.ci/slurm` starts is there. */
export const hasSlurm = Boolean(
  spawnSync('sinfo', ['--noheader', '--partition=polynet-test'], { encoding: 'utf8', timeout: 5000 }).stdout,
);

/** Starts the built command in its own process group, with no way to reach a real download. */
export function start(args, { cwd, env } = {}) {
  const closed = { POLYNET_DATA: '', POLYNET_CACHE: cacheFolder, POLYNET_MIRROR: 'unused://mirror' };
  const child = spawn(process.execPath, [BIN, ...args.map(String)], {
    cwd,
    detached: true,
    env: { ...process.env, ...closed, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) {
    child[name].on('data', (chunk) => {
      output[name] += chunk;
    });
  }
  return { child, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

/** Runs the command to its end. `line` is split at spaces, and `more` is passed as it is. */
export function polynet(cwd, line, ...more) {
  return start([...line.split(' '), ...more], { cwd }).ended;
}

/** The one JSON object of a command that must succeed. */
export async function json(cwd, line, ...more) {
  const { code, stdout, stderr } = await polynet(cwd, line, ...more, '--json');
  if (code !== 0) throw new Error(`exit ${code}: ${stderr}`);
  return JSON.parse(stdout);
}
