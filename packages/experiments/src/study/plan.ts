import { dirname } from 'node:path';
import { toFloats } from '@polynet/core/arrays';
import { PolynetError } from '@polynet/core/errors';
import { head, inMemory, isPicture, type LoadOptions } from '@polynet/datasets';
import { addNoise } from '@polynet/perturbations';
import { type Entry, FORMAT, type Job, type Manifest, type RunPlan, type Section } from '@polynet/store';
import type { Registry } from '../components/registry.ts';
import { loadPlugins } from '../plugins/load.ts';
import type { RunDataset } from '../run/dataset.ts';
import { domainNotes } from '../run/domain.ts';
import { DataSets, type Placed, placeRun } from '../run/place.ts';
import { type Draft, draftRun } from '../run/plan.ts';
import { epsilonNotes, trainingNotes } from '../settings/attacks.ts';
import { overridesSchemaOf } from '../settings/study.ts';
import { type LooseSettings, parseWith, SettingError } from '../settings/values.ts';
import { planAttacks } from './attacks.ts';
import { expandStudy, type Part, type Point } from './expand.ts';
import { pictureOf } from './picture.ts';
import { selectionOf } from './select.ts';
import { pluginsNamedBy, readStudy } from './source.ts';
import { type Checked, ensureAllUsed } from './unused.ts';

/** A point with its run. */
interface Planned extends Checked, Draft {
  readonly placed: Placed;
}

async function planPoint(
  point: Point,
  place: (settings: LooseSettings) => Promise<Placed>,
  registry: Registry,
): Promise<Planned> {
  const draft = async (given: LooseSettings): Promise<Draft & { placed: Placed }> => {
    const placed = await place(given);
    return { placed, ...(await draftRun(placed.settings, placed.summary, registry, placed.source)) };
  };
  const found = await draft(point.settings).catch((error: unknown) => {
    throw point.locate(error);
  });
  const unusedAsWritten: Checked['unusedAsWritten'] = () =>
    draft(point.written).then(
      ({ unused }) => unused,
      () => undefined,
    );
  return { ...found, point, unusedAsWritten };
}

function entryOf({ point: { settings, label, group, published }, plan }: Planned, axes: Part['axes']): Entry {
  const values = axes.map((axis) => {
    const value =
      axis === 'rank' && settings.rank !== 'full' ? (plan.settings.rank ?? settings.rank) : settings[axis];
    return [axis, Array.isArray(value) ? value.join(',') : value];
  });
  // Published figures are for the standard data set.
  return {
    id: plan.id,
    label,
    group,
    values: Object.fromEntries(values),
    published: plan.data.nonstandard ? undefined : published,
  };
}

async function noiseStripOf(plans: readonly RunPlan[], { test }: RunDataset): Promise<Section['noiseStrip']> {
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

/** The settings of {@link planStudy}. */
export interface PlanOptions {
  /** Settings that replace the study's own. A list makes an axis of the grid. */
  readonly set?: Readonly<Record<string, unknown>>;
  /** Where to look for data sets. */
  readonly data?: LoadOptions;
  /** The paths of plug-ins to load, beside those that the study names. */
  readonly plugins?: readonly string[];
}

/**
 * Reads, checks and expands a study, given as a YAML or JSON file or by the name of a shipped one. Nothing is trained,
 * but the plug-ins that it names are loaded.
 */
export async function planStudy(name: string, options: PlanOptions = {}): Promise<Manifest> {
  const registry = await loadPlugins([...(options.plugins ?? []), ...(await pluginsNamedBy(name))]);
  const source = await readStudy(name, registry);
  const parts = await expandStudy(
    source,
    parseWith(overridesSchemaOf(registry), options.set ?? {}),
    registry,
  );
  const engines = new Set(
    parts.flatMap(({ points }) => points.flatMap(({ settings }) => (settings.engine as string) ?? [])),
  );
  if (engines.size > 1)
    throw new PolynetError(`A study runs on one engine, but this one names ${[...engines].join(' and ')}`);

  const sets = new DataSets(options.data);
  const jobs = new Map<string, Job>();
  const passes: Record<string, number> = {};
  const sections: Section[] = [];
  const checked: Checked[] = [];
  const notes: string[] = [];
  for (const { source: part, axes, changed, narrowed, points } of parts) {
    // A path starts from where it was written: the command's folder, or that of a study file.
    const foldersOf = (key: string): string[] =>
      options.set?.[key] ? ['.'] : [part, source].map(({ path }) => dirname(path));
    const planned: Planned[] = [];
    for (const point of points)
      planned.push(await planPoint(point, (given) => placeRun(given, foldersOf, sets), registry));
    const plans = planned.map(({ plan }) => plan);
    const attacks = await planAttacks(part, plans, registry);
    Object.assign(passes, attacks.passes);
    for (const { plan, point, placed } of planned) {
      const { settings, data, multiplyAdds } = plan;
      if (attacks.entries.length > 0 && settings.testSnr && settings.clipNoise === false)
        throw point.locate(
          new SettingError(['clipNoise'], 'must be on in a study with attacks, which need pixels on [0, 1].'),
        );
      if (attacks.entries.length > 0 && settings.dropoutInEvaluation && data.preparation?.targets)
        throw point.locate(
          new SettingError(
            ['dropoutInEvaluation'],
            'must be off in a study with attacks on regression, which need one prediction to move.',
          ),
        );
      const earlier = jobs.get(plan.id);
      const all = { ...earlier?.attacks, ...attacks.plans };
      // Each target is attacked upwards and downwards.
      const goals = 2 * (data.preparation?.targets?.length ?? 0) || 1;
      const attackOperations = Object.entries(all).reduce(
        (sum, [key, { testLimit = settings.testLimit ?? Infinity }]) =>
          sum + 2 * multiplyAdds * goals * passes[key] * Math.min(testLimit, data.test),
        0,
      );
      const dataDir = placed.source && placed.dataDir;
      jobs.set(plan.id, {
        ...plan,
        attacks: all,
        attackOperations,
        dataDir,
        spectra: Boolean(earlier?.spectra || part.study.spectra),
      });
      notes.push(
        ...trainingNotes(plan),
        ...(attacks.entries.length > 0 ? domainNotes(data) : []),
        ...attacks.entries.flatMap(({ threats }) => epsilonNotes(threats, data)),
      );
    }
    checked.push(...planned);
    sections.push({
      ...{ name: part.study.name, description: part.study.description, axes, changed, narrowed },
      attacks: attacks.entries,
      entries: planned.map((each) => entryOf(each, axes)),
      select: selectionOf(part, plans),
      noiseStrip: await noiseStripOf(plans, planned[0].placed.dataset),
    });
  }
  await ensureAllUsed(checked);
  const claims = [source, ...parts.map((part) => part.source)].find(({ study }) => study.claims)?.study
    .claims;
  return {
    ...{ format: FORMAT, name: source.study.name, description: source.study.description, claims },
    engine: [...engines][0] ?? 'auto',
    plugins: registry.plugins.length > 0 ? registry.plugins : undefined,
    notes: [...new Set(notes)],
    sections,
    jobs: [...jobs.values()],
  };
}
