// Assembles the flat settings of a run, which are the flags of `polynet train` and the keys of a study.
import type { EngineName } from '@polynet/engine/names';
import { z } from 'zod';
import type { Component, Kind } from '../components/component.ts';
import type { DEFENCES } from '../components/defences.ts';
import type { LOSSES } from '../components/losses.ts';
import type { MODEL_OPTIONS } from '../components/models.ts';
import type { OPTIMIZERS } from '../components/optimizers.ts';
import { bare, descriptionOf, type Options, rulesOf } from '../components/options.ts';
import type { RECURSION_OPTIONS } from '../components/recursions.ts';
import { BUILT_IN, type Registry } from '../components/registry.ts';
import type { REGULARIZERS } from '../components/regularizers.ts';
import type { SCHEDULES } from '../components/schedules.ts';
import { CHOICES, COMMON_OPTIONS, engineSchema, SOURCE_OPTIONS } from './common.ts';
import { choice, keyed, listOf } from './values.ts';

/** The schema of flat settings, any of which may be left out. */
export type FlatSchema = z.ZodObject<Record<string, z.ZodOptional<z.ZodType>>, z.core.$strict>;

type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** The options of all of a list of components. */
export type OptionsIn<List extends readonly { options?: Options }[]> = Merged<
  NonNullable<List[number]['options']>
>;

/** Values for some of `Own`, as a user gives them: a list of one value may be that value. */
export type Given<Own> = {
  readonly [Key in keyof Own]?: Own[Key] extends z.ZodType ? OrOne<z.output<Own[Key]>> : never;
};
type OrOne<Value> = Value extends readonly (infer Item)[] ? readonly Item[] | Item : Value;

/** The settings of a run as a user gives them. The recipe supplies the rest, and a plug-in may add keys. */
export interface Settings
  extends Given<typeof COMMON_OPTIONS & typeof MODEL_OPTIONS & typeof RECURSION_OPTIONS>,
    Given<
      OptionsIn<
        [
          ...typeof REGULARIZERS,
          (typeof LOSSES)[0],
          ...typeof OPTIMIZERS,
          ...typeof SCHEDULES,
          ...typeof DEFENCES,
        ]
      >
    >,
    Partial<Readonly<Record<keyof typeof CHOICES, string>>> {
  /** Where to compute. The default is `auto`. */
  readonly engine?: EngineName | 'auto';
  readonly [key: string]: unknown;
}

/**
 * One schema for the options of all `groups`. It fills in no default, and takes whatever any owner of a key would:
 * the components that a run chooses check their own values later.
 */
export function flatSchema(groups: readonly (Options | undefined)[]): FlatSchema {
  const owners = new Map<string, Set<z.ZodType>>();
  for (const [key, option] of groups.flatMap((group) => Object.entries(group ?? {})))
    owners.set(key, (owners.get(key) ?? new Set()).add(option));
  const fields = [...owners].map(([key, options]) => {
    const [first] = options;
    const kinds = [...new Set([...options].map(bare))];
    const value =
      kinds.length > 1
        ? z.union(kinds, { error: ({ errors }) => (errors as z.core.$ZodIssue[][])[0][0].message })
        : kinds[0];
    const listed = [...options].some((option) => rulesOf(option).perEpsilon) ? listOf(value) : value;
    return [key, listed.describe(descriptionOf(first)).optional()];
  });
  return keyed(Object.fromEntries(fields));
}

/** The option that chooses one of `components` by name, or one of `others`. */
export function chooser(
  components: readonly Component[],
  description: string,
  ...others: string[]
): z.ZodType {
  return choice([...others, ...components.map(({ name }) => name)])
    .optional()
    .describe(description);
}

/** Every setting of a run that the components of `registry` offer. */
export function settingsSchemaOf(registry: Registry = BUILT_IN): FlatSchema {
  const optionsOf = (...kinds: Kind[]): (Options | undefined)[] =>
    kinds.flatMap((kind) => registry.all(kind).map(({ options }) => options));
  const choiceOf = (kind: keyof typeof CHOICES, ...others: string[]): (Options | undefined)[] => [
    { [kind]: chooser(registry.all(kind), CHOICES[kind], ...others) },
    ...optionsOf(kind),
  ];
  // This is the order of the flags in the help, and of a study's axes.
  return flatSchema([
    SOURCE_OPTIONS,
    ...choiceOf('recipe'),
    { engine: engineSchema.optional() },
    ...choiceOf('model'),
    ...optionsOf('recursion', 'regularizer'),
    ...(['loss', 'optimizer', 'schedule'] as const).flatMap((kind) => choiceOf(kind)),
    ...choiceOf('defence', 'none'),
    COMMON_OPTIONS,
  ]);
}
