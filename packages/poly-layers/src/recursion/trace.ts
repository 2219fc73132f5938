// Runs a recursion's description on terms that only remember how they were made, which turns it into data.
import type {
  Recursion,
  RecursionStep,
  Term,
  TracedOperation,
  TracedRecursion,
  TracedStep,
  TracedWeight,
} from '@polynet/core';
import { ensure, messageOf, PolynetError } from '@polynet/core/errors';
import { recursionNamed, type Variant } from './built-in.ts';
import { checkHeading, checkStep } from './check.ts';

/** A built-in recursion's name, a description, or a description that has been traced. */
export type AnyRecursion = Variant | Recursion | TracedRecursion;

/** The settings of a layer that a description can read. */
type Settings = Partial<Pick<RecursionStep, 'omega' | 'normalization'>>;

/** Makes a term's operation, given the position of each of its operands. */
type Write = (positionOf: (operand: Term | number) => number) => TracedOperation;

class Expression implements Term {
  constructor(readonly write: Write) {}

  #with(op: 'add' | 'subtract' | 'multiply', other: Term | number): Term {
    return new Expression((positionOf) => ({ op, left: positionOf(this), right: positionOf(other) }));
  }

  plus(other: Term | number): Term {
    return this.#with('add', other);
  }

  minus(other: Term | number): Term {
    return this.#with('subtract', other);
  }

  times(other: Term | number): Term {
    return this.#with('multiply', other);
  }

  [Symbol.toPrimitive](): never {
    throw new PolynetError('terms are combined with plus, minus and times, not with + - *');
  }
}

function traceStep(describe: (step: RecursionStep) => Term, n: number, settings: Settings): TracedStep {
  const declared: TracedWeight[] = [];
  const operations: TracedOperation[] = [];
  let open = true;
  // A term kept from an earlier degree would silently stand for this degree's projection or weights.
  const leaf = (write: Write): Term =>
    new Expression((positionOf) => {
      ensure(open, 'a term of an earlier degree was kept; take earlier states from x or states');
      return write(positionOf);
    });
  const declare = (kind: TracedWeight['kind'], name: string, options: object = {}): void => {
    ensure(typeof options === 'object', `the options of ${name} must be an object, such as { value: 1 }`);
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    declared.push({ kind, name, ...Object.fromEntries(given) });
  };
  const applied = (kind: TracedWeight['kind'], name: string, options?: object): ((term: Term) => Term) => {
    declare(kind, name, options);
    return (term) => leaf((positionOf) => ({ op: 'apply', name, to: positionOf(term) }));
  };
  const z = leaf(() => ({ op: 'input' }));
  const states = Array.from({ length: n - 1 }, (_, i) => leaf(() => ({ op: 'state', degree: i + 1 })));
  const constant = (value: number): Term => new Expression(() => ({ op: 'constant', value }));
  const result = describe({
    n,
    z,
    h: leaf(() => ({ op: 'projection' })),
    x: states.at(-1) ?? z,
    states,
    get omega() {
      return settings.omega ?? 1;
    },
    get normalization() {
      return settings.normalization ?? 'batch';
    },
    constant,
    vector: (name, options) => {
      declare('vector', name, options);
      return leaf(() => ({ op: 'vector', name }));
    },
    matrix: (name, options) => applied('matrix', name, options),
    batchNorm: (name) => applied('batch-norm', name),
  });

  const positions = new Map<Term, number>();
  const positionOf = (operand: Term | number): number => {
    const term = typeof operand === 'number' ? constant(operand) : operand;
    ensure(term instanceof Expression, () =>
      typeof term === 'function'
        ? "expected a term, got a function: apply it, as in matrix('S')(x)"
        : `expected a term or a number, got ${term}`,
    );
    if (!positions.has(term)) positions.set(term, operations.push(term.write(positionOf)) - 1);
    return positions.get(term) as number;
  };
  positionOf(result);
  open = false;
  const isUsed = ({ name }: TracedWeight): boolean =>
    operations.some((each) => 'name' in each && each.name === name);
  return { weights: declared.filter(isUsed), operations };
}

function stepsOf(recursion: Recursion, degree: number, settings: Settings): TracedStep[] {
  const { name, first = ({ h }): Term => h, next } = recursion;
  ensure(
    typeof first === 'function' && typeof next === 'function',
    `The recursion ${name} needs a function next, and may have a function first`,
  );
  return Array.from({ length: degree }, (_, i) => {
    try {
      return traceStep((i === 0 ? first : next).bind(recursion), i + 1, settings);
    } catch (cause) {
      throw new PolynetError(`The recursion ${name}, at degree ${i + 1}: ${messageOf(cause)}`, { cause });
    }
  });
}

/** The first `degree` steps of any recursion, as data that has been checked. */
export function traceRecursion(
  variant: AnyRecursion,
  degree: number,
  settings: Settings = {},
): TracedRecursion {
  const recursion = typeof variant === 'string' ? recursionNamed(variant) : variant;
  checkHeading(recursion);
  const { name, initialScale } = recursion;
  const all = 'steps' in recursion ? recursion.steps : stepsOf(recursion, degree, settings);
  ensure(
    Array.isArray(all) && all.length >= degree,
    `The recursion ${name} was stored with ${all?.length ?? 0} steps, too few for degree ${degree}`,
  );
  const steps = all.slice(0, degree);
  for (const [i, step] of steps.entries()) checkStep(name, step, i + 1);
  return { name, ...(initialScale !== undefined && { initialScale }), steps: structuredClone(steps) };
}

/** What a recursion asks of its layer's settings. */
export interface RecursionNeeds {
  readonly name: string;
  /** The settings that its description reads. */
  readonly settings: (keyof Settings)[];
  /** Whether the width must equal the number of inputs. */
  readonly needsInputWidth: boolean;
}

/** What a recursion needs up to `degree`, which is 4 by default. It throws if the description is faulty. */
export function describeRecursion(variant: Variant | Recursion, degree = 4): RecursionNeeds {
  const read = new Set<keyof Settings>();
  const watched = new Proxy({}, { get: (_, key: keyof Settings) => void read.add(key) });
  const { name, steps } = traceRecursion(variant, degree, watched);
  const needsInputWidth = steps.some((step, i) => checkStep(name, step, i + 1).needsInputWidth);
  return { name, settings: [...read], needsInputWidth };
}
