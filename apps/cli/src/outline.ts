import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Command } from 'commander';

const COMMANDS = {
  train: 'train one model and store it as a run',
  'predict <run> <files...>': 'classify images, folders of images, rows of CSV files, or arrays',
  'evaluate <run>': 'score a run on any data set',
  'explain <run>': "write a table's model as an equation in its columns, with their importances",
  'export <run>': "write a run's model for use in other programs",
  'attack <run>': 'score a run under an adversarial attack',
  'certify <run>': 'prove a share of the test examples robust to any perturbation in L∞',
  'run <study>':
    'run a study (a YAML or JSON file, or a shipped one such as demo or thesis) and write its report',
  'status <folder>': "show how far a study's runs have come",
  'report <folder>': 'write report.html for a study, a run or a folder of runs',
  'inspect <run>': "show a run's spectra, effective ranks, activations and gradients",
  'compress <run>': 'store a copy of a run with matrices of a lower rank',
  'decompose <file>': 'decompose the tensor in a .npy file; NaN marks a missing value',
  doctor: 'say which engines and devices work, and why the others do not',
  'setup <engine>': 'make an optional engine usable',
};

/** The `polynet` command with the names of its commands, which is all that its own help and version need. */
export function createOutline(): Command {
  const program = new Command('polynet')
    .description('Train, regularise, attack and study deep polynomial neural networks.')
    .version(createRequire(import.meta.url)('../package.json').version)
    .exitOverride();
  for (const [usage, description] of Object.entries(COMMANDS))
    program.command(usage).description(description).option('--json', 'print the result as one JSON object');
  return program;
}

/** The flags of each command, with their descriptions. */
export type StoredFlags = Record<string, [flags: string, description: string][]>;

/** Where the build stores those. */
export const HELP_FILE: URL = new URL('flags.json', import.meta.url);

/** The `polynet` command with its built-in flags, which can give help and do nothing else. */
export function createHelp(): Command {
  const program = createOutline();
  const stored: StoredFlags = JSON.parse(readFileSync(HELP_FILE, 'utf8'));
  for (const command of program.commands)
    for (const [flags, description] of stored[command.name()].slice(command.options.length))
      command.option(flags, description);
  return program;
}
