import { whyNotPolynomial } from '@polynet/core';
import {
  type Certification,
  certify,
  measureRobustness,
  type Robustness,
  type RobustnessPoint,
  withDefaults,
} from '@polynet/perturbations';
import {
  type AttackPlan,
  type AttackSettings,
  attackSchema,
  type CertifySettings,
  certifySchema,
  DEFAULT_EPSILON,
  planAttack,
} from '../schema/attacks.ts';
import { parseWith } from '../schema/values.ts';
import { testSet } from './data.ts';
import { boundsOf } from './dataset.ts';
import { type MeasureOptions, type OpenRun, withRun } from './load.ts';

/** How a run holds up. Under `certify`, each point of a model that can be certified has its proved share too. */
export interface RunRobustness extends Robustness {
  readonly points: (RobustnessPoint & { readonly certifiedAccuracy?: number })[];
}

/** Scores a run on its test set, noise included, under the threats of `plan`. */
export async function measureAttack(
  run: OpenRun,
  plan: AttackPlan,
  onProgress?: MeasureOptions['onProgress'],
): Promise<RunRobustness> {
  const { model, record, dataset, engine } = run;
  const { threats, target, seed } = plan;
  const data = testSet(record.settings, dataset, plan.testLimit);
  const bounds = boundsOf(dataset);
  const found = await measureRobustness(model, data, threats.map(withDefaults), {
    engine,
    bounds,
    target,
    seed,
    onProgress: ({ share }) => onProgress?.(share),
  });
  if (!plan.certify || whyNotPolynomial(model)) return found;
  const proved = await certify(
    model,
    data,
    threats.map(({ epsilon }) => epsilon),
    { engine, bounds },
  );
  return {
    ...found,
    points: found.points.map((point, i) => ({
      ...point,
      certifiedAccuracy: proved.points[i].certifiedAccuracy,
    })),
  };
}

/** Attacks the finished run in `folder`, which is not changed. */
export function attackRun(
  folder: string,
  settings: AttackSettings = {},
  options: MeasureOptions = {},
): Promise<RunRobustness> {
  const plan = planAttack(parseWith(attackSchema, settings));
  return withRun(folder, options, (run) => measureAttack(run, plan, options.onProgress));
}

/** Proves test examples of the finished run in `folder` robust in L∞. The run is not changed. */
export function certifyRun(
  folder: string,
  settings: CertifySettings = {},
  options: MeasureOptions = {},
): Promise<Certification> {
  const { epsilon = [DEFAULT_EPSILON], testLimit } = parseWith(certifySchema, settings);
  return withRun(folder, options, ({ model, record, dataset, engine }) =>
    certify(model, testSet(record.settings, dataset, testLimit), epsilon, {
      engine,
      bounds: boundsOf(dataset),
      onProgress: ({ share }) => options.onProgress?.(share),
    }),
  );
}
