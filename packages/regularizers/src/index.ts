export * from './drop-block.ts';
export * from './dropout-penalty.ts';
export * from './penalties.ts';
export * from './projection.ts';
export * from './rank.ts';
export * from './rank-dropout.ts';
