// Tries a plug-in's code on two examples, so that a fault shows before any training.
import { type Engine, ensure, Random, sizeOf } from '@polynet/core';
import { attack, attackOutputs } from '@polynet/perturbations';
import type { AttackPlan, RunPlan } from '@polynet/store';
import { Stepper } from '@polynet/training';
import type { Registry } from '../components/registry.ts';
import { outputNamesOf, taskOf } from '../components/tasks.ts';
import { domainOf } from '../run/domain.ts';
import { startModel } from '../run/fit.ts';
import { trainOptionsOf } from '../run/train-options.ts';
import { threatOf } from '../settings/attacks.ts';

/** Takes one training step of `plan`, and runs each of `attacks`, on random inputs. Nothing is kept. */
export async function rehearse(
  planned: RunPlan,
  all: Registry,
  engine: Engine,
  attacks: readonly AttackPlan[] = [],
): Promise<void> {
  const open = Object.entries(planned.candidates ?? {}).map(([key, values]) => [key, values.at(-1)]);
  const plan = { ...planned, settings: { ...planned.settings, ...Object.fromEntries(open) } };
  const names = outputNamesOf(plan.data);
  const own = await taskOf(plan.data).load();
  const shape = [2, ...plan.data.shape];
  const inputs = { data: new Random(0, 'rehearsal').fillUniform(new Float32Array(sizeOf(shape))), shape };
  const labels = own.twoLabels(names.length);
  const domain = domainOf(plan.data);
  const { model, registry } = await startModel(plan, all);
  try {
    for (const { threats, target } of attacks) {
      const threat = { ...(await threatOf(threats[0], registry)), ...domain, engine };
      if (labels instanceof Int32Array) await attack(model, inputs, labels, { ...threat, target });
      else await attackOutputs(model, inputs, threat);
    }
    if (!plan.plugins) return;
    const baseline = own.baselineOf(labels, names.length);
    const options = await trainOptionsOf(
      plan.settings,
      { model, steps: 2, ...domain, names, baseline },
      registry,
    );
    const factor = options.schedule?.(1, 2);
    ensure(
      Number.isFinite(factor),
      `The schedule ${plan.settings.schedule} must give a finite number, got ${factor}`,
    );
    const stepper = new Stepper(model, { ...options, engine, task: own.training(labels, names.length) });
    await stepper.run([{ batch: { inputs, labels }, rate: 0, step: 1 }]).finally(() => stepper.dispose());
    await options.afterSteps?.();
  } finally {
    model.dispose();
  }
}
