import { isDeepStrictEqual } from 'node:util';
import { ensure } from '@polynet/core/errors';
import type { RunSettings } from '@polynet/store';
import type { Component, DataSize, Planning } from '../components/component.ts';
import { defaultOf, type Options, rulesOf, valuesOf } from '../components/options.ts';
import type { Registry } from '../components/registry.ts';
import type { TaskDefinition } from '../components/tasks.ts';
import { chooseComponents, whyUnused } from './choose.ts';
import { CHOICES, COMMON_OPTIONS, SOURCE_OPTIONS } from './common.ts';
import { settingsSchemaOf } from './schema.ts';
import { definedIn, type LooseSettings, SettingError, suggestion } from './values.ts';

/** The settings of a run, decided. */
export interface Resolution {
  readonly settings: RunSettings;
  /** What the settings add to the run's identity. */
  readonly identity: LooseSettings;
  /** The values to try for those of `settings` that the recipe chooses on held-out rows, if it chooses at all. */
  readonly candidates?: Readonly<Record<string, readonly unknown[]>>;
  /** The components that the run uses. */
  readonly components: readonly Component[];
  /** For each given setting that has no effect on this run, an error that says why. */
  readonly unused: ReadonlyMap<string, SettingError>;
}

const DEFAULT_VALIDATION = 0.1;

async function supply(
  recipe: Component<'recipe'>,
  run: Planning,
  offered: readonly string[],
): Promise<LooseSettings> {
  const own = definedIn(await recipe.create(valuesOf(recipe.options, run.given), run));
  const stray = recipe.plugin && Object.keys(own).find((key) => !offered.includes(key));
  ensure(
    !stray,
    `The recipe ${recipe.name} sets ${stray}, which is not a setting that a recipe decides.${stray === 'model' ? ' Name its model beside create.' : suggestion(stray, offered)}`,
  );
  if (!recipe.extends) return own;
  return {
    ...(await supply(
      run.find('recipe', recipe.extends),
      { ...run, given: { ...own, ...run.given } },
      offered,
    )),
    ...own,
  };
}

function settleCommon(
  { patience, validation, trainLimit = 0, testLimit = 0 }: LooseSettings,
  { given, data }: Planning,
): LooseSettings {
  if (patience && given.validation === 0)
    throw new SettingError(['patience'], 'needs a validation fraction above 0.');
  return {
    validation: validation || (patience ? DEFAULT_VALIDATION : 0),
    ...(trainLimit >= data.train && { trainLimit: undefined }),
    ...(testLimit >= data.test && { testLimit: undefined }),
  };
}

/** `settings` in their canonical form, in which equal runs have equal settings. */
function canonical(
  settings: LooseSettings,
  isImplied: (key: string, value: unknown) => boolean,
): RunSettings {
  const kept = Object.entries(definedIn(settings)).filter(([key, value]) => !isImplied(key, value));
  return Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1))) as RunSettings;
}

/** The model that `given` names, and `given` with the settings that the model fixes. */
function fixModel(
  given: LooseSettings,
  registry: Registry,
): { model: Component<'model'>; stated: LooseSettings } {
  const model = registry.find('model', given.model);
  const stated = definedIn({ ...given, ...model.fixes?.(given) });
  return stated.model === given.model ? { model, stated } : fixModel(stated, registry);
}

/** Fills in the user's settings from their recipe and their components' defaults, for a data set of this size. */
export async function resolveSettings(
  settings: LooseSettings,
  data: DataSize,
  task: TaskDefinition,
  registry: Registry,
): Promise<Resolution> {
  const given: LooseSettings = definedIn({ ...settings, engine: undefined, task: undefined });
  const recipe = registry.find('recipe', given.recipe ?? (data.isTable ? 'table' : 'tuned'));
  const named = {
    dataset: defaultOf(COMMON_OPTIONS.dataset) as string,
    recipe: recipe.name,
    model: recipe.model ?? 'ccp',
    ...task.defaults,
    ...given,
  };
  const { model, stated } = fixModel(named, registry);
  const run: Planning = { given: stated, data, model, find: (kind, name) => registry.find(kind, name) };
  // The data and the model are settled before a recipe is asked.
  const decidable = Object.keys(recipe.plugin ? settingsSchemaOf(registry).shape : {}).filter(
    (key) => !(key in SOURCE_OPTIONS) && !['model', 'recipe', 'engine', 'task'].includes(key),
  );
  const all: LooseSettings = { ...(await supply(recipe, run, decidable)), ...stated };
  const undecided = ['loss', 'optimizer', 'schedule'].find((key) => all[key] === undefined);
  ensure(
    !undecided,
    `The recipe ${recipe.name} does not decide the ${undecided}. Let it extend another, such as tuned.`,
  );

  const components = chooseComponents(all, registry);
  const unsuited = components.find((each) => (each.task ?? task.name) !== task.name);
  if (unsuited)
    throw new SettingError(
      [unsuited.kind],
      `${unsuited.name} is for ${unsuited.task}, but this is a ${task.name}.`,
    );
  const offered: Options = Object.assign({}, COMMON_OPTIONS, ...components.map(({ options }) => options));
  const applying = Object.entries(offered).filter(([, option]) => {
    const { needs } = rulesOf(option);
    return !needs || needs.holds(all);
  });
  const choices = components.filter(({ kind }) => kind in CHOICES).map(({ kind, name }) => [kind, name]);
  const taken: LooseSettings = {
    ...Object.fromEntries(choices),
    ...valuesOf(Object.fromEntries(applying), all),
  };
  let resolved = { ...taken, ...settleCommon(taken, run) };
  for (const each of components)
    resolved = {
      ...resolved,
      ...each.settle?.(valuesOf(each.options, resolved), { ...run, settings: resolved }),
    };

  const known: Options = Object.assign(
    {},
    ...registry.components.filter(({ kind }) => kind !== 'attack').map(({ options }) => options),
    offered,
  );
  const isImplied = (key: string, value: unknown): boolean =>
    key === 'defence'
      ? value === 'none'
      : key in known &&
        Boolean(rulesOf(known[key]).implicit) &&
        isDeepStrictEqual(defaultOf(known[key]), value);
  const idle = components.flatMap(({ identityKeys = [] }) => identityKeys.map((key) => [key, all[key]]));
  const counted = { ...Object.fromEntries(idle), ...resolved };
  const unused = Object.keys(given).flatMap((key): [string, SettingError][] => {
    const overruled = key !== 'model' && !isDeepStrictEqual(given[key], stated[key]);
    if (!overruled && (key in taken || isImplied(key, given[key]))) return [];
    const fixer = given.from
      ? 'the run that it starts from'
      : key === 'degree' && stated.blocks
        ? 'blocks'
        : `the model ${given.model}`;
    const problem = overruled
      ? `cannot be chosen, since ${fixer} sets it.`
      : whyUnused(key, offered, components, registry);
    return [[key, new SettingError([key], problem)]];
  });
  const open = recipe.candidates && Object.entries(recipe.candidates(run));
  return {
    candidates: open && Object.fromEntries(open.filter(([key]) => key in taken && stated[key] === undefined)),
    settings: canonical(resolved, isImplied),
    identity: canonical(counted, isImplied),
    components,
    unused: new Map(unused),
  };
}
