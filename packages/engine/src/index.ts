export { createEngine } from './engines/create.ts';
export * from './manage.ts';
