import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ensure, messageOf, PolynetError } from '@polynet/core/errors';
import type { Published } from '@polynet/store';
import type { Registry } from '../components/registry.ts';
import type { Case, Grid } from '../settings/study.ts';
import { type LooseSettings, SettingError } from '../settings/values.ts';
import { USUAL_VALIDATION } from './select.ts';
import { readStudy, type StudySource } from './source.ts';

/** The most runs in one study. */
const MOST_RUNS = 10_000;

/** One point of a study's grid, in one of its cases. */
export interface Point {
  readonly settings: LooseSettings;
  /** Its settings as the file gives them, without overrides, at the first value of each overridden axis. */
  readonly written: LooseSettings;
  /** Names the place where `key` was set. Points that have it from one place give the same name. */
  originOf(key: string): string;
  /** The case's name, if the study has cases. */
  readonly label?: string;
  readonly group?: string;
  readonly published?: Published;
  /** An error from planning this point, with the line that caused it. */
  locate(error: unknown): PolynetError;
}

/** A study file without its includes, expanded. */
export interface Part {
  readonly source: StudySource;
  /** The settings that have more than one value in the grid. */
  readonly axes: string[];
  /** Overrides with values that the study does not have, as `key=value`. */
  readonly changed: string[];
  /** Overrides that pick some of the grid's values. */
  readonly narrowed: string[];
  readonly points: Point[];
}

/** Settings as `key=value` for each. */
function spell(settings: object): string[] {
  return Object.entries(settings).map(([key, value]) => `${key}=${value}`);
}

function compare({ study }: StudySource, overrides: Grid): Pick<Part, 'changed' | 'narrowed'> {
  const found: Pick<Part, 'changed' | 'narrowed'> = { changed: [], narrowed: [] };
  for (const [key, values] of Object.entries(overrides)) {
    if (key === 'seed' || key === 'engine') continue;
    const own: readonly unknown[] = study.grid?.[key] ?? [
      study.base?.[key],
      ...(study.cases ?? []).flatMap((each) => each[key] ?? []),
    ];
    const isOwn = (value: unknown): boolean => own.some((each) => isDeepStrictEqual(each, value));
    if (!values.every(isOwn) || (!study.grid?.[key] && own.length > 1))
      found.changed.push(...spell({ [key]: values }));
    else if (values.length < own.length) found.narrowed.push(...spell({ [key]: values }));
  }
  return found;
}

/** The name of each case. Where groups share a label, the group is part of the name. */
function caseNames({ study: { cases = [] }, fault }: StudySource): string[] {
  const plain = cases.map(
    ({ label, group: _group, published: _published, ...own }) => label ?? (spell(own).join(', ') || 'base'),
  );
  const names = plain.map((name, i) =>
    cases[i].group && plain.indexOf(name) !== plain.lastIndexOf(name) ? `${cases[i].group}: ${name}` : name,
  );
  const repeat = names.findIndex((name, i) => names.indexOf(name) < i);
  if (repeat >= 0)
    throw fault(
      ['cases', repeat],
      `Two cases are named ${names[repeat]}. The report could not tell them apart.`,
    );
  return names;
}

function expandPart(source: StudySource, overrides: Grid): Part {
  const { grid: ownGrid = {}, cases, select } = source.study;
  const base = { ...(select && { validation: USUAL_VALIDATION }), ...source.study.base };
  const axes = Object.entries({ ...ownGrid, ...overrides });
  const count = axes.reduce((product, [, values]) => product * values.length, cases?.length || 1);
  if (count > MOST_RUNS)
    throw source.fault(
      ['grid'],
      `The study has ${count.toLocaleString('en')} runs, past the limit of ${MOST_RUNS.toLocaleString('en')}.`,
    );
  for (const [key, values] of axes) {
    if (new Set(values.map(String)).size === values.length) continue;
    throw source.fault(
      ['grid', key],
      `${key} lists a value twice: ${values.join(', ')}. Decimals take a point, not a comma.`,
    );
  }
  const cells = axes.reduce<LooseSettings[]>(
    (done, [key, values]) => done.flatMap((cell) => values.map((value) => ({ ...cell, [key]: value }))),
    [{}],
  );

  const names = caseNames(source);
  const points = (cases?.length ? cases : [{} as Case]).flatMap(
    ({ label, group, published, ...own }, index) => {
      const clash = Object.keys(own).find((key) => key in ownGrid);
      if (clash)
        throw source.fault(['cases', index, clash], `${clash} is in the grid too. Keep it in one place.`);
      const locate = (error: unknown): PolynetError => {
        const key = error instanceof SettingError ? String(error.path[0]) : '';
        if (key in overrides)
          return new PolynetError(`${source.study.name}, as overridden: ${messageOf(error)}`);
        const section =
          key in ownGrid ? ['grid'] : key in own || (!key && cases?.length) ? ['cases', index] : ['base'];
        return source.fault([...section, key], messageOf(error));
      };
      const name = names[index];
      return cells.map((cell) => ({
        settings: { ...base, ...own, ...cell },
        written: {
          ...base,
          ...own,
          ...Object.fromEntries(
            Object.entries(ownGrid).map(([key, [first]]) => [key, key in overrides ? first : cell[key]]),
          ),
        },
        originOf: (key: string) =>
          key in overrides ? 'overrides' : `${source.path} ${key in own ? index : 'shared'}`,
        label: name,
        group,
        published,
        locate,
      }));
    },
  );
  return {
    source,
    axes: axes.filter(([, values]) => values.length > 1).map(([key]) => key),
    ...compare(source, overrides),
    points,
  };
}

/** The parts of a study: itself, unless it only includes others, and then each that it includes. */
export async function expandStudy(
  source: StudySource,
  overrides: Grid,
  registry: Registry,
  including: readonly string[] = [],
): Promise<Part[]> {
  const { include = [], set, grid, cases } = source.study;
  const hasRuns = grid || cases || include.length === 0;
  const stray = hasRuns
    ? undefined
    : (['base', 'attacks', 'spectra', 'select'] as const).find((key) => source.study[key]);
  if (stray)
    throw source.fault(
      [stray],
      `${stray} applies to this file's own grid or cases, and it has none. Use set to change included studies.`,
    );
  const parts = hasRuns ? [expandPart(source, { ...set, ...overrides })] : [];
  const chain = [...including, source.path];
  for (const [index, entry] of include.entries()) {
    const inner = await readStudy(entry.study, registry, dirname(source.path)).catch((error: unknown) => {
      throw source.fault(['include', index], messageOf(error));
    });
    if (chain.includes(inner.path)) throw source.fault(['include', index], `${entry.study} includes itself.`);
    parts.push(...(await expandStudy(inner, { ...set, ...entry.set, ...overrides }, registry, chain)));
    const count = parts.reduce((sum, { points }) => sum + points.length, 0);
    ensure(
      count <= MOST_RUNS,
      `${source.study.name} has more runs than the limit of ${MOST_RUNS.toLocaleString('en')}`,
    );
  }
  return parts;
}
