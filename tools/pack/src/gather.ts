// Copies what each package publishes to dist/node_modules. There they find each other, and the root's dependencies.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';

rmSync('dist', { recursive: true, force: true });
const folders = ['apps', 'packages'].flatMap((group) => readdirSync(group).map((name) => join(group, name)));
for (const folder of folders.filter((each) => existsSync(join(each, 'package.json')))) {
  const { name, files }: { name: string; files: string[] } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  for (const file of ['package.json', ...files])
    cpSync(join(folder, file), join('dist', 'node_modules', name, file), { recursive: true });
}
