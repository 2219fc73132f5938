import { type OnProgress, whyNotPolynomial } from '@polynet/core';
import type { AttackPlan, DataSummary, RunRobustness, ThreatSettings } from '@polynet/store';
import type { Registry } from '../components/registry.ts';
import { loadPlugins } from '../plugins/load.ts';
import { domainNotes } from '../run/domain.ts';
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
import { attackTestSet, certifyTestSet, type RunCertificate } from './reach.ts';

/** `attacked` with the best bounds of `proved`, without those of plain intervals. */
function withProof<Figures extends object>(attacked: Figures, proved: object = {}): Figures {
  const best = Object.entries(proved).filter(([key]) => key.startsWith('certified'));
  return { ...attacked, ...Object.fromEntries(best) };
}

/** Scores a run on its test set, noise included, under the threats of `plan`. */
export async function measureAttack(
  run: OpenRun,
  plan: AttackPlan,
  registry: Registry,
  onProgress?: OnProgress,
): Promise<RunRobustness> {
  const { target, seed, testLimit } = plan;
  const threats = await Promise.all(plan.threats.map((threat) => threatOf(threat, registry)));
  const found = await attackTestSet(run, threats, { target, seed, testLimit, onProgress });
  if (!plan.certify || whyNotPolynomial(run.model)) return found;
  const epsilons = threats.map(({ epsilon }) => epsilon);
  const proved = (await certifyTestSet(run, epsilons, { testLimit })).points;
  const points = found.points.map((point, i) => ({
    ...withProof(point, proved[i]),
    ...(point.byTarget && {
      byTarget: point.byTarget.map((own, at) => withProof(own, proved[i].byTarget?.[at])),
    }),
  }));
  return { ...found, points };
}

/** What goes with the figures of an attack or a certificate. */
interface Context {
  /** Under regression, the names of the targets, which `byTarget` follows. */
  readonly targets?: readonly string[];
  /** What may be a slip in the settings, what was held fixed, or what could not be done. */
  readonly notes: readonly string[];
}

function contextOf(data: DataSummary, threats: readonly Pick<ThreatSettings, 'epsilon' | 'norm'>[]): Context {
  const targets = data.preparation?.targets;
  return { ...(targets && { targets }), notes: [...epsilonNotes(threats, data), ...domainNotes(data)] };
}

/** What {@link attackRun} found. */
export interface RunAttack extends RunRobustness, Context {
  /** The name of the class that was aimed at. */
  readonly target?: string;
}

/** What {@link certifyRun} proved. */
export interface RunCertification extends RunCertificate, Context {}

/**
 * Attacks the finished run in `folder`, which is not changed. It gives a classifier's accuracy under attack, and how
 * far a regression model's predictions were moved.
 */
export async function attackRun(
  folder: string,
  settings: AttackSettings = {},
  options: MeasureOptions = {},
): Promise<RunAttack> {
  const registry = await loadPlugins(options.plugins);
  const given: AttackSettings = parseWith(attackSchemaOf(registry), settings);
  return withRun(folder, options, async (run) => {
    const { data } = run.record;
    const plan = await planAttack(given, data, registry);
    const reason = plan.certify && whyNotPolynomial(run.model);
    const context = contextOf(data, plan.threats);
    return {
      ...(await measureAttack(run, plan, registry, options.onProgress)),
      ...context,
      target: plan.target === undefined ? undefined : data.classes[plan.target],
      notes: [...context.notes, ...(reason ? [`This model cannot be certified: ${reason}.`] : [])],
    };
  });
}

/**
 * Proves test examples of the finished run in `folder` robust in L∞ or, under regression, how far at most their
 * predictions move. The run is not changed.
 */
export function certifyRun(
  folder: string,
  settings: CertifySettings = {},
  options: MeasureOptions = {},
): Promise<RunCertification> {
  const { epsilon = [DEFAULT_EPSILON.linf], testLimit } = parseWith(certifySchema, settings);
  return withRun(folder, options, async (run) => ({
    ...(await certifyTestSet(run, epsilon, { testLimit, onProgress: options.onProgress })),
    ...contextOf(
      run.record.data,
      epsilon.map((size) => ({ epsilon: size })),
    ),
  }));
}
