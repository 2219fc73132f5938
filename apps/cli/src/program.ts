// Declares the commands. Each loads its code only when it runs, so that help and bad flags are answered at once.
import { createRequire } from 'node:module';
import {
  attackSchema,
  certifySchema,
  compressSchema,
  decomposeSchema,
  evaluateSchema,
  exportSchema,
  predictSchema,
  settingsSchema,
} from '@polynet/experiments/schema';
import { Argument, Command } from 'commander';
import { addFlags, addPlaceFlags, engineFlag, readFlags } from './flags.ts';

/** The `polynet` command. */
export function createProgram(): Command {
  const program = new Command('polynet')
    .description('Train, regularise, attack and study deep polynomial neural networks.')
    .version(createRequire(import.meta.url)('../package.json').version)
    .exitOverride();
  const command = (usage: string, description: string): Command =>
    program.command(usage).description(description);
  const computing = (usage: string, description: string): Command =>
    addPlaceFlags(addFlags(command(usage, description), engineFlag));

  addPlaceFlags(addFlags(command('train', 'train one model and store it as a run'), settingsSchema))
    .option('--out <folder>', "the run's folder (default: a new one under runs)")
    .option('--overwrite', 'replace a run that is already in that folder')
    .hook('preAction', (train) => void readFlags(settingsSchema, train.opts()))
    .action(async (flags) => (await import('./commands/train.ts')).trainCommand(flags));

  addFlags(
    computing('predict <run> <files...>', 'classify images, folders of images, rows of CSV files, or arrays'),
    predictSchema,
  )
    .option('--out <file>', 'write the classes and all probabilities as CSV')
    .option('--overwrite', 'replace that file')
    .action(async (run, files, flags) =>
      (await import('./commands/predict.ts')).predictCommand(run, files, flags),
    );

  addFlags(computing('evaluate <run>', 'score a run on any data set'), evaluateSchema).action(
    async (run, flags) => (await import('./commands/evaluate.ts')).evaluateCommand(run, flags),
  );

  addFlags(command('export <run>', "write a run's model for use in other programs"), exportSchema)
    .requiredOption('--out <path>', 'the file, or for tfjs the folder')
    .option('--overwrite', 'replace a model that is already there')
    .action(async (run, flags) => (await import('./commands/export.ts')).exportCommand(run, flags));

  addFlags(computing('attack <run>', 'score a run under an adversarial attack'), attackSchema).action(
    async (run, flags) => (await import('./commands/attack.ts')).attackCommand(run, flags),
  );

  addFlags(
    computing('certify <run>', 'prove a share of the test examples robust to any perturbation in L∞'),
    certifySchema,
  ).action(async (run, flags) => (await import('./commands/certify.ts')).certifyCommand(run, flags));

  computing(
    'run <study>',
    'run a study (a YAML or JSON file, or a shipped one such as demo or thesis) and write its report',
  )
    .option(
      '--out <folder>',
      "the study's folder (default: its name under runs); finished runs there are reused",
    )
    .option(
      '--set <key=value>',
      'override a setting; a list with commas makes an axis of the grid',
      (pair, pairs: string[] = []) => [...pairs, pair],
    )
    .option('--dry-run', 'list the runs with their estimated time and memory')
    .option('--jobs <count>', 'runs at once (default: as many as cores and memory allow)')
    .option('--slurm', 'submit the runs as a Slurm job array, and the report as a job after it')
    .option('--partition <name>', "Slurm's partition")
    .option('--gpus <count>', "Slurm's GPUs for each run, such as 1 or a100:1")
    .option('--time <limit>', "Slurm's time limit for each run")
    .option('--cpus <count>', "Slurm's cores for each run")
    .option('--memory <size>', "Slurm's memory for each run, such as 4G")
    .action(async (study, flags) => (await import('./commands/run.ts')).runCommand(study, flags));

  command('status <folder>', "show how far a study's runs have come").action(async (folder, flags) =>
    (await import('./commands/report.ts')).statusCommand(folder, flags),
  );

  command('report <folder>', 'write report.html for a study, a run or a folder of runs').action(
    async (folder, flags) => (await import('./commands/report.ts')).reportCommand(folder, flags),
  );

  computing('inspect <run>', "show a run's spectra, effective ranks, activations and gradients")
    .option('--images <file>', "draw the eigenvectors of each class's quadratic term into a PNG file")
    .option('--overwrite', 'replace that file')
    .action(async (run, flags) => (await import('./commands/inspect.ts')).inspectCommand(run, flags));

  addFlags(computing('compress <run>', 'store a copy of a run with matrices of a lower rank'), compressSchema)
    .requiredOption('--out <folder>', "the new run's folder")
    .option('--overwrite', 'replace a run that is already in that folder')
    .action(async (run, flags) => (await import('./commands/compress.ts')).compressCommand(run, flags));

  addFlags(
    addFlags(
      command('decompose <file>', 'decompose the tensor in a .npy file; NaN marks a missing value'),
      decomposeSchema,
    ),
    engineFlag,
  )
    .option('--out <path>', 'write the factors to a folder of .npy files, or to one .npz file')
    .option('--overwrite', 'replace factors that are already there')
    .action(async (file, flags) => (await import('./commands/decompose.ts')).decomposeCommand(file, flags));

  command('doctor', 'say which engines and devices work, and why the others do not').action(async (flags) =>
    (await import('./commands/engines.ts')).doctorCommand(flags),
  );

  command('setup', 'make an optional engine usable')
    .addArgument(new Argument('<engine>').choices(['tensorflow']))
    .option(
      '--libtensorflow <folder>',
      'build against this library, with lib and include, in place of the download',
    )
    .action(async (_engine, flags) => (await import('./commands/engines.ts')).setupCommand(flags));

  for (const each of program.commands) each.option('--json', 'print the result as one JSON object');
  return program;
}
