import type { Gallery, Matrix, Picker, Plot } from '../blocks.ts';
import { type Condition, type Design, over, thinned } from './design.ts';

const MOST_OPTIONS = 40;
const MATRIX_NAMES: Record<string, string> = { BA: 'B·Aᵀ' };

function picker(
  { conditions }: Design,
  title: string,
  blocksOf: (condition: Condition) => (Plot | Matrix)[],
): Picker {
  const { kept, note } = thinned(conditions, MOST_OPTIONS, 'conditions');
  return {
    type: 'picker',
    title,
    note,
    options: kept.map((condition) => ({ label: condition.name, blocks: blocksOf(condition) })),
  };
}

/** Stem plots of each kind of matrix, averaged over degrees and seeds. */
export function spectra(design: Design): Picker {
  return picker(design, 'Singular values', ({ rows }) =>
    Object.entries(rows.find(({ run }) => run.spectra)?.run.spectra ?? {}).map(([kind, first]) => ({
      type: 'stems',
      title: `Singular values of ${MATRIX_NAMES[kind] ?? kind}`,
      note: 'Averaged over the degrees.',
      x: { label: 'index', values: first.map((_, i) => String(i + 1)) },
      y: { label: 'singular value' },
      series: [
        {
          name: MATRIX_NAMES[kind] ?? kind,
          values: first.map((_, i) => over(rows, (run) => run.spectra?.[kind]?.[i])),
        },
      ],
    })),
  );
}

/** Confusion matrices on the test set, pooled over seeds. */
export function confusions(design: Design): Picker {
  return picker(design, 'Confusion on the test set', ({ rows }) => {
    const records = rows.flatMap(({ run }) => (run.record?.confusion ? run.record : []));
    const matrices = records.map(({ confusion = [] }) => confusion);
    const { classes } = rows[0].run.job.data;
    const shares = classes.map((_, truth) => {
      const counts = classes.map((_, given) =>
        matrices.reduce((sum, matrix) => sum + matrix[truth][given], 0),
      );
      const overflowed = records.reduce(
        (sum, { overflowedByClass }) => sum + (overflowedByClass?.[truth] ?? 0),
        0,
      );
      const total = counts.reduce((sum, count) => sum + count, overflowed);
      return counts.map((count) => (100 * count) / (total || 1));
    });
    return matrices.length > 0
      ? [{ type: 'matrix', title: 'Answers for each true class (%)', classes, shares }]
      : [];
  });
}

/** One test image at each signal-to-noise ratio of the section. */
export function noiseStrip({ section }: Design): Gallery[] {
  const items = section.noiseStrip?.map(({ snr, image }) => ({
    image,
    caption: snr ? `SNR ${snr}` : 'no noise',
  }));
  return items
    ? [
        {
          type: 'gallery',
          title: 'One image at falling SNR',
          rows: [{ label: '', items: thinned(items, 12, '').kept }],
        },
      ]
    : [];
}
