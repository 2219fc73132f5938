// The page's one script: it draws the charts and the pictures, and works the pickers, the downloads and the theme.
import { BarChart, CustomChart, HeatmapChart, LineChart, ScatterChart } from 'echarts/charts';
import {
  GridComponent,
  LegendPlainComponent,
  TooltipComponent,
  VisualMapContinuousComponent,
} from 'echarts/components';
import { getInstanceByDom, init, use } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';
import { optionOf } from './options.ts';
import { paint } from './pictures.ts';
import { currentTheme } from './theme.ts';

use([BarChart, CustomChart, HeatmapChart, LineChart, ScatterChart]);
use([GridComponent, LegendPlainComponent, TooltipComponent, VisualMapContinuousComponent, SVGRenderer]);

const charts = [...document.querySelectorAll<HTMLElement>('.chart')];
const waiting = new Set<HTMLElement>();

function dataIn<Value>(element: Element | null): Value {
  return JSON.parse(element?.textContent ?? '');
}

/** Draws one waiting chart in each turn of the event loop, so that a long page stays responsive. */
function drawNext(): void {
  const [element] = waiting;
  waiting.delete(element);
  if (waiting.size > 0) setTimeout(drawNext);
  if (element.clientWidth === 0) return;
  const chart = getInstanceByDom(element) ?? init(element, undefined, { renderer: 'svg' });
  chart.resize();
  chart.setOption(
    optionOf(dataIn(element.previousElementSibling), currentTheme(), element.clientWidth),
    true,
  );
}

function redraw(elements: readonly HTMLElement[]): void {
  if (waiting.size === 0 && elements.length > 0) setTimeout(drawNext);
  for (const element of elements) waiting.add(element);
}

// This also fires at first, and when a picker shows a chart.
const sizes = new ResizeObserver((changes) => redraw(changes.map(({ target }) => target as HTMLElement)));
for (const chart of charts) sizes.observe(chart);

for (const canvas of document.querySelectorAll<HTMLCanvasElement>('canvas[data-pixels]')) paint(canvas);

function setTheme(dark: boolean): void {
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  redraw(charts.filter((chart) => getInstanceByDom(chart)));
}
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
prefersDark.addEventListener('change', () => setTheme(prefersDark.matches));
setTheme(prefersDark.matches);

function save(name: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

document.addEventListener('click', ({ target }) => {
  const button = (target as Element).closest('button');
  const { download, svg, themeSwitch } = button?.dataset ?? {};
  const drawing = button?.closest('figure')?.querySelector('.chart svg');
  if (download) save(download, dataIn(button?.lastElementChild ?? null));
  else if (svg && drawing) save(svg, new XMLSerializer().serializeToString(drawing));
  else if (themeSwitch !== undefined) setTheme(document.documentElement.dataset.theme !== 'dark');
});

document.addEventListener('change', ({ target }) => {
  const select = target as HTMLSelectElement;
  const panels = select.closest('figure')?.querySelectorAll<HTMLElement>(':scope > .blocks') ?? [];
  for (const [i, panel] of [...panels].entries()) panel.hidden = i !== select.selectedIndex;
});
