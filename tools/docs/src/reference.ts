// The reference pages, written from the commands and the schema themselves.
import { createProgram } from '@polynet/cli/program';
import { BUILT_IN, studyJsonSchema } from '@polynet/experiments/settings';

/** As much of JSON Schema as a study's uses. */
interface Schema {
  readonly $ref?: string;
  readonly description?: string;
  readonly type?: string;
  readonly enum?: string[];
  readonly const?: string;
  readonly anyOf?: Schema[];
  readonly allOf?: Schema[];
  readonly items?: Schema;
  readonly properties?: Record<string, Schema>;
  readonly definitions?: Record<string, Schema>;
}

function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** Every command with its flags, as Markdown. */
export function commandReference(): string {
  const sections = createProgram().commands.map((command) => {
    const flags = command.options
      .filter(({ hidden }) => !hidden)
      .map(({ flags, description }) => [`\`${flags}\``, description]);
    const usage = `polynet ${command.name()} ${command.usage()}`;
    return `## ${command.name()}\n\n\`${usage}\`: ${command.description()}.\n\n${table(['Flag', 'Meaning'], flags)}`;
  });
  return ['# Commands', 'A switch such as `--flip` also has a `--no-` form.', ...sections].join('\n\n');
}

/** Every built-in component with its own settings, as Markdown. */
export function componentReference(): string {
  const kinds = [...new Set(BUILT_IN.components.map(({ kind }) => kind))];
  const sections = kinds.map((kind) => {
    const rows = BUILT_IN.all(kind).map(({ name, description = '', options = {} }) => [
      `\`${name}\``,
      description,
      Object.keys(options)
        .map((key) => `\`${key}\``)
        .join(', '),
    ]);
    return `## ${kind}\n\n${table(['Name', 'What it is', 'Its settings'], rows)}`;
  });
  return ['# Components', 'The settings are described under [Study files](studies.md).', ...sections].join(
    '\n\n',
  );
}

/** Every key of a study file, as Markdown. */
export function studyReference(): string {
  const root: Schema = studyJsonSchema();
  const resolved = ({ $ref, allOf, ...own }: Schema): Schema => {
    const target = allOf?.[0] ?? ($ref && root.definitions?.[$ref.slice($ref.lastIndexOf('/') + 1)]);
    return target ? { ...resolved(target), ...own } : own;
  };
  const kindsOf = (schema: Schema): string[] => {
    const { anyOf, enum: names, const: only, items, type = 'object' } = resolved(schema);
    // The last choice of a number or a list is only another way to write it.
    if (anyOf)
      return ['number', 'array'].includes(anyOf[0].type ?? '') ? kindsOf(anyOf[0]) : anyOf.flatMap(kindsOf);
    if (items) return [`list of ${kindsOf(items).join(', ')}`];
    return (names ?? (only ? [only] : undefined))?.map((name) => `\`${name}\``) ?? [type];
  };
  const keysOf = (schema: Schema): Record<string, Schema> =>
    resolved(resolved(schema).items ?? schema).properties ?? {};
  const section = (title: string, keys: Record<string, Schema>, except: object = {}): string => {
    const rows = Object.entries(keys)
      .filter(([key]) => key !== '$schema' && !(key in except))
      .map(([key, value]) => [`\`${key}\``, kindsOf(value).join(', '), resolved(value).description ?? '']);
    return `## ${title}\n\n${table(['Key', 'Values', 'Meaning'], rows)}`;
  };
  const top = keysOf(root);
  return [
    '# Study files',
    section('At the top', top),
    section('Settings, in base, grid, cases and set', keysOf(top.base)),
    section('Also in each of cases', keysOf(top.cases), keysOf(top.base)),
    section('In each of attacks', keysOf(top.attacks)),
    section('In each of include', keysOf(top.include)),
  ].join('\n\n');
}
