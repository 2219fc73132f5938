import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { StudyResults } from '@polynet/store';
import type { JSX } from 'preact';
import { render } from 'preact-render-to-string';
import { evidenceTables, verdictTable } from '../claims/tables.ts';
import { runsCsv } from '../exports.ts';
import { designsOf } from '../layout/design.ts';
import { layOut, type SectionLayout } from '../layout/section.ts';
import { overviewOf } from '../summary.ts';
import { Blocks, Download } from './blocks.tsx';

function asset(name: string): string {
  return readFileSync(createRequire(import.meta.url).resolve(`#assets/${name}`), 'utf8');
}

function SectionView({
  layout,
  index,
  alone,
}: {
  layout: SectionLayout;
  index: number;
  alone: boolean;
}): JSX.Element {
  return (
    <section id={`section-${index}`}>
      {!alone && <h2>{layout.name}</h2>}
      {!alone && layout.description && <p>{layout.description}</p>}
      {layout.caveats.map((caveat) => (
        <p class="caveat">{caveat}</p>
      ))}
      <details>
        <summary>Settings that all these runs share</summary>
        <p class="settings">
          {layout.settings.map((setting) => (
            <code>{setting}</code>
          ))}
        </p>
      </details>
      <Blocks blocks={layout.blocks} />
    </section>
  );
}

function Page({ results }: { results: StudyResults }): JSX.Element {
  const { manifest } = results;
  const { progress, engines, reduced, claims, selections } = overviewOf(results);
  const layouts = manifest.sections.map((_, i) =>
    layOut(designsOf(results, i), manifest.claims === 'thesis'),
  );
  const script = asset('main.js');
  // The page can run only its own script, and load nothing.
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`;
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>{`${manifest.name} · PolyNet`}</title>
        <style dangerouslySetInnerHTML={{ __html: asset('style.css') }} />
      </head>
      <body>
        <header>
          <h1>{manifest.name}</h1>
          <span class="tools">
            <Download label="All runs (CSV)" name="runs.csv" content={runsCsv(results)} />
            <button type="button" data-theme-switch>
              Light / dark
            </button>
          </span>
        </header>
        {manifest.description && <p>{manifest.description}</p>}
        <p class="note">
          {[progress, ...engines].join(' · ')}. Figures are means over seeds, ± one standard deviation, at the
          end of training.
        </p>
        {manifest.notes?.map((note) => (
          <p class="caveat">{note}</p>
        ))}
        {reduced && (
          <p class="caveat">
            This study is reduced, so its verdicts hold for these smaller runs only. Each section says how.
          </p>
        )}
        {selections.map(({ section, text }) => (
          <p class="selection">{layouts.length > 1 ? `${section}: ${text}` : text}</p>
        ))}
        {layouts.length > 1 && (
          <nav>
            {layouts.map(({ name }, i) => (
              <a href={`#section-${i}`}>{name}</a>
            ))}
          </nav>
        )}
        {claims && <Blocks blocks={[verdictTable(claims), ...evidenceTables(claims)]} />}
        {layouts.map((layout, i) => (
          <SectionView
            layout={layout}
            index={i}
            alone={layouts.length === 1 && layout.name === manifest.name}
          />
        ))}
        <script dangerouslySetInnerHTML={{ __html: script }} />
      </body>
    </html>
  );
}

/** The report of a study, as one HTML document that needs no other file and no network. */
export function renderReport(results: StudyResults): string {
  return `<!doctype html>${render(<Page results={results} />)}`;
}
