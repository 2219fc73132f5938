// Builds the root's tarball. From a git URL, npm runs only `prepare`; pnpm runs `prepack`, and `prepare` on every install.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const { npm_lifecycle_event: event, npm_config_user_agent: agent = '' } = process.env;
if (event === 'prepack' || !agent.startsWith('pnpm')) {
  const pnpm = `npx -y ${JSON.parse(readFileSync('package.json', 'utf8')).packageManager}`;
  // CI lets pnpm replace the folder that npm has filled without asking.
  const options = { stdio: ['ignore', 2, 2], env: { ...process.env, CI: 'true' } };
  execSync(`${pnpm} install --frozen-lockfile --ignore-scripts && ${pnpm} build`, options);
  await import('./dist/gather.js');
}
