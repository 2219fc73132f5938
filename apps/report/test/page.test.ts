import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { writeReport } from '@polynet/report';
import Papa from 'papaparse';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { chromiumFor } from '../../../tools/chromium.ts';
import { fabricate, fabricateRegression } from './results.ts';

const launch = chromiumFor('the report');

describe.runIf(launch)('in Chromium', () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch(launch);
  });
  afterAll(() => browser?.close());

  const drawn = (page) =>
    page.waitForFunction(() =>
      [...document.querySelectorAll('.chart')].every(
        (chart) => !chart.clientWidth || chart.querySelector('svg'),
      ),
    );

  /** Opens the report of made-up results, runs `use`, and checks that the page logged and fetched nothing. */
  async function visit({ folder }, use) {
    const url = pathToFileURL(await writeReport(folder)).href;
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    const noise = [];
    for (const event of ['console', 'pageerror', 'dialog'])
      page.on(event, (what) => noise.push(`${event}: ${what.text?.() ?? what}`));
    page.on('request', (request) => request.url() === url || noise.push(request.url()));
    await page.goto(url);
    await drawn(page);
    const figure = (title) =>
      page.locator('figure', { has: page.getByRole('heading', { name: title, exact: true }) }).last();
    const download = async (within, label) => {
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        within.getByRole('button', { name: label }).click(),
      ]);
      return readFileSync(await file.path(), 'utf8');
    };
    await use({ page, figure, download });
    expect(noise).toEqual([]);
    await page.close();
  }
  const rowsOf = (csv) => Papa.parse(csv.trim()).data;

  test('a rank study has every kind of figure, with the right numbers in its exports', async () => {
    const study = {
      name: 'ranks',
      claims: 'thesis',
      base: { width: 40, epochs: 3 },
      set: { epochs: 2 },
      cases: [{ label: 'ours', published: { clean: 77.7, fgsm: [66.6, 55.5] } }],
      grid: { rank: ['full', 10, 20], seed: [0, 1, 2] },
      attacks: [{ attack: 'fgsm', epsilon: [0.1, 0.3] }],
      spectra: true,
    };
    const accuracy = ({ rank = 40, seed }) =>
      rank === 20 && seed === 2 ? undefined : 0.5 + (rank + seed) / 100;
    await visit(await fabricate(study, accuracy), async ({ page, figure, download }) => {
      expect(await page.locator('h3:visible').allTextContents()).toEqual([
        "The thesis's claims",
        'Claim 1: contradicted',
        'Claim 6: contradicted',
        'Runs that failed',
        'Final accuracy (%)',
        'Accuracy under attack (%)',
        'Test accuracy by rank',
        'Gap from training to test by rank',
        'Test accuracy by epoch',
        'Training accuracy by epoch',
        'Accuracy against ε: FGSM',
        'Clean and adversarial images',
        'FGSM',
        'Singular values',
        'Singular values of U',
        'Confusion on the test set',
        'Answers for each true class (%)',
      ]);
      expect((await page.locator('.caveat').allTextContents()).join()).toMatch(
        /This study is reduced.*epochs=2/,
      );
      expect(
        rowsOf(await download(figure('Final accuracy (%)'), 'CSV')).map((row) => row.slice(2, 4)),
      ).toEqual([
        ['seeds', 'test'],
        ['3', '91.00 ± 1.00'],
        ['3', '61.00 ± 1.00'],
        ['2 of 3', '70.50 ± 0.71'],
      ]);
      expect(await download(figure('Accuracy under attack (%)'), 'LaTeX')).toContain(
        'rank full & 91.00 $\\pm$ 1.00 & 45.50 $\\pm$ 0.50 & 22.75 $\\pm$ 0.25 \\\\\n    \\dots{} published & 77.70 & 66.60 & 55.50 \\\\',
      );

      const byRank = figure('Test accuracy by rank');
      expect(
        rowsOf(await download(byRank, 'CSV'))
          .slice(1)
          .map((row) => Number(row[2])),
      ).toBeAllClose([61, 70.5, 91, 91]);
      const svg = await download(byRank, 'SVG');
      for (const part of [
        'xmlns="http://www.w3.org/2000/svg"',
        'test accuracy (%)',
        'unfactorised',
        'stroke-dasharray',
      ])
        expect(svg).toContain(part);
      await byRank.locator('.chart').hover({ position: { x: 180, y: 150 } });
      await byRank.getByText('explicit rank: 61 ± 1 (3 seeds)').waitFor();

      await page.getByRole('combobox', { name: 'Singular values' }).selectOption('rank 10');
      await page.locator('[aria-label="Singular values of B·Aᵀ"]:visible svg').waitFor();
      await page.getByRole('button', { name: 'Light / dark' }).click();
      await byRank.locator('svg rect[fill="#1b1f28"]').waitFor();
      const painted = await page
        .locator('canvas')
        .evaluateAll((all) =>
          all.map((canvas) => [
            [...canvas.getContext('2d').getImageData(0, 0, 2, 1).data].filter((_, i) => i % 4 === 1),
            [...atob(canvas.dataset.pixels).slice(0, 2)].map((byte) => byte.charCodeAt(0)),
          ]),
        );
      expect(painted.length).toBeGreaterThan(0);
      for (const [shown, stored] of painted) expect(shown).toEqual(stored);
    });
  });

  test.each(['</script><script>alert(1)</script><img src=x onerror=alert(2)>', '=1+1'])(
    'the name %s stays text',
    async (name) => {
      const study = {
        name,
        description: name,
        base: { trainSnr: 5 },
        cases: [{ label: name }, { label: `@${name} & 50%`, degree: 2 }],
      };
      await visit(await fabricate(study, () => 0.5), async ({ page, figure, download }) => {
        const safe = name.startsWith('=') ? `'${name}` : name;
        expect([await page.locator('h1').textContent(), await page.title()]).toEqual([
          name,
          `${name} · PolyNet`,
        ]);
        expect(rowsOf(await download(page, 'All runs (CSV)')).map((row) => row.slice(0, 2))).toEqual([
          ['study', 'case'],
          [safe, safe],
          [safe, `'@${name} & 50%`],
        ]);
        expect(await download(figure('Final accuracy (%)'), 'LaTeX')).toContain('\\& 50\\% &');
        await figure('Test accuracy by epoch').locator('.chart').hover();
        expect(await page.locator('.tip').textContent()).toContain(`${name}: `);
        expect([await page.locator('canvas').count(), await page.locator('img').count()]).toEqual([2, 0]);
      });
    },
  );

  test('a certificate is a band under the attacked accuracy, and signs of masking are listed', async () => {
    await visit(
      await fabricate({ attacks: [{ epsilon: [0.1, 0.3], certify: true }] }, () => 0.8),
      async ({ figure, download }) => {
        const chart = figure('Accuracy against ε: PGD');
        expect(
          rowsOf(await download(chart, 'CSV'))
            .slice(1)
            .map((row) => Number(row[2])),
        ).toBeAllClose([80, 40, 20, 80, 8, 8]);
        expect(await chart.locator('svg [fill-opacity="0.15"]').count()).toBe(1);
        expect(await figure('Signs of gradient masking').locator('td').last().textContent()).toBe('a sign');
      },
    );
  });

  test('a regression has its predictions and residuals, and no percentages', async () => {
    await visit(await fabricateRegression(), async ({ page, figure, download }) => {
      expect(await page.locator('body').innerText()).not.toMatch(/%|accuracy/i);
      const first = (title) => page.locator(`figure.scatter:visible:has([aria-label="${title}: mass"])`);
      expect(rowsOf(await download(first('Residuals'), 'CSV'))).toEqual([
        ['predicted mass', 'true − predicted'],
        ['1000000001.5', '-0.5'],
        ['1000000000', '2'],
      ]);
      const scatter = first('Predicted against true');
      expect(await scatter.locator('svg [fill-opacity="0.6"]').count()).toBe(2);
      expect(await scatter.locator('.note').textContent()).toContain('1 overflowed');
      const byDegree = figure('Test RMSE by degree');
      expect(rowsOf(await download(byDegree, 'CSV')).map((row) => row[1])).toEqual(['degree', '1']);
    });
  });

  test('a thousand runs stay readable', async () => {
    const grid = {
      rank: [...Array(20).keys()].map((i) => 10 * i + 10),
      trainSnr: ['none', 50, 20, 10, 5],
      degree: [2, 3, 4, 5, 6],
      seed: [0, 1],
    };
    const made = await fabricate(
      { grid, attacks: [{ attack: 'fgsm' }], spectra: true },
      ({ rank, degree, seed }) => 0.6 + rank / 1000 + (degree + seed) / 100,
    );
    await visit(made, async ({ page, download }) => {
      const charts = await page
        .locator('.chart:visible')
        .evaluateAll((all) => all.map((chart) => JSON.parse(chart.previousElementSibling.textContent)));
      expect(charts.length).toBeLessThan(30);
      expect(Math.max(...charts.map(({ series = [] }) => series.length))).toBe(10);
      expect(charts.find(({ type }) => type === 'curves').note).toMatch(
        /Averaged over training SNR. Shows 10 of the 20 values of rank/,
      );
      expect(rowsOf(await download(page, 'All runs (CSV)'))).toHaveLength(1001);
    });
  });
});
