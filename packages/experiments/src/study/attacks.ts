// A study's attacks, joined into one plan for each curve.
import { messageOf } from '@polynet/core/errors';
import { passesOf } from '@polynet/perturbations';
import type { AttackPlan, RunPlan, SectionAttack } from '@polynet/store';
import type { Registry } from '../components/registry.ts';
import { digest, hashesOf } from '../run/identity.ts';
import { planAttack, threatOf } from '../settings/attacks.ts';
import { SettingError } from '../settings/values.ts';
import type { StudySource } from './source.ts';

/** The attacks of one study file. */
export interface StudyAttacks {
  /** By the name of the file that holds their result. */
  readonly plans: Record<string, AttackPlan>;
  readonly entries: SectionAttack[];
  /** For each plan, the forward passes on an example that does not break. */
  readonly passes: Record<string, number>;
}

/** The attacks of a study file, on the data of `runs`. */
export async function planAttacks(
  { study, fault }: StudySource,
  runs: readonly RunPlan[],
  registry: Registry,
): Promise<StudyAttacks> {
  const sets = [...new Set(runs.map(({ data }) => data))];
  const curves = new Map<string, AttackPlan>();
  const placed: (Omit<SectionAttack, 'key'> & { curve: string })[] = [];
  for (const [index, { label, ...settings }] of (study.attacks ?? []).entries()) {
    try {
      const [{ threats, ...shared }, ...others] = await Promise.all(
        sets.map((data) => planAttack(settings, data, registry)),
      );
      if (others.some(({ target }) => target !== shared.target))
        throw new SettingError(
          ['target'],
          'is not at the same position in each data set. Give each a study file of its own.',
        );
      const curve = JSON.stringify([threats[0].attack, threats[0].norm, shared]);
      const earlier = curves.get(curve)?.threats ?? [];
      curves.set(curve, { ...shared, threats: [...earlier, ...threats] });
      placed.push({ curve, label, threats, offset: earlier.length, target: shared.target });
    } catch (error) {
      throw fault(['attacks', index, ...(error instanceof SettingError ? error.path : [])], messageOf(error));
    }
  }
  const keyOf = (curve: string): string => {
    const plan = curves.get(curve);
    return `attack-${digest({ ...plan, plugins: hashesOf(plan?.plugins) })}`;
  };
  const passes: Record<string, number> = {};
  for (const [curve, { threats }] of curves) {
    const made = await Promise.all(threats.map((threat) => threatOf(threat, registry)));
    passes[keyOf(curve)] = made.reduce((sum, threat) => sum + passesOf(threat), 0);
  }
  return {
    plans: Object.fromEntries([...curves].map(([curve, plan]) => [keyOf(curve), plan])),
    entries: placed.map(({ curve, ...entry }) => ({ ...entry, key: keyOf(curve) })),
    passes,
  };
}
