// Builds what is out of date, and speaks only on failure: standard output belongs to the command that follows.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

const turbo = createRequire(import.meta.url).resolve('turbo/bin/turbo');
const build = spawnSync(process.execPath, [turbo, 'run', 'build', '--output-logs=errors-only'], {
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  encoding: 'utf8',
});
if (build.status !== 0) {
  process.stderr.write(`${build.error ?? ''}${build.stdout}${build.stderr}`);
  process.exit(1);
}
