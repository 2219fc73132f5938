export * from './drop-block.ts';
export * from './penalties.ts';
export * from './rank.ts';
export * from './rank-dropout.ts';
