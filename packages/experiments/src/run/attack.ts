import { measureRobustness, type Robustness, schemeOf } from '@polynet/perturbations';
import { type AttackPlan, type AttackSettings, attackSchema, planAttack } from '../schema/attacks.ts';
import { parseWith } from '../schema/values.ts';
import { testSet } from './data.ts';
import { type MeasureOptions, type OpenRun, withRun } from './load.ts';

/** Scores a run on its test set, noise included, under the threats of `plan`. */
export function measureAttack(
  run: OpenRun,
  plan: AttackPlan,
  onProgress?: MeasureOptions['onProgress'],
): Promise<Robustness> {
  const { model, record, dataset, engine } = run;
  const { target, seed, testLimit } = plan;
  const threats = plan.threats.map((threat) => ({ ...threat, ...schemeOf(threat) }));
  return measureRobustness(model, testSet(record.settings, dataset, testLimit), threats, {
    engine,
    target,
    seed,
    onProgress,
  });
}

/** Attacks the finished run in `folder`, which is not changed. */
export function attackRun(
  folder: string,
  settings: AttackSettings = {},
  options: MeasureOptions = {},
): Promise<Robustness> {
  const plan = planAttack(parseWith(attackSchema, settings));
  return withRun(folder, options, (run) => measureAttack(run, plan, options.onProgress));
}
