import { messageOf, PolynetError } from '@polynet/core/errors';
import { engineSchema, parseWith, SettingError } from '@polynet/experiments/settings';
import { type Command, Option } from 'commander';
import { z } from 'zod';

/** The flag of a setting: `batchSize` is `--batch-size`. */
export function flagOf(key: string): string {
  if (key === 'plugins') return '--plugin';
  return `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Gives `command` a flag for each key of `schema`. A setting that is true or false gets a `--no-` form too. */
export function addFlags(command: Command, schema: z.ZodObject): Command {
  for (const [key, field] of Object.entries(schema.shape)) {
    const inner = field instanceof z.ZodOptional ? (field.unwrap() as z.ZodType) : (field as z.ZodType);
    const description = (field as z.ZodType).description ?? inner.description;
    const value = inner instanceof z.ZodPipe ? inner.out : inner;
    const choices = value instanceof z.ZodEnum ? ` [${value.options.join(', ')}]` : '';
    if (value instanceof z.ZodBoolean) {
      command
        .option(flagOf(key), description)
        .addOption(new Option(`--no-${flagOf(key).slice(2)}`).hideHelp());
    } else command.option(`${flagOf(key)} <value>`, `${description}${choices}`);
  }
  return command;
}

/** A flag's text as a list if it has commas. */
export function listed(value: unknown): unknown {
  return typeof value === 'string' && value.includes(',') ? value.split(',') : value;
}

/** The settings of `schema` among the parsed flags. */
export function readFlags<Schema extends z.ZodObject>(schema: Schema, flags: object): z.output<Schema> {
  const given = Object.entries(flags).filter(([key]) => key in schema.shape);
  // A path or a column's name may have a comma of its own.
  const read = (key: string, value: unknown): unknown => {
    const takes = (form: unknown): boolean => z.safeParse(schema.shape[key], form).success;
    return takes(value) && !takes(listed(value)) ? value : listed(value);
  };
  return parseWith(schema, Object.fromEntries(given.map(([key, value]) => [key, read(key, value)])));
}

/** An error about a setting, reworded for the flag that it came from. Other errors pass unchanged. */
export function aboutFlag(error: unknown): unknown {
  if (error instanceof SettingError)
    return new PolynetError(`${flagOf(String(error.path[0]))} ${error.problem}`);
  return error instanceof PolynetError ? new PolynetError(messageOf(error, flagOf)) : error;
}

/** The flags of every command. */
export interface OutputFlags {
  readonly json?: boolean;
}

/** The flags of commands that compute. */
export interface EngineFlags extends OutputFlags {
  readonly plugin?: string[];
  readonly engine?: string;
  readonly requireGpu?: boolean;
  readonly dataDir?: string;
}

/** The flags of commands that write somewhere. */
export interface WriteFlags extends EngineFlags {
  readonly out?: string;
  readonly overwrite?: boolean;
}

/** The `--engine` flag, for commands whose settings do not include it. */
export const engineFlag: z.ZodObject<{ engine: z.ZodOptional<typeof engineSchema> }> = z.object({
  engine: engineSchema.optional(),
});

/** Collects the values of a flag that may be repeated. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Gives `command` the flag that names plug-ins. */
export function addPluginFlag(command: Command): Command {
  return command.option('--plugin <file>', 'load a plug-in, which runs its code; may be repeated', repeated);
}

/** Gives `command` the flags that say where plug-ins, data and computation are. */
export function addPlaceFlags(command: Command): Command {
  return addPluginFlag(command)
    .option('--require-gpu', 'fail unless the engine runs on a real GPU')
    .option('--data-dir <folder>', 'where data sets are (default: POLYNET_DATA, then the download cache)');
}
