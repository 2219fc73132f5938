import { ATTACKS } from '@polynet/perturbations/names';
import { z } from 'zod';
import { attackSchema } from './attacks.ts';
import { type Settings, settingsSchema } from './settings.ts';
import { expecting, keyed, listOf, real, text, toggle } from './values.ts';

const percent = real({ from: 0, to: 100 });
const entries = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item, expecting('a list'));

// The engine is the same for all runs of a study.
const varied = settingsSchema.omit({ engine: true }).shape;

/** Values for some settings, a list for each. */
export type Grid = { [Key in keyof Settings]?: NonNullable<Settings[Key]>[] };

function gridOf(shape: Record<string, z.ZodOptional<z.ZodType>>): z.ZodType<Grid> {
  const lists = Object.entries(shape).map(([key, value]) => [key, listOf(value.unwrap()).optional()]);
  return keyed(Object.fromEntries(lists)) as z.ZodType<Grid>;
}

/** Settings that replace those of a study. A list makes an axis of its grid. */
export const overridesSchema: z.ZodType<Grid> = gridOf(settingsSchema.shape);

const publishedSchema = keyed({
  clean: percent.optional(),
  ...(Object.fromEntries(ATTACKS.map((attack) => [attack, listOf(percent).optional()])) as Record<
    (typeof ATTACKS)[number],
    z.ZodOptional<z.ZodType<number[]>>
  >),
});

/** Published test accuracy in percent: clean, and under each attack for each ε of an entry of `attacks`. */
export type Published = z.output<typeof publishedSchema>;

/** A study file. */
export const studySchema = keyed({
  $schema: z.string(),
  name: text.describe("The study's name. The default is the file's."),
  description: text.describe('Shown in the report.'),
  base: settingsSchema.describe('Settings that all runs share.'),
  grid: gridOf(varied).describe('Lists of values. Every combination is run.'),
  cases: entries(
    keyed({
      ...varied,
      label: text.optional().describe('Names the case in the report.'),
      group: text.optional().describe('Cases of one group share a chart.'),
      published: publishedSchema.optional().describe('Published accuracy in percent, to show beside ours.'),
    }),
  ).describe('Settings that go together. Each case is run at every point of the grid.'),
  attacks: entries(
    keyed({
      ...attackSchema.shape,
      label: text.optional().describe('Entries with one label share a table.'),
    }),
  ).describe('Attacks on every finished run.'),
  spectra: toggle.describe("Measure the singular values of every run's matrices."),
  claims: z.literal('thesis', expecting('thesis')).describe("Judge the thesis's six claims in the report."),
  include: entries(
    keyed({
      study: text.describe('The name of a shipped study, or a path from this file.'),
      set: overridesSchema.optional().describe('Settings that replace its own.'),
    }),
  ).describe('Other studies, each a section of the report.'),
  set: overridesSchema.describe('Settings that replace those of all included studies.'),
}).partial();

/** A study as a user gives it. */
export type StudyFile = z.output<typeof studySchema>;

/** The JSON Schema of a study file, for editors. */
export function studyJsonSchema(): object {
  const fraction = { type: 'string', pattern: String.raw`^\s*[\d.]+\s*/\s*[\d.]+\s*$` };
  const schema = z.toJSONSchema(studySchema, { target: 'draft-7', reused: 'ref' });
  // Numbers may be written as fractions, and a list of one value as that value.
  const widened = JSON.parse(JSON.stringify(schema), (_, value) => {
    const alternative = value?.type === 'number' ? fraction : value?.minItems === 1 && value.items;
    if (!alternative) return value;
    const { description, ...own } = value;
    return { description, anyOf: [own, alternative] };
  });
  return JSON.parse(JSON.stringify({ title: 'PolyNet study', ...widened }));
}
