// Our charts as options of Apache ECharts.
import type { CustomSeriesRenderItem, EChartsOption, SeriesOption } from 'echarts';
import type { Chart, Estimate, Matrix, Plot, Scatter, Series } from '../blocks.ts';
import type { Theme } from './theme.ts';

const FONT_SIZE = 12;
const LEGEND_ROW = 20;
/** In pixels. Words would break in a narrower label, so it is slanted instead. */
const NARROWEST_LABEL = 80;
const SYMBOLS = ['circle', 'rect', 'triangle'];

/** Lines of text as an element, so that no name is ever read as markup. */
function tooltipOf(lines: readonly { text: string; colour?: string }[]): HTMLElement {
  const box = Object.assign(document.createElement('div'), { className: 'tip' });
  for (const { text, colour } of lines) {
    const line = box.appendChild(Object.assign(document.createElement('div'), { textContent: text }));
    if (colour) line.style.borderLeft = `10px solid ${colour}`;
  }
  return box;
}

function describe({ mean, deviation, seeds }: Estimate): string {
  return `${Number(mean.toPrecision(4))}${deviation === undefined ? '' : ` ± ${Number(deviation.toPrecision(2))} (${seeds} seeds)`}`;
}

/** Ranges, each as [position, low, high], as a band or as whiskers. */
function rangesOf(name: string, data: number[][], colour: string, band: boolean): SeriesOption {
  const renderItem: CustomSeriesRenderItem = ({ dataIndex }, api) => {
    const [x, low, high] = data[dataIndex];
    const [bottom, top] = [api.coord([x, low]), api.coord([x, high])];
    const cap = ([across, up]: number[]): number[][] => [0, -4, 4, 0].map((offset) => [across + offset, up]);
    if (!band)
      return {
        type: 'polyline',
        shape: { points: [...cap(bottom), ...cap(top)] },
        style: { stroke: colour, fill: 'none', opacity: 0.7 },
      };
    if (dataIndex > 0) return null;
    const points = [
      ...data.map(([at, value]) => api.coord([at, value])),
      ...data.map(([at, , value]) => api.coord([at, value])).reverse(),
    ];
    return { type: 'polygon', shape: { points }, style: { fill: colour, opacity: 0.15 } };
  };
  return {
    type: 'custom',
    name,
    data,
    renderItem,
    encode: { x: 0, y: [1, 2] },
    silent: true,
    color: colour,
    z: 1,
  };
}

function marksOf(plot: Plot, series: Series, colour: string, index: number): SeriesOption[] {
  const data = series.values.map((value) => value?.mean ?? null);
  // Published marks share their series' name, so that one click in the legend hides both.
  const shared = { name: series.of ?? series.name, data, color: colour };
  if (series.role === 'published') {
    return [
      {
        ...shared,
        type: 'scatter',
        symbol: 'diamond',
        symbolSize: 12,
        itemStyle: { color: 'transparent', borderColor: colour, borderWidth: 1.5, opacity: 1 },
      },
    ];
  }
  if (series.role === 'certified') {
    const upper = plot.series.find(({ name }) => name === series.of)?.values ?? [];
    const gaps = series.values.flatMap((low, i) => (low && upper[i] ? [[i, low.mean, upper[i].mean]] : []));
    return [
      { ...shared, type: 'line', showSymbol: false, lineStyle: { type: 'dotted', width: 2 } },
      rangesOf(shared.name, gaps, colour, true),
    ];
  }
  if (plot.type === 'stems') {
    return [
      { ...shared, type: 'bar', barWidth: 1 },
      { ...shared, type: 'scatter', symbolSize: data.length > 100 ? 2 : 5 },
    ];
  }
  const lineStyle = {
    type: series.role === 'baseline' ? 'dashed' : 'solid',
    width: plot.type === 'dots' ? 0 : 2,
  } as const;
  const showSymbol = plot.type === 'curves' ? data.length === 1 : data.length <= 40;
  const symbol = {
    symbol: SYMBOLS[index % SYMBOLS.length],
    symbolSize: plot.type === 'dots' ? 10 : 6,
    showSymbol,
    showAllSymbol: true,
  };
  const spreads = series.values.flatMap((value, i) =>
    value?.deviation ? [[i, value.mean - value.deviation, value.mean + value.deviation]] : [],
  );
  return [
    { ...shared, ...symbol, type: 'line', lineStyle },
    rangesOf(shared.name, spreads, colour, plot.type === 'curves'),
  ];
}

/** How many rows a legend needs at this width, from the lengths of its names. */
function legendRows(names: readonly string[], width: number): number {
  const canvas = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  canvas.font = `${FONT_SIZE}px sans-serif`;
  let [rows, used] = [0, Infinity];
  for (const name of names) {
    const length = Math.min(width, canvas.measureText(name).width + 42);
    [rows, used] = used + length > width ? [rows + 1, length] : [rows, used + length];
  }
  return rows;
}

function axis(theme: Theme, name: string): object {
  const line = { lineStyle: { color: theme.rule } };
  return {
    name,
    nameLocation: 'middle',
    nameGap: 28,
    nameTextStyle: { color: theme.text },
    axisLine: line,
    axisTick: line,
  };
}

