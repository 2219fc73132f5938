import { spawnSync } from 'node:child_process';
import { needs } from './optional.ts';

/** Playwright's options for the system's Chromium, or nothing if the tests of `part` must be skipped. */
export function chromiumFor(part) {
  const executablePath =
    process.env.POLYNET_CHROMIUM ?? spawnSync('which', ['chromium'], { encoding: 'utf8' }).stdout?.trim();
  const found = needs(
    `${part} in Chromium`,
    executablePath,
    'Put chromium on the PATH, or set POLYNET_CHROMIUM.',
  );
  return found ? { executablePath, args: ['--disable-gpu', '--disable-quic'] } : undefined;
}
