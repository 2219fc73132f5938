export type { Estimate, Table } from './blocks.ts';
export type { Comparison, Judgement, Verdict } from './claims/verdict.ts';
export { runsCsv } from './exports.ts';
export { latexOf } from './latex.ts';
export { renderReport } from './page/page.tsx';
export { keyTables, type Overview, overviewOf } from './summary.ts';
export { writeReport } from './write.ts';
