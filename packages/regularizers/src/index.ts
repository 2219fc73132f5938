export { type DropBlockOptions, dropBlock } from './drop-block.ts';
export { dropoutPenalty, type PenaltyForm } from './dropout-penalty.ts';
export { elasticNet, l1, l2, type Penalty } from './penalties.ts';
export { projectRows } from './projection.ts';
export { applyLowRank, type LowRank, multiplyOut, reducedRank } from './rank.ts';
export {
  type ComponentDropout,
  checkDropout,
  dropoutMask,
  droppedDegrees,
  type Mode,
  type RankDropout,
} from './rank-dropout.ts';
