// Where a new run may go.
import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ensure, type Message, message, messageOf, option, PolynetError } from '@polynet/core/errors';
import { type CheckpointOwner, FILES, findCheckpoint, type RunPlan } from '@polynet/store';

/** The first default folder of this run that has no ended run. An interrupted one is thus taken up again. */
export function freeFolder({ id, settings }: Pick<RunPlan, 'id' | 'settings'>): string {
  for (let copy = 1; ; copy++) {
    const name = `${parse(settings.dataset).name}-${settings.model}-${id.slice(0, 6)}${copy > 1 ? `-${copy}` : ''}`;
    if (!existsSync(join('runs', name, FILES.record))) return join('runs', name);
  }
}

/** How the run of a checkpoint differs from `plan`. */
function differenceOf({ settings, data }: CheckpointOwner, plan?: RunPlan): Message {
  if (!plan) return '';
  if (!settings && plan.candidates)
    return message` from an earlier version, which goes on only with ${option('recipe')} tuned`;
  if (!settings) return ` with other settings, or on another version of ${plan.settings.dataset}`;
  if (data !== plan.data.hash && settings.dataset === plan.settings.dataset)
    return `, but ${settings.dataset} has changed since it started`;
  const key = Object.keys({ ...settings, ...plan.settings }).find(
    (each) => !isDeepStrictEqual(settings[each], plan.settings[each]),
  );
  if (key) return message` with other settings: its ${option(key)} is ${String(settings[key] ?? 'not set')}`;
  const changed = [...(plan.plugins ?? []).map(({ path }) => path), settings.from ?? []].flat();
  return `, but ${changed.join(' or ')} has changed since it started`;
}

/** Throws if `folder` holds a run, or a part of one other than `plan`. */
export async function ensureVacant(folder: string, plan?: RunPlan): Promise<void> {
  const advice = message`Choose another folder, or replace it with ${option('overwrite')}.`;
  ensure(!existsSync(join(folder, FILES.record)), message`${folder} already holds a run. ${advice}`);
  const checkpoint = await findCheckpoint(folder).catch((error: unknown) => {
    throw new PolynetError(message`${messageOf(error)}. ${advice}`);
  });
  if (checkpoint)
    ensure(
      checkpoint.id === plan?.id,
      () => message`${folder} holds an unfinished run${differenceOf(checkpoint, plan)}. ${advice}`,
    );
  else
    ensure(
      !existsSync(join(folder, FILES.weights)),
      message`${folder} already holds ${FILES.weights}. ${advice}`,
    );
}
