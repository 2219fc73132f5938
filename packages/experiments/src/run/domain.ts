// What a perturbation may do to the inputs of a run.
import { describeInputs, type InputForm, type ModelInput } from '@polynet/datasets';
import type { Domain, Fixed } from '@polynet/perturbations';

type Form = Pick<InputForm, 'preparation'>;

function inputsOf({ preparation }: Form): readonly ModelInput[] {
  return describeInputs({ preparation, shape: [preparation?.scaling?.low.length ?? 0] }) ?? [];
}

/**
 * Pixels lie on [0, 1], but features may pass the range that training saw. Categories, the marks of missing cells and
 * the values that fill those cells are not quantities, and stay as they are.
 */
export function domainOf(form: Form): Required<Domain> {
  const fixed = inputsOf(form).flatMap((each, input): Fixed => {
    if (each.kind !== 'number') return [input];
    return each.missingInput === undefined ? [] : [{ input, when: each.missingInput }];
  });
  return { bounds: form.preparation?.scaling ? [-Infinity, Infinity] : [0, 1], fixed };
}

/** A note on what attacks and certificates leave as it is, if there is any such thing. */
export function domainNotes(form: Form): string[] {
  const inputs = inputsOf(form);
  if (inputs.every(({ movable }) => movable)) return [];
  const numeric = new Set(inputs.flatMap(({ movable, column }) => (movable ? column : [])));
  if (numeric.size === 0) return ['Every feature is a category, so no perturbation changes anything.'];
  const categories = new Set(inputs.flatMap(({ column }) => (numeric.has(column) ? [] : column)));
  const held = [
    ...(categories.size > 0 ? [`the categories in ${[...categories].join(', ')}`] : []),
    ...(inputs.some((each) => each.kind === 'number' && each.missingInput !== undefined)
      ? ['empty cells']
      : []),
  ];
  return [`Perturbations leave ${held.join(', and ')} as they are.`];
}
