// What a report is made of, as plain data. The layout makes blocks, and the page draws them.
import type { Picture } from '@polynet/store';

/** A mean over seeds. */
export interface Estimate {
  readonly mean: number;
  /** The sample standard deviation; absent with one seed. */
  readonly deviation?: number;
  readonly seeds: number;
}

/** One line of a chart. */
export interface Series {
  readonly name: string;
  /** A `baseline` is dashed. `published` is marks alone, in the colour of the series that `of` names, and `certified` is the far edge of a band from that series. */
  readonly role?: 'baseline' | 'published' | 'certified';
  readonly of?: string;
  /** One for each value of the chart's x axis; null where there is none. */
  readonly values: readonly (Estimate | null)[];
}

/** Series over a shared x axis. The spread is a band for `curves` and a whisker for `lines` and `dots`. */
export interface Plot {
  readonly type: 'curves' | 'lines' | 'dots' | 'stems';
  readonly title: string;
  readonly note?: string;
  readonly x: { readonly label: string; readonly values: readonly string[] };
  readonly y: { readonly label: string };
  readonly series: readonly Series[];
}

/** A confusion matrix. */
export interface Matrix {
  readonly type: 'matrix';
  readonly title: string;
  readonly note?: string;
  readonly classes: readonly string[];
  /** The percentage of each true class (row) that is given each class (column). */
  readonly shares: readonly (readonly number[])[];
}

/** One mark for each example. */
export interface Scatter {
  readonly type: 'scatter';
  readonly title: string;
  readonly note?: string;
  readonly x: { readonly label: string };
  readonly y: { readonly label: string };
  /** Where the marks of a perfect model would lie: on y = x, or on y = 0. */
  readonly guide: 'diagonal' | 'zero';
  readonly points: readonly (readonly [x: number, y: number])[];
}

/** What the charting library draws. */
export type Chart = Plot | Matrix | Scatter;

/** A table of text. */
export interface Table {
  readonly type: 'table';
  readonly title: string;
  readonly note?: string;
  readonly head: readonly string[];
  /** How many of the first columns name a row. The others hold figures. */
  readonly keys: number;
  readonly rows: readonly (readonly string[])[];
}

/** Rows of small images with captions. */
export interface Gallery {
  readonly type: 'gallery';
  readonly title: string;
  readonly note?: string;
  readonly rows: readonly {
    readonly label: string;
    readonly items: readonly {
      readonly image: Picture;
      readonly caption: string;
      readonly wrong?: boolean;
    }[];
  }[];
}

/** Alternatives of which the reader sees one at a time. */
export interface Picker {
  readonly type: 'picker';
  readonly title: string;
  readonly note?: string;
  readonly options: readonly { readonly label: string; readonly blocks: readonly Block[] }[];
}

/** Any part of a report. */
export type Block = Chart | Table | Gallery | Picker;
