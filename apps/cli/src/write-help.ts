// A step of the build. It stores every command's flags, so that help needs none of the schemas that they come from.
import { writeFileSync } from 'node:fs';
import { HELP_FILE, type StoredFlags } from './outline.ts';
import { createProgram } from './program.ts';

const flags: StoredFlags = Object.fromEntries(
  createProgram().commands.map((command) => [
    command.name(),
    command.options.filter(({ hidden }) => !hidden).map(({ flags, description }) => [flags, description]),
  ]),
);
writeFileSync(HELP_FILE, JSON.stringify(flags));
