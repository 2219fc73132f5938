import fc from 'fast-check';

const { term } = fc.letrec((tie) => ({
  term: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(['h'], ['x'], ['earlier'], ['z']),
    fc.tuple(fc.constantFrom('plus', 'minus', 'times', 'times'), tie('term'), tie('operand')),
    fc.tuple(fc.constantFrom('matrix', 'batchNorm', 'square'), tie('term')),
  ),
  operand: fc.oneof(tie('term'), tie('term'), fc.constantFrom([2], [-0.5], ['vector'], ['scalar'])),
}));

function build(tree, step) {
  let names = 0;
  const name = () => 'w'.repeat(++names);
  const walk = ([kind, ...operands]) => {
    const [a, b] = operands.map(walk);
    if (typeof kind === 'number') return kind;
    if (kind === 'earlier') return step.states.at(-2) ?? step.h;
    if (kind === 'vector') return step.vector(name());
    if (kind === 'scalar') return step.vector(name(), { length: 1 });
    if (kind === 'square') return a.times(a);
    if (kind === 'matrix' || kind === 'batchNorm') return step[kind](name())(a);
    return a ? a[kind](b) : step[kind];
  };
  return walk(tree);
}

/** Random recursions with every kind of term. They need a width equal to their inputs. */
export const recursions = fc.tuple(term, term).map(([first, next]) => ({
  name: JSON.stringify([first, next]),
  first: (step) => build(first, step).plus(step.h),
  next: (step) => build(next, step).plus(step.h.times(step.x)),
}));
