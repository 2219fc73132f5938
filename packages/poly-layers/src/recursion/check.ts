// A traced recursion may come from a file, so nothing about it is taken on trust.
import type { TracedOperation, TracedRecursion, TracedStep, TracedWeight } from '@polynet/core';
import { ensure, ensureInteger, ensureOneOf } from '@polynet/core/errors';

/** The length of a term. */
export type Length = number | 'inputs' | 'width';

/** What is known of a term before any weight exists. */
export interface TermShape {
  readonly length: Length;
  /** Whether it depends on the input, as opposed to weights and numbers alone. */
  readonly varies: boolean;
}

/** What a valid step needs of its layer. */
export interface StepShapes {
  /** What each matrix and normalisation is applied to, by name. */
  readonly operands: ReadonlyMap<string, TermShape>;
  /** Whether it treats the input as a vector of length width. */
  readonly needsInputWidth: boolean;
}

/** The layer's own names for Uₙ and its factors. */
const RESERVED = ['U', 'A', 'B'];

function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}

function checkWeight(where: string, weight: TracedWeight): void {
  ensure(isObject(weight), `${where}: each weight must be an object`);
  const { kind, name, value, deviation, length } = weight;
  ensure(
    typeof name === 'string' && /^[a-z]+$/i.test(name) && !RESERVED.includes(name),
    `${where}: a weight's name must be ASCII letters, other than ${RESERVED.join(', ')}, got ${name}`,
  );
  ensureOneOf(`${where}: the kind of ${name}`, kind, ['vector', 'matrix', 'batch-norm']);
  const options = {
    vector: ['value', 'deviation', 'length'],
    matrix: ['value', 'deviation'],
    'batch-norm': [],
  };
  const unknown = Object.keys(weight).find((key) => !['kind', 'name', ...options[kind]].includes(key));
  ensure(unknown === undefined, `${where}: the ${kind} ${name} has no option ${unknown}`);
  ensure(
    value === undefined || (Number.isFinite(value) && deviation === undefined),
    `${where}: ${name} takes a finite value or a deviation, but not both`,
  );
  ensure(
    deviation === undefined || (Number.isFinite(deviation) && deviation > 0),
    `${where}: the deviation of ${name} must be above 0, got ${deviation}`,
  );
  if (length !== undefined) ensureInteger(`${where}: the length of ${name}`, length);
}

/** Throws unless `step` is a valid degree `n` of the recursion `name`, and returns the shapes that it implies. */
export function checkStep(name: string, step: TracedStep, n: number): StepShapes {
  const where = `The recursion ${name}, at degree ${n}`;
  ensure(
    Array.isArray(step?.weights) && Array.isArray(step.operations) && step.operations.length > 0,
    `${where}: a step must have a list of weights and a list of operations`,
  );
  const weights = new Map<string, TracedWeight>();
  for (const weight of step.weights) {
    checkWeight(where, weight);
    ensure(!weights.has(weight.name), `${where}: two weights are named ${weight.name}`);
    weights.set(weight.name, weight);
  }

  const shapes: TermShape[] = [];
  const operands = new Map<string, TermShape>();
  const unusedWeights = new Set(weights.keys());
  const unusedResults = new Set<number>();
  let needsInputWidth = false;
  const common = (a: Length, b: Length): Length => {
    if (a === b) return a;
    ensure(
      typeof a === 'string' && typeof b === 'string',
      `${where}: a term of length ${a} meets one of length ${b}`,
    );
    needsInputWidth = true;
    return 'width';
  };
  const earlier = (position: number): TermShape => {
    ensureInteger(`${where}: an operand of operation ${shapes.length}`, position, 0, shapes.length - 1);
    unusedResults.delete(position);
    return shapes[position];
  };
  const weightOf = (used: string, kinds: readonly string[]): TracedWeight => {
    const weight = weights.get(used);
    ensure(weight && kinds.includes(weight.kind), `${where}: there is no ${kinds.join(' or ')} ${used}`);
    unusedWeights.delete(used);
    return weight;
  };
  const shapeOf = (operation: TracedOperation): TermShape => {
    switch (operation?.op) {
      case 'input':
        return { length: 'inputs', varies: true };
      case 'projection':
        return { length: 'width', varies: true };
      case 'state':
        ensureInteger(`${where}: the degree of an earlier state`, operation.degree, 1, n - 1);
        return { length: 'width', varies: true };
      case 'constant':
        ensure(
          typeof operation.value === 'number' && Number.isFinite(Math.fround(operation.value)),
          `${where}: a constant must be a finite float32 number, got ${operation.value}`,
        );
        return { length: 1, varies: false };
      case 'vector':
        return { length: weightOf(operation.name, ['vector']).length ?? 'width', varies: false };
      case 'apply': {
        const { kind } = weightOf(operation.name, ['matrix', 'batch-norm']);
        const operand = earlier(operation.to);
        const before = operands.get(operation.name);
        ensure(
          kind === 'matrix' || (operand.varies && !before),
          `${where}: ${operation.name} must normalise one term, which depends on the input`,
        );
        operands.set(operation.name, {
          length: common(operand.length, before?.length ?? operand.length),
          varies: operand.varies || Boolean(before?.varies),
        });
        return kind === 'matrix' ? { length: 'width', varies: operand.varies } : operand;
      }
      case 'add':
      case 'subtract':
      case 'multiply': {
        const [left, right] = [operation.left, operation.right].map(earlier);
        if (left.length === 1) return right;
        if (right.length === 1) return left;
        return { length: common(left.length, right.length), varies: left.varies || right.varies };
      }
      default:
        return ensure(false, `${where}: ${JSON.stringify(operation)} is not an operation`) as never;
    }
  };
  for (const operation of step.operations) unusedResults.add(shapes.push(shapeOf(operation)) - 1);

  const state = earlier(shapes.length - 1);
  ensure(state.varies, `${where}: the state must depend on the input`);
  common(state.length, 'width');
  ensure(unusedWeights.size === 0, `${where}: nothing uses ${[...unusedWeights].join(', ')}`);
  ensure(unusedResults.size === 0, `${where}: nothing uses operation ${[...unusedResults].join(', ')}`);
  return { operands, needsInputWidth };
}

/** Throws unless `recursion` is an object with a name and, if it has one, a valid initial scale. */
export function checkHeading(recursion: Pick<TracedRecursion, 'name' | 'initialScale'>): void {
  ensure(
    isObject(recursion) && typeof recursion.name === 'string' && recursion.name !== '',
    'A recursion must be an object with a name, such as { name, next: ({ h, x }) => h.times(x) }',
  );
  const { name, initialScale = 1 } = recursion;
  ensure(
    Number.isFinite(initialScale) && initialScale > 0,
    `The recursion ${name}: initialScale must be above 0, got ${initialScale}`,
  );
}
