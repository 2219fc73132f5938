import type { Published, SelectionMetric } from '@polynet/store';
import { z } from 'zod';
import { BUILT_IN, type Registry } from '../components/registry.ts';
import { type AttackSettings, attackSchemaOf } from './attacks.ts';
import { settingsSchemaOf } from './schema.ts';
import { expecting, keyed, type LooseSettings, listOf, real, text, toggle } from './values.ts';

/** Values for some settings, a list for each. */
export type Grid = Readonly<Record<string, readonly unknown[]>>;

/** Settings that go together in a study. */
export interface Case extends LooseSettings {
  readonly label?: string;
  readonly group?: string;
  readonly published?: Published;
}

/** A study as a user gives it. */
export interface StudyFile {
  readonly name?: string;
  readonly description?: string;
  readonly plugins?: readonly string[];
  readonly base?: LooseSettings;
  readonly grid?: Grid;
  readonly cases?: readonly Case[];
  readonly attacks?: readonly (AttackSettings & { readonly label?: string })[];
  readonly spectra?: boolean;
  readonly select?: boolean | SelectionMetric;
  readonly claims?: 'thesis';
  readonly include?: readonly { readonly study: string; readonly set?: Grid }[];
  readonly set?: Grid;
}

const percent = real({ from: 0, to: 100 });
const entries = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item, expecting('a list'));
const plugins = listOf(text).describe('Plug-ins to load, as paths from this file. They run as code.');
const included = text.describe('The name of a shipped study, or a path from this file.');

/** The keys of a study that name other files. They are read first, since plug-ins decide what the rest may say. */
export const linksSchema = z.object(
  {
    plugins: plugins.optional(),
    include: entries(z.object({ study: included }, expecting('a set of keys with values'))).optional(),
  },
  expecting('a set of keys with values'),
);

function gridOf(shape: Record<string, z.ZodOptional<z.ZodType>>): z.ZodType<Grid> {
  const lists = Object.entries(shape).map(([key, value]) => [key, listOf(value.unwrap()).optional()]);
  return keyed(Object.fromEntries(lists)) as z.ZodType<Grid>;
}

/** Settings that replace those of a study. A list makes an axis of its grid. */
export function overridesSchemaOf(registry: Registry): z.ZodType<Grid> {
  return gridOf(settingsSchemaOf(registry).shape);
}

/** A study file that may use the components of `registry`. */
export function studySchemaOf(registry: Registry): z.ZodType<StudyFile> {
  const settings = settingsSchemaOf(registry);
  // The engine is the same for all runs of a study.
  const { engine: _, ...varied } = settings.shape;
  const overrides = gridOf(settings.shape);
  const published = keyed({
    clean: percent.optional(),
    ...Object.fromEntries(registry.all('attack').map(({ name }) => [name, listOf(percent).optional()])),
  });
  const study = keyed({
    $schema: z.string(),
    name: text.describe("The study's name. The default is the file's."),
    description: text.describe('Shown in the report.'),
    plugins,
    base: settings.describe('Settings that all runs share.'),
    grid: gridOf(varied).describe('Lists of values. Every combination is run.'),
    cases: entries(
      keyed({
        ...varied,
        label: text.optional().describe('Names the case in the report.'),
        group: text.optional().describe('Cases of one group share a chart.'),
        published: published.optional().describe('Published accuracy in percent, to show beside ours.'),
      }),
    ).describe('Settings that go together. Each case is run at every point of the grid.'),
    attacks: entries(
      keyed({
        ...attackSchemaOf(registry).shape,
        label: text.optional().describe('Entries with one label share a table.'),
      }),
    ).describe('Attacks on every finished run.'),
    spectra: toggle.describe("Measure the singular values of every run's matrices."),
    select: z
      .literal(
        [true, false, 'accuracy', 'logLoss', 'rmse', 'r2'],
        expecting('true, false, accuracy, logLoss, rmse or r2'),
      )
      .describe('Name the best setting by a validation score, and show the test scores of that one alone.'),
    claims: z.literal('thesis', expecting('thesis')).describe("Judge the thesis's six claims in the report."),
    include: entries(
      keyed({ study: included, set: overrides.optional().describe('Settings that replace its own.') }),
    ).describe('Other studies, each a section of the report.'),
    set: overrides.describe('Settings that replace those of all included studies.'),
  });
  return study.partial() as z.ZodType<StudyFile>;
}

/** The JSON Schema of a study file, for editors. */
export function studyJsonSchema(): object {
  const fraction = { type: 'string', pattern: String.raw`^\s*[\d.]+\s*/\s*[\d.]+\s*$` };
  const schema = z.toJSONSchema(studySchemaOf(BUILT_IN), { target: 'draft-7', reused: 'ref' });
  // Numbers may be written as fractions, and a list of one value as that value.
  const widened = JSON.parse(JSON.stringify(schema), (_, value) => {
    const alternative = value?.type === 'number' ? fraction : value?.minItems === 1 && value.items;
    if (!alternative) return value;
    const { description, ...own } = value;
    return { description, anyOf: [own, alternative] };
  });
  return JSON.parse(JSON.stringify({ title: 'PolyNet study', ...widened }));
}
