import type { Threat } from '@polynet/perturbations';
import { NORMS, type Norm } from '@polynet/perturbations/names';
import type { AttackPlan, DataSummary, RunPlan, ThreatSettings } from '@polynet/store';
import type { ATTACKS } from '../components/attacks.ts';
import { rulesOf, valuesOf } from '../components/options.ts';
import { BUILT_IN, pluginsOf, type Registry } from '../components/registry.ts';
import { namesOf } from './choose.ts';
import { chooser, type FlatSchema, flatSchema, type Given, type OptionsIn } from './schema.ts';
import {
  choice,
  either,
  keyed,
  listOf,
  real,
  SettingError,
  suggestion,
  text,
  toggle,
  whole,
} from './values.ts';

/** The ε of an attack or a certificate that names none: the usual ones for each norm (Croce et al., 2021). */
export const DEFAULT_EPSILON: Readonly<Record<Norm, number>> = { linf: 8 / 255, l2: 0.5 };

/** The settings that every attack has. */
export const THREAT_OPTIONS = {
  epsilon: listOf(real({ from: 0 }))
    .optional()
    .describe(
      "the largest perturbation, with pixels on [0, 1] or as a fraction of each feature's range, or a list of them (default: 8/255, and 0.5 in L2)",
    ),
  norm: choice(NORMS).default('linf').describe('the norm that epsilon bounds'),
  restarts: whole(1, 1000).default(1).describe('runs of the attack, each on the survivors of the last'),
  samples: whole(1, 100)
    .optional()
    .describe('passes to average each gradient over (default: 10 for a random model, else 1)'),
  certify: toggle.default(false).describe('also prove a lower bound at each epsilon, where the model allows'),
  target: either("a class's name", [whole(0), text])
    .optional()
    .describe('aim at the class of this name'),
  seed: whole(0).default(0).describe('fixes the random starts'),
  testLimit: whole(1)
    .optional()
    .describe("attack only the first so many test examples (default: the run's own limit)"),
};

/** An attack at one or more strengths, as a user gives it. A plug-in's attack may add keys. */
export interface AttackSettings
  extends Given<
    Omit<typeof THREAT_OPTIONS, 'target'> & Omit<OptionsIn<typeof ATTACKS>, 'steps' | 'stepSize'>
  > {
  /** The attack's name. The default is `pgd`. */
  readonly attack?: string;
  /** The number of iterations, or one for each ε. The default is 40 for PGD. */
  readonly steps?: number | readonly number[];
  /** The length of a step, or one for each ε. The default is ε/30 for PGD. */
  readonly stepSize?: number | readonly number[];
  /** The name of the class to aim at. Where the classes are words, it may also be a position from 0. */
  readonly target?: string | number;
  readonly [key: string]: unknown;
}

/** Every setting of an attack, which are the flags of `polynet attack` and the keys of a study's `attacks`. */
export function attackSchemaOf(registry: Registry = BUILT_IN): FlatSchema {
  const attacks = registry.all('attack');
  return flatSchema([
    { attack: chooser(attacks, 'the attack (default: pgd)') },
    THREAT_OPTIONS,
    ...attacks.map(({ options }) => options),
  ]);
}

/** Every setting of `polynet certify`. */
export const certifySchema = keyed({ epsilon: THREAT_OPTIONS.epsilon, testLimit: THREAT_OPTIONS.testLimit });

/** What to certify, as a user gives it. */
export type CertifySettings = Given<typeof certifySchema.shape>;

/** The position among `classes` of the one that a user calls `name`. */
function classNamed(name: string, classes: readonly string[]): number {
  const isNumber = (each: string): boolean => each.trim() !== '' && Number.isFinite(Number(each));
  const alike = (each: string): boolean =>
    isNumber(each) ? Number(each) === Number(name) : each.toLowerCase() === name.toLowerCase();
  const matches = classes.includes(name) ? [name] : classes.filter(alike);
  if (matches.length === 1) return classes.indexOf(matches[0]);
  if (!classes.some(isNumber) && /^\d+$/.test(name) && Number(name) < classes.length) return Number(name);
  const some = `${classes.slice(0, 12).join(', ')}${classes.length > 12 ? ' …' : ''}`;
  throw new SettingError(
    ['target'],
    `must be one of the classes ${some}, got ${name}.${suggestion(name, classes)}`,
  );
}

