import { type OnProgress, whyNotPolynomial } from '@polynet/core';
import { type Certification, certify, measureRobustness } from '@polynet/perturbations';
import type { AttackPlan, RunRobustness } from '@polynet/store';
import type { Registry } from '../components/registry.ts';
import { loadPlugins } from '../plugins/load.ts';
import { testSet } from '../run/data.ts';
import { domainOf } from '../run/domain.ts';
import { type MeasureOptions, type OpenRun, withRun } from '../run/load.ts';
import {
  type AttackSettings,
  attackSchemaOf,
  type CertifySettings,
  certifySchema,
  DEFAULT_EPSILON,
  epsilonNotes,
  planAttack,
  threatOf,
} from '../settings/attacks.ts';
import { parseWith } from '../settings/values.ts';

/** Scores a run on its test set, noise included, under the threats of `plan`. */
export async function measureAttack(
  run: OpenRun,
  plan: AttackPlan,
  registry: Registry,
  onProgress?: OnProgress,
): Promise<RunRobustness> {
  const { model, record, dataset, engine } = run;
  const { target, seed } = plan;
  const data = testSet(record.settings, dataset, plan.testLimit);
  const domain = domainOf(dataset);
  const threats = await Promise.all(plan.threats.map((threat) => threatOf(threat, registry)));
  const found = await measureRobustness(model, data, threats, {
    engine,
    ...domain,
    target,
    seed,
    onProgress,
  });
  const epsilons = threats.map(({ epsilon }) => epsilon);
  const proved =
    plan.certify && !whyNotPolynomial(model)
      ? await certify(model, data, epsilons, { engine, ...domain })
      : undefined;
  const points = found.points.map((point, i) => ({
    ...point,
    ...(proved && { certifiedAccuracy: proved.points[i].certifiedAccuracy }),
  }));
  return { ...found, points };
}

/** What {@link attackRun} found. */
export interface RunAttack extends RunRobustness {
  /** The name of the class that was aimed at. */
  readonly target?: string;
  /** What may be a slip in the settings, or could not be done. */
  readonly notes: readonly string[];
}

/** Attacks the finished run in `folder`, which is not changed. */
export async function attackRun(
  folder: string,
  settings: AttackSettings = {},
  options: MeasureOptions = {},
): Promise<RunAttack> {
  const registry = await loadPlugins(options.plugins);
  const given: AttackSettings = parseWith(attackSchemaOf(registry), settings);
  return withRun(folder, options, async (run) => {
    const { data } = run.record;
    const plan = await planAttack(given, data.classes, registry);
    const reason = plan.certify && whyNotPolynomial(run.model);
    return {
      ...(await measureAttack(run, plan, registry, options.onProgress)),
      target: plan.target === undefined ? undefined : data.classes[plan.target],
      notes: [
        ...epsilonNotes(plan.threats, data),
        ...(reason ? [`This model cannot be certified: ${reason}.`] : []),
      ],
    };
  });
}

/** Proves test examples of the finished run in `folder` robust in L∞. The run is not changed. */
export function certifyRun(
  folder: string,
  settings: CertifySettings = {},
  options: MeasureOptions = {},
): Promise<Certification & Pick<RunAttack, 'notes'>> {
  const { epsilon = [DEFAULT_EPSILON.linf], testLimit } = parseWith(certifySchema, settings);
  return withRun(folder, options, async ({ model, record, dataset, engine }) => ({
    ...(await certify(model, testSet(record.settings, dataset, testLimit), epsilon, {
      engine,
      ...domainOf(dataset),
      onProgress: options.onProgress,
    })),
    notes: epsilonNotes(
      epsilon.map((size) => ({ epsilon: size })),
      record.data,
    ),
  }));
}
