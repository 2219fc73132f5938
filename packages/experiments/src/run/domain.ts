import type { InputForm } from '@polynet/datasets';
import type { Domain } from '@polynet/perturbations';

/** What perturbations may do to a data set's inputs. Pixels lie on [0, 1], but features may pass the range that training saw. */
export function domainOf({ preparation }: Pick<InputForm, 'preparation'>): Required<Domain> {
  return { bounds: preparation?.scaling ? [-Infinity, Infinity] : [0, 1], fixed: [] };
}
