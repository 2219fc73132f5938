import { chooseEngine, diagnose, ENGINE_NAMES, setUpTensorflow } from '@polynet/engine/manage';
import type { OutputFlags } from '../flags.ts';
import { table } from '../format.ts';
import { printResult, tell } from '../output.ts';

/** `polynet doctor`. */
export async function doctorCommand(flags: OutputFlags): Promise<void> {
  const [engines, auto] = await Promise.all([Promise.all(ENGINE_NAMES.map(diagnose)), chooseEngine('auto')]);
  const platform = `${process.platform}-${process.arch}`;
  await printResult(flags, { node: process.versions.node, platform, auto, engines }, () =>
    [
      table(
        engines.map(({ name, works, device = '–' }) => [name, works ? 'yes' : 'no', device]),
        ['Engine', 'Works', 'Device'],
      ),
      ...engines.flatMap(({ name, problem }) => (problem ? `${name}: ${problem}` : [])),
      `Node ${process.versions.node} on ${platform}. --engine auto takes ${auto}.`,
    ].join('\n'),
  );
}

/** `polynet setup tensorflow`. */
export async function setupCommand(flags: OutputFlags & { libtensorflow?: string }): Promise<void> {
  const { libtensorflow } = flags;
  tell(
    libtensorflow
      ? `Building the TensorFlow binding against ${libtensorflow}`
      : 'Downloading libtensorflow, which is several hundred megabytes',
  );
  const diagnosis = await setUpTensorflow(libtensorflow);
  await printResult(flags, diagnosis, () =>
    `The tensorflow engine works, on ${diagnosis.device}. ${diagnosis.problem ?? ''}`.trim(),
  );
}
