import { dirname } from 'node:path';
import { toFloats } from '@polynet/core/arrays';
import { ensure, messageOf, PolynetError } from '@polynet/core/errors';
import { type Dataset, head, inMemory, isPicture, type LoadOptions } from '@polynet/datasets';
import { addNoise, passesOf } from '@polynet/perturbations';
import { type DataSummary, dataKeyOf, locateDataset, openDataset, summarize } from '../run/dataset.ts';
import { planRun, type RunPlan } from '../run/plan.ts';
import { digest } from '../run/resolve.ts';
import { type AttackPlan, planAttack } from '../schema/attacks.ts';
import type { Settings } from '../schema/settings.ts';
import { overridesSchema } from '../schema/study.ts';
import { parseWith, SettingError } from '../schema/values.ts';
import { FORMAT } from '../store/files.ts';
import { expandStudy, type Part, type Point } from './expand.ts';
import {
  type Entry,
  type Job,
  type Manifest,
  pictureOf,
  type Section,
  type SectionAttack,
} from './manifest.ts';
import { readStudy, type StudySource } from './source.ts';

/** A study's attacks, joined into one plan for each curve. */
function planAttacks({ study, fault }: StudySource): {
  plans: Record<string, AttackPlan>;
  entries: SectionAttack[];
} {
  const curves = new Map<string, AttackPlan>();
  const placed = (study.attacks ?? []).map(({ label, ...settings }, index) => {
    try {
      const { threats, ...shared } = planAttack(settings);
      const curve = JSON.stringify([threats[0].attack, threats[0].norm, shared]);
      const earlier = curves.get(curve)?.threats ?? [];
      curves.set(curve, { ...shared, threats: [...earlier, ...threats] });
      return { curve, label, threats, offset: earlier.length, target: shared.target };
    } catch (error) {
      throw fault(['attacks', index, ...(error instanceof SettingError ? error.path : [])], messageOf(error));
    }
  });
  const keyOf = (curve: string): string => `attack-${digest(curves.get(curve))}`;
  return {
    plans: Object.fromEntries([...curves].map(([curve, plan]) => [keyOf(curve), plan])),
    entries: placed.map(({ curve, ...entry }) => ({ ...entry, key: keyOf(curve) })),
  };
}

/** A point's settings with their data set. */
interface Placed {
  readonly settings: Settings;
  readonly dataset: Dataset;
  readonly summary: DataSummary;
}

/** What `work` returns. Its error gets the line of the study that caused it. */
function located<Result>({ locate }: Point, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw locate(error);
  }
}

function planPoint({ settings, summary: data }: Placed, attacks: readonly SectionAttack[]): RunPlan {
  const plan = planRun(settings, data);
  for (const { target = 0 } of attacks)
    ensure(
      target < data.classes.length,
      `An attack's target is ${target}, but the last class is ${data.classes.length - 1}.`,
    );
  if (attacks.length > 0 && plan.settings.testSnr && plan.settings.clipNoise === false) {
    throw new SettingError(['clipNoise'], 'must be on in a study with attacks, which need pixels on [0, 1].');
  }
  return plan;
}

function entryOf({ settings, label, group, published }: Point, plan: RunPlan, axes: Part['axes']): Entry {
  const values = axes.map((axis) => {
    const value = axis === 'rank' && settings.rank !== 'full' ? plan.settings.rank : settings[axis];
    return [axis, Array.isArray(value) ? value.join(',') : value];
  });
  return { id: plan.id, label, group, values: Object.fromEntries(values), published };
}

async function noiseStripOf(plans: readonly RunPlan[], { test }: Dataset): Promise<Section['noiseStrip']> {
  const ratios = new Set(
    plans.flatMap(({ settings }) => [settings.trainSnr ?? [], settings.testSnr ?? []].flat()),
  );
  if (ratios.size === 0 || !isPicture(plans[0].data)) return undefined;
  const { inputs } = await inMemory(head(test, 1));
  const noisy = [...ratios]
    .sort((a, b) => b - a)
    .map((snr) => ({ snr, image: pictureOf(addNoise(inputs, { snr }), 0) }));
  return [{ image: pictureOf({ ...inputs, data: toFloats(inputs.data) }, 0) }, ...noisy];
}

/** Floating-point operations of a job, attacks included, if no example breaks. */
export function operationsOf({ operations, multiplyAdds, attacks, settings, data }: Job): number {
  return Object.values(attacks).reduce((sum, { threats, testLimit = settings.testLimit ?? Infinity }) => {
    const passes = threats.reduce((count, threat) => count + passesOf(threat), 0);
    return sum + 2 * multiplyAdds * passes * Math.min(testLimit, data.test);
  }, operations);
}

/** The settings of {@link planStudy}. */
export interface PlanOptions {
  /** Settings that replace the study's own. A list makes an axis of the grid. */
  readonly set?: Readonly<Record<string, unknown>>;
  /** Where to look for data sets. */
  readonly data?: LoadOptions;
}

/** Reads, checks and expands a study, given as a YAML or JSON file or by the name of a shipped one. Nothing runs. */
export async function planStudy(name: string, options: PlanOptions = {}): Promise<Manifest> {
  const source = await readStudy(name);
  const parts = await expandStudy(source, parseWith(overridesSchema, options.set ?? {}));
  const engines = new Set(
    parts.flatMap(({ points }) => points.flatMap(({ settings }) => settings.engine ?? [])),
  );
  if (engines.size > 1)
    throw new PolynetError(`A study runs on one engine, but this one names ${[...engines].join(' and ')}`);

  const loaded = new Map<string, { dataset: Dataset; summary: DataSummary }>();
  const load = async (point: Point, part: StudySource): Promise<Placed> => {
    // A path starts from where it was written: the command's folder, or that of a study file.
    const folders = options.set?.dataset ? ['.'] : [part, source].map(({ path }) => dirname(path));
    const settings = located(point, () => locateDataset(point.settings, folders));
    const key = dataKeyOf(settings);
    const dataset = loaded.get(key)?.dataset ?? (await openDataset(settings, options.data));
    const found = loaded.get(key) ?? { dataset, summary: summarize(dataset) };
    loaded.set(key, found);
    return { ...found, settings };
  };
  const jobs = new Map<string, Job>();
  const sections: Section[] = [];
  for (const { source: part, axes, changed, narrowed, points } of parts) {
    const attacks = planAttacks(part);
    const plans: RunPlan[] = [];
    for (const point of points) {
      const placed = await load(point, part);
      const plan = located(point, () => planPoint(placed, attacks.entries));
      const earlier = jobs.get(plan.id);
      jobs.set(plan.id, {
        ...plan,
        attacks: { ...earlier?.attacks, ...attacks.plans },
        spectra: Boolean(earlier?.spectra || part.study.spectra),
      });
      plans.push(plan);
    }
    sections.push({
      name: part.study.name,
      description: part.study.description,
      axes,
      changed,
      narrowed,
      attacks: attacks.entries,
      entries: points.map((point, i) => entryOf(point, plans[i], axes)),
      noiseStrip: await noiseStripOf(plans, (await load(points[0], part)).dataset),
    });
  }
  const claims = [source, ...parts.map((part) => part.source)].find(({ study }) => study.claims)?.study
    .claims;
  const { study } = source;
  return {
    format: FORMAT,
    name: study.name,
    description: study.description,
    claims,
    engine: [...engines][0] ?? 'auto',
    sections,
    jobs: [...jobs.values()],
  };
}
