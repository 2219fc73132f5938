import { APGD_STEPS } from './apgd.ts';
import { ascentOf } from './gradient-ascent.ts';
import { isAscent } from './names.ts';
import type { Threat } from './options.ts';
import { SQUARE_QUERIES } from './square.ts';

/** `threat` with the defaults of its attack filled in. */
export function withDefaults(threat: Threat): Threat {
  const { attack, steps = APGD_STEPS, queries = SQUARE_QUERIES } = threat;
  if (isAscent(attack)) return { ...threat, ...ascentOf(threat) };
  return { ...threat, ...(attack !== 'square' && { steps }), ...(!attack.startsWith('apgd') && { queries }) };
}

/** Roughly, the forward passes that `threat` takes on an example that it cannot break. */
export function passesOf(threat: Threat): number {
  const { attack, steps = 0, queries = 0, restarts = 1 } = withDefaults(threat);
  const climbs = attack === 'ensemble' ? 10 : attack === 'apgd-t' ? 9 : 1;
  return restarts * (2 * climbs * steps + queries);
}
