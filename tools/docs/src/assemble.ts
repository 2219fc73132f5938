// Lays out the site's sources in `site`: the repository's pages under their own paths, so that their links hold.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { DefaultTheme, UserConfig } from 'vitepress';
import { commandReference, componentReference, studyReference } from './reference.ts';

const [ROOT, SITE] = ['../..', 'site'];

function write(path: string, content: string | Buffer): void {
  mkdirSync(dirname(join(SITE, path)), { recursive: true });
  writeFileSync(join(SITE, path), content);
}

const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');
const packages = ['packages', 'apps'].flatMap((group) =>
  readdirSync(join(ROOT, group)).map((name) => ({ name, folder: `${group}/${name}` })),
);

rmSync(SITE, { recursive: true, force: true });
cpSync(join(ROOT, 'docs'), join(SITE, 'docs'), { recursive: true });
write('index.md', read('README.md'));
for (const { name, folder } of packages) {
  const reference = name === 'cli' ? '/reference/commands' : `/api/${name}`;
  write(`${folder}/README.md`, `${read(`${folder}/README.md`)}\n[Reference](${reference})\n`);
}
write('public/packages/experiments/study.schema.json', read('packages/experiments/study.schema.json'));
write('reference/commands.md', commandReference());
write('reference/components.md', componentReference());
write('reference/studies.md', studyReference());

// The README's table of pages gives their order.
const manual = [...read('README.md').matchAll(/^\| \[(.+?)\]\((docs\/.+?)\.md\)/gm)].map(
  ([, text, path]) => ({ text, link: `/${path}` }),
);
const config: UserConfig<DefaultTheme.Config> = {
  title: 'PolyNet',
  description: 'Deep polynomial neural networks in TypeScript',
  lang: 'en-GB',
  base: process.env.POLYNET_DOCS_BASE,
  markdown: { math: true },
  themeConfig: {
    search: { provider: 'local' },
    outline: [2, 3],
    sidebar: [
      { text: 'Manual', items: manual },
      {
        text: 'Packages',
        items: packages.map(({ name, folder }) => ({ text: name, link: `/${folder}/README` })),
      },
      {
        text: 'Reference',
        items: [
          { text: 'Commands', link: '/reference/commands' },
          { text: 'Study files', link: '/reference/studies' },
          { text: 'Components', link: '/reference/components' },
          { text: 'API', link: '/api/' },
        ],
      },
    ],
  },
};
write('.vitepress/config.js', `export default ${JSON.stringify(config)};`);
