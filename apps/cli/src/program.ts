// Gives the commands their flags and actions. Each loads its code only when it runs, so that help and bad flags are answered at once.
import {
  attackSchemaOf,
  BUILT_IN,
  certifySchema,
  compressSchema,
  decomposeSchema,
  evaluateSchema,
  explainSchema,
  exportSchema,
  loadPlugins,
  predictSchema,
  type Registry,
  settingsSchemaOf,
} from '@polynet/experiments/settings';
import { Command } from 'commander';
import { addFlags, addPlaceFlags, addPluginFlag, engineFlag, readFlags, repeated } from './flags.ts';
import { createOutline } from './outline.ts';

/** The `polynet` command for the words of `argv`, which may name plug-ins that add flags. */
export async function programFor(argv: readonly string[]): Promise<Command> {
  const scanner = addPluginFlag(new Command()).exitOverride();
  scanner.parseOptions([...argv]);
  return createProgram(await loadPlugins(scanner.opts().plugin));
}

/** The `polynet` command, with flags for the components of `registry`. */
export function createProgram(registry: Registry = BUILT_IN): Command {
  const settingsSchema = settingsSchemaOf(registry);
  const attackSchema = attackSchemaOf(registry);
  const program = createOutline().hook('preAction', async () =>
    (await import('@polynet/store')).ensureWorkingFolder(),
  );
  const command = (name: string): Command => program.commands.find((each) => each.name() === name) as Command;
  const computing = (name: string): Command => addPlaceFlags(addFlags(command(name), engineFlag));

  addPlaceFlags(addFlags(command('train'), settingsSchema))
    .option('--out <folder>', "the run's folder (default: a new one under runs)")
    .option('--overwrite', 'replace a run that is already in that folder')
    .action(async (flags) => {
      const settings = readFlags(settingsSchema, flags);
      return (await import('./commands/train.ts')).trainCommand(settings, flags);
    });

  addFlags(computing('predict'), predictSchema)
    .option('--out <file>', 'write the classes and all probabilities as CSV')
    .option('--overwrite', 'replace that file')
    .action(async (run, files, flags) =>
      (await import('./commands/predict.ts')).predictCommand(run, files, flags),
    );

  addFlags(computing('evaluate'), evaluateSchema).action(async (run, flags) =>
    (await import('./commands/evaluate.ts')).evaluateCommand(run, flags),
  );

  addFlags(computing('explain'), explainSchema)
    .option('--latex <file>', 'write the equations as LaTeX')
    .option('--overwrite', 'replace that file')
    .action(async (run, flags) => (await import('./commands/explain.ts')).explainCommand(run, flags));

  addPluginFlag(addFlags(command('export'), exportSchema))
    .requiredOption('--out <path>', 'the file, or for tfjs the folder')
    .option('--overwrite', 'replace a model that is already there')
    .action(async (run, flags) => (await import('./commands/export.ts')).exportCommand(run, flags));

  addFlags(computing('attack'), attackSchema).action(async (run, flags) =>
    (await import('./commands/attack.ts')).attackCommand(run, readFlags(attackSchema, flags), flags),
  );

  addFlags(computing('certify'), certifySchema).action(async (run, flags) =>
    (await import('./commands/certify.ts')).certifyCommand(run, flags),
  );

  computing('run')
    .option(
      '--out <folder>',
      "the study's folder (default: its name under runs); finished runs there are reused",
    )
    .option('--set <key=value>', 'override a setting; a list with commas makes an axis of the grid', repeated)
    .option('--dry-run', 'list the runs with their estimated time and memory')
    .option('--jobs <count>', 'runs at once (default: as many as cores and memory allow)')
    .option('--slurm', 'submit the runs as a Slurm job array, and the report as a job after it')
    .option('--partition <name>', "Slurm's partition")
    .option('--gpus <count>', "Slurm's GPUs for each run, such as 1 or a100:1")
    .option('--time <limit>', "Slurm's time limit for each run")
    .option('--cpus <count>', "Slurm's cores for each run")
    .option('--memory <size>', "Slurm's memory for each run, such as 4G")
    .action(async (study, flags) => (await import('./commands/run.ts')).runCommand(study, flags));

  command('status').action(async (folder, flags) =>
    (await import('./commands/report.ts')).statusCommand(folder, flags),
  );

  command('report').action(async (folder, flags) =>
    (await import('./commands/report.ts')).reportCommand(folder, flags),
  );

  computing('inspect')
    .option('--images <file>', "draw the eigenvectors of each class's quadratic term into a PNG file")
    .option('--overwrite', 'replace that file')
    .action(async (run, flags) => (await import('./commands/inspect.ts')).inspectCommand(run, flags));

  addFlags(computing('compress'), compressSchema)
    .requiredOption('--out <folder>', "the new run's folder")
    .option('--overwrite', 'replace a run that is already in that folder')
    .action(async (run, flags) => (await import('./commands/compress.ts')).compressCommand(run, flags));

  addFlags(addFlags(command('decompose'), decomposeSchema), engineFlag)
    .option('--out <path>', 'write the factors to a folder of .npy files, or to one .npz file')
    .option('--overwrite', 'replace factors that are already there')
    .action(async (file, flags) => (await import('./commands/decompose.ts')).decomposeCommand(file, flags));

  command('doctor').action(async (flags) => (await import('./commands/engines.ts')).doctorCommand(flags));

  command('setup').registeredArguments[0].choices(['tensorflow']);
  command('setup')
    .option(
      '--libtensorflow <folder>',
      'build against this library, with lib and include, in place of the download',
    )
    .action(async (_engine, flags) => (await import('./commands/engines.ts')).setupCommand(flags));

  return program;
}