function plotOption(plot: Plot, theme: Theme, width: number): EChartsOption {
  const names = plot.series.filter(({ of }) => !of).map(({ name }) => name);
  const coloured = plot.series.filter(({ role }) => !role).map(({ name }) => name);
  const colourOf = ({ name, of, role }: Series): string =>
    role === 'baseline' ? theme.text : theme.palette[coloured.indexOf(of ?? name) % theme.palette.length];
  const rows = names.length > 1 ? legendRows(names, width - 10) : 0;
  const formatter = (hovered: unknown): HTMLElement => {
    const at = (hovered as { dataIndex: number }[])[0].dataIndex;
    const lines = plot.series.flatMap((series) => {
      const value = series.values[at];
      return value ? { text: `${series.name}: ${describe(value)}`, colour: colourOf(series) } : [];
    });
    return tooltipOf([{ text: `${plot.x.label}: ${plot.x.values[at]}` }, ...lines]);
  };
  const slot = (width - 80) / plot.x.values.length - 6;
  const wrapped =
    plot.type === 'dots' && plot.x.values.length <= 12
      ? slot < NARROWEST_LABEL
        ? { interval: 0, rotate: 35, width: 150, overflow: 'truncate' as const, hideOverlap: false }
        : { interval: 0, width: slot, lineHeight: 14, overflow: 'break' as const, hideOverlap: false }
      : {};
  return {
    legend: {
      show: rows > 0,
      data: names,
      top: 0,
      left: 0,
      itemGap: 8,
      itemHeight: 12,
      textStyle: { color: theme.text, width: width - 50, overflow: 'truncate' },
    },
    grid: {
      top: 14 + rows * LEGEND_ROW,
      left: 8,
      right: 16,
      bottom: 8,
      outerBoundsMode: 'same',
      outerBoundsContain: 'all',
    },
    xAxis: {
      ...axis(theme, plot.x.label),
      type: 'category',
      data: [...plot.x.values],
      boundaryGap: plot.type !== 'curves',
      axisLabel: { color: theme.text, hideOverlap: true, ...wrapped },
    },
    yAxis: {
      ...axis(theme, plot.y.label),
      type: 'value',
      scale: plot.type !== 'stems',
      splitLine: { lineStyle: { color: theme.rule } },
      axisLabel: { color: theme.text },
    },
    tooltip: { trigger: 'axis', formatter },
    series: plot.series.flatMap((series, i) => marksOf(plot, series, colourOf(series), i)),
  };
}

function matrixOption({ classes, shares }: Matrix, theme: Theme): EChartsOption {
  const data = shares.flatMap((row, truth) => row.map((share, given) => [given, truth, share]));
  const categories = { type: 'category' as const, data: [...classes] };
  const cell = (item: unknown): number[] => (item as { value: number[] }).value;
  const formatter = (item: unknown): HTMLElement => {
    const [given, truth, share] = cell(item);
    return tooltipOf([{ text: `${share.toFixed(1)}% of ${classes[truth]} taken for ${classes[given]}` }]);
  };
  const rotate = classes.some((name) => name.length > 3) ? 40 : 0;
  return {
    grid: { top: 8, left: 8, right: 8, bottom: 8, outerBoundsMode: 'same', outerBoundsContain: 'all' },
    xAxis: { ...axis(theme, 'answer'), ...categories, axisLabel: { color: theme.text, rotate } },
    yAxis: { ...axis(theme, 'true class'), ...categories, inverse: true, axisLabel: { color: theme.text } },
    visualMap: { show: false, min: 0, max: 100, inRange: { color: [...theme.heat] } },
    tooltip: { formatter },
    series: {
      type: 'heatmap',
      data,
      label: {
        show: classes.length <= 20,
        color: theme.text,
        formatter: (item) => (cell(item)[2] < 0.5 ? '' : cell(item)[2].toFixed(0)),
      },
    },
  };
}

function scatterOption({ x, y, guide, points }: Scatter, theme: Theme): EChartsOption {
  const scale = (label: string): object => ({
    ...axis(theme, label),
    type: 'value',
    scale: true,
    splitLine: { lineStyle: { color: theme.rule } },
    axisLabel: { color: theme.text, hideOverlap: true },
    axisLine: { show: false, onZero: false },
    axisTick: { show: false },
  });
  // The diagonal spans both coordinates, which gives the two axes one range.
  const spanned = guide === 'diagonal' ? points.flat() : points.map(([across]) => across);
  const ends = [Math.min(...spanned), Math.max(...spanned)].map((end) => [
    end,
    guide === 'diagonal' ? end : 0,
  ]);
  const formatter = (item: unknown): HTMLElement =>
    tooltipOf(
      (item as { value: number[] }).value.map((value, i) => ({ text: `${[x, y][i].label}: ${value}` })),
    );
  return {
    grid: { top: 14, left: 8, right: 16, bottom: 8, outerBoundsMode: 'same', outerBoundsContain: 'all' },
    xAxis: scale(x.label),
    yAxis: scale(y.label),
    tooltip: { formatter },
    series: [
      {
        type: 'line',
        data: ends,
        silent: true,
        showSymbol: false,
        color: theme.text,
        lineStyle: { type: 'dashed', width: 1 },
      },
      {
        type: 'scatter',
        data: points.map((point) => [...point]),
        symbolSize: 6,
        color: theme.palette[0],
        itemStyle: { opacity: 0.6 },
      },
    ],
  };
}

function ownOption(chart: Chart, theme: Theme, width: number): EChartsOption {
  if (chart.type === 'scatter') return scatterOption(chart, theme);
  return chart.type === 'matrix' ? matrixOption(chart, theme) : plotOption(chart, theme, width);
}

/** The options that draw `chart` in an element `width` pixels wide. */
export function optionOf(chart: Chart, theme: Theme, width: number): EChartsOption {
  const option = ownOption(chart, theme, width);
  return {
    ...option,
    animation: false,
    backgroundColor: theme.background,
    textStyle: { fontFamily: 'sans-serif', fontSize: FONT_SIZE },
    tooltip: {
      ...option.tooltip,
      confine: true,
      backgroundColor: theme.background,
      borderColor: theme.rule,
      textStyle: { color: theme.text },
    },
  };
}