/** The attack that `threat` names, made with its options. */
export async function threatOf(threat: ThreatSettings, registry: Registry): Promise<Threat> {
  const { name, options, create } = registry.find('attack', threat.attack);
  const values = valuesOf(options, threat);
  const made = await create(values, undefined);
  const { epsilon, norm, restarts, samples } = threat as ThreatSettings &
    Pick<Threat, 'restarts' | 'samples'>;
  return {
    attack: { settings: () => values, ...made, name } as Threat['attack'],
    epsilon,
    norm,
    restarts,
    samples,
  };
}

/** One threat for each ε of `settings`, which its schema has read, on this data. */
export async function planAttack(
  settings: AttackSettings,
  { classes, preparation }: Pick<DataSummary, 'classes' | 'preparation'>,
  registry: Registry = BUILT_IN,
): Promise<AttackPlan> {
  const { attack = 'pgd', norm = 'linf', restarts, samples, target, seed, testLimit, certify } = settings;
  const epsilon = [settings.epsilon ?? DEFAULT_EPSILON[norm]].flat();
  const component = registry.find('attack', attack);
  const options = component.options ?? {};
  for (const [key, value] of Object.entries(settings)) {
    if (value === undefined || key === 'attack' || key in THREAT_OPTIONS || key in options) continue;
    const takers = registry.all('attack').filter((each) => key in (each.options ?? {}));
    throw new SettingError([key], `does not apply to ${attack}. It is a setting of ${namesOf(takers)}.`);
  }
  const valueAt = (key: string, i: number): unknown => {
    const values = settings[key];
    if (!Array.isArray(values)) return values;
    // A plug-in's option that shares a built-in one's name, such as steps, is given for each ε too.
    if (!rulesOf(options[key]).perEpsilon && options[key].safeParse(values).success) return values;
    if (values.length === 1 || values.length === epsilon.length) return values[i] ?? values[0];
    throw new SettingError(
      [key],
      `must have one value, or one for each of the ${epsilon.length} of epsilon, got ${values.length}.`,
    );
  };
  // The order of these keys is part of the name under which a study stores the result.
  const threats = epsilon.map((size, i) => ({
    ...{ attack, norm, epsilon: size },
    ...Object.fromEntries(Object.keys(options).map((key) => [key, valueAt(key, i)])),
    ...{ restarts, samples },
  }));
  const {
    norms = ['linf'],
    targeted,
    regression,
  } = await component.create(valuesOf(options, threats[0]), undefined);
  if (preparation?.targets) {
    if (target !== undefined)
      throw new SettingError(
        ['target'],
        'names a class, and regression has none. Each prediction is moved up and down.',
      );
    if (samples !== undefined)
      throw new SettingError(
        ['samples'],
        'is for a classifier whose output is random, and does not apply to regression.',
      );
    if (!regression)
      throw new SettingError(
        ['attack'],
        `${attack} needs classes, so it does not apply to regression.${component.plugin ? ' If it only follows the loss, give it regression: true.' : ''}`,
      );
  }
  if (!norms.includes(norm))
    throw new SettingError(
      ['norm'],
      `${norm} does not apply to ${attack}, which works in ${norms.join(' and ')}.`,
    );
  if (target !== undefined && !targeted)
    throw new SettingError(['target'], `does not apply to ${attack}, which takes no target.`);
  if (certify && norm !== 'linf') throw new SettingError(['certify'], 'works in L∞ only.');
  const position = target === undefined ? undefined : classNamed(String(target), classes);
  return { target: position, seed, testLimit, certify, plugins: pluginsOf([component]), threats };
}

/** Notes on those of `threats` whose ε, in L∞, looks like a pixel level from 1 to 255. */
export function epsilonNotes(
  threats: readonly Pick<ThreatSettings, 'epsilon' | 'norm'>[],
  { preparation }: DataSummary,
): string[] {
  const sizes = preparation?.scaling
    ? []
    : threats.flatMap(({ epsilon, norm }) => (norm === 'l2' ? [] : epsilon));
  return [...new Set(sizes)]
    .filter((size) => Number.isInteger(size) && size >= 1)
    .map((size) => `Pixels lie on [0, 1], so ε = ${size} allows any image at all. ${size}/255 may be meant.`);
}

/** The same notes on the ε that a run's defence trains for. */
export function trainingNotes({ settings, data }: RunPlan): string[] {
  return epsilonNotes([{ epsilon: Number(settings.trainEpsilon ?? 0) }], data);
}
