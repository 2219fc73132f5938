export type { Estimate, Table } from './blocks.ts';
export type { Comparison, Judgement, Verdict } from './claims/verdict.ts';
export { runsCsv } from './exports.ts';
export { latexOf } from './latex.ts';
export type { StudySelection } from './layout/selection.ts';
export { renderReport } from './page/page.tsx';
export { keyTables, type Overview, overviewOf, resultOf } from './summary.ts';
export { writeReport } from './write.ts';
