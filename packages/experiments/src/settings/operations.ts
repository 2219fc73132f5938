import { EXAMPLE_OPTIONS, READING_OPTIONS } from './common.ts';
import type { Given } from './schema.ts';
import { choice, keyed, listOf, real, text, toggle, whole } from './values.ts';

/** Every setting of `polynet decompose`. */
export const decomposeSchema = keyed({
  rank: listOf(whole(1)).describe(
    'the number of components; for Tucker, one rank or one for each mode (required)',
  ),
  method: choice(['cp', 'nonnegative', 'tucker', 'hosvd']).describe('the decomposition (default: cp)'),
  maxSweeps: whole(1).describe('the most sweeps over all modes (default: 500)'),
  tolerance: real({ from: 0 }).describe(
    'stop when a sweep lowers the error by less than this fraction (default: 1e-7)',
  ),
  init: choice(['svd', 'random']).describe('how CP starts (default: svd)'),
  starts: whole(1, 1000).describe('how many starts CP tries (default: 1, or 4 with missing values)'),
  ridge: real({ from: 0 }).describe("a penalty on the squared norms of CP's factors"),
  lineSearch: toggle.describe('try a longer step after each sweep of CP (default: on)'),
  seed: whole(0).describe('fixes the random starts (default: 0)'),
}).partial();

/** The settings of a decomposition, as a user gives them. */
export type DecomposeSettings = Given<typeof decomposeSchema.shape>;

/** Every setting of `polynet compress`. */
export const compressSchema = keyed({
  rank: whole(1).describe('the rank of each matrix afterwards'),
  energy: real({ above: 0, to: 1 }).describe(
    'in place of a rank: the fraction of its squared singular values that each matrix keeps',
  ),
}).partial();

/** How far to compress a run: one of the two keys. */
export type CompressSettings = Given<typeof compressSchema.shape>;

/** Every setting of `polynet predict`. */
export const predictSchema = keyed(READING_OPTIONS);

/** Every setting of `polynet evaluate`. */
export const evaluateSchema = keyed({
  dataset: text
    .optional()
    .describe("a data set's name, or a path as for train (default: the run's own test set)"),
  ...READING_OPTIONS,
  testLimit: EXAMPLE_OPTIONS.testLimit,
});

/** What to score a run on, as a user gives it. */
export type EvaluateSettings = Given<typeof evaluateSchema.shape>;

/** How many terms of a model's own polynomial are written, unless `terms` says otherwise. */
export const SHOWN_TERMS = 20;

/** Every setting of `polynet explain`. */
export const explainSchema = keyed({
  sparse: toggle
    .optional()
    .describe('fit the shortest equation that does about as well on held-out training rows (default: off)'),
  maxTerms: whole(1, 200).optional().describe('the most terms of a sparse equation (default: 40)'),
  terms: whole(1)
    .optional()
    .describe(
      `how many terms to write as text or LaTeX (default: ${SHOWN_TERMS}, or all of a sparse equation)`,
    ),
  row: whole(1)
    .optional()
    .describe('explain this row by its terms, numbered as in a spreadsheet and by predict'),
  rows: text.optional().describe("the table that holds that row (default: the run's own)"),
  ...READING_OPTIONS,
});

/** What to explain of a run, as a user gives it. */
export type ExplainSettings = Given<typeof explainSchema.shape>;

/** The formats that a run is exported in. */
export const EXPORT_FORMATS = ['onnx', 'tfjs', 'safetensors'] as const;

/** Every setting of `polynet export`. */
export const exportSchema = keyed({
  format: choice(EXPORT_FORMATS).describe("the format (default: that of the file's extension)"),
  offsets: toggle.describe(
    'let the model take features less the offsets that it lists, where float32 is too short for them (default: off)',
  ),
}).partial();
