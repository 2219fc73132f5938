// What a study that selects asks of its runs.
import type { RunPlan, SelectionMetric } from '@polynet/store';
import type { StudySource } from './source.ts';

/** The fraction of the training examples that the runs of such a study hold out, unless it sets `validation`. */
export const USUAL_VALIDATION = 0.2;

/** These decide which examples are held out or tested, and their noise. */
const SHARED_KEYS = ['validation', 'trainLimit', 'trainSnr', 'testLimit', 'testSnr'] as const;

/** The metric by which the study of `source` selects among `plans`, if it does. Runs that cannot be compared are refused. */
export function selectionOf(
  { study: { select }, fault }: StudySource,
  plans: readonly RunPlan[],
): SelectionMetric | undefined {
  if (!select) return undefined;
  const [{ data, settings }] = plans;
  const refuse = (reason: string): Error => fault(['select'], `select ${reason}`);
  if (plans.some((plan) => !plan.settings.validation))
    throw refuse('needs validation examples, so validation must be above 0 in every run.');
  const varied = plans.some((plan) => plan.data.hash !== data.hash)
    ? 'their data or its split'
    : SHARED_KEYS.find((key) => plans.some((plan) => plan.settings[key] !== settings[key]));
  if (varied)
    throw refuse(
      `scores every setting on the same examples, but the runs differ in ${varied}. Give each a study file of its own, and include those.`,
    );
  const targets = data.preparation?.targets;
  // Among several targets, the mean RMSE would follow the one with the largest units.
  const metrics: SelectionMetric[] = !targets
    ? ['accuracy', 'logLoss']
    : targets.length > 1
      ? ['r2']
      : ['rmse', 'r2'];
  if (select === true) return metrics[0];
  if (metrics.includes(select)) return select;
  throw refuse(`must be true or ${metrics.join(' or ')} for this task, got ${select}.`);
}
