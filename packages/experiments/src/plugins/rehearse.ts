// Tries a plug-in's code on two examples, so that a fault shows before any training.
import { type Engine, ensure, Random, sizeOf } from '@polynet/core';
import { attack } from '@polynet/perturbations';
import type { AttackPlan, RunPlan } from '@polynet/store';
import { Stepper } from '@polynet/training';
import type { Registry } from '../components/registry.ts';
import { domainOf } from '../run/domain.ts';
import { startModel } from '../run/execute.ts';
import { trainOptionsOf } from '../run/train-options.ts';
import { threatOf } from '../settings/attacks.ts';

/** Takes one training step of `plan`, and runs each of `attacks`, on random inputs. Nothing is kept. */
export async function rehearse(
  plan: RunPlan,
  all: Registry,
  engine: Engine,
  attacks: readonly AttackPlan[] = [],
): Promise<void> {
  const shape = [2, ...plan.data.shape];
  const inputs = { data: new Random(0, 'rehearsal').fillUniform(new Float32Array(sizeOf(shape))), shape };
  const labels = Int32Array.of(0, 1);
  const domain = domainOf(plan.data);
  const { model, registry } = await startModel(plan, all);
  try {
    for (const { threats, target } of attacks)
      await attack(model, inputs, labels, {
        ...(await threatOf(threats[0], registry)),
        target,
        ...domain,
        engine,
      });
    if (!plan.plugins) return;
    const options = await trainOptionsOf(plan.settings, { model, steps: 2, ...domain }, registry);
    const factor = options.schedule?.(1, 2);
    ensure(
      Number.isFinite(factor),
      `The schedule ${plan.settings.schedule} must give a finite number, got ${factor}`,
    );
    const stepper = new Stepper(model, { ...options, engine });
    await stepper.run([{ batch: { inputs, labels }, rate: 0, step: 1 }]).finally(() => stepper.dispose());
    await options.afterSteps?.();
  } finally {
    model.dispose();
  }
}
