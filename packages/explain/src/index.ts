export { explain } from './explain.ts';
export type { Equation, EquationTerm, Explanation, Powers, RowExplanation } from './explanation.ts';
export type { Feature, Tails } from './features.ts';
export {
  equationText,
  latexOf,
  type NotationOptions,
  productText,
  termText,
  writtenTerms,
} from './notation.ts';
export type { OutputOptions, Target } from './outputs.ts';
export type { ExplainOptions } from './subject.ts';
