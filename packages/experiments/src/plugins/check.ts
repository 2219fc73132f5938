// What a plug-in's definitions must be like, and the names that they may not take.
import { ensure } from '@polynet/core/errors';
import { z } from 'zod';
import type { Component, Kind } from '../components/component.ts';
import { bare } from '../components/options.ts';
import type { Registry } from '../components/registry.ts';
import { THREAT_OPTIONS } from '../settings/attacks.ts';
import { CHOICES, COMMON_OPTIONS } from '../settings/common.ts';
import { suggestion } from '../settings/values.ts';

const KINDS: readonly Kind[] = [
  'model',
  'recursion',
  'regularizer',
  'loss',
  'optimizer',
  'schedule',
  'attack',
  'defence',
  'recipe',
];

/** The flags and keys that commands, studies and results have beside the settings. */
const RESERVED =
  'engine out overwrite json help plugin plugins dataDir requireGpu label group published'.split(' ');

/** Users may spell a name in any letter case and with any punctuation. */
function plain(name: string): string {
  return name.replaceAll('-', '');
}

/** A recursion is a model too, so the two kinds share their names and options. */
function familyOf(kind: Kind): Kind {
  return kind === 'recursion' ? 'model' : kind;
}

function ownerOf({ kind, name, plugin }: Component): string {
  return plugin ? `the ${kind} ${name} of ${plugin.path}` : `the built-in ${kind} ${name}`;
}

function checkOption({ kind, name }: Component, key: string, option: unknown, registry: Registry): void {
  const what = `the option ${key} of its ${kind} ${name}`;
  ensure(
    /^[a-z][a-zA-Z\d]*$/.test(key) && !/^no[A-Z]/.test(key),
    `${what} must be named in camel case, and not like noDropout`,
  );
  ensure(option instanceof z.ZodType, `${what} must be a schema, such as real({ above: 0 }).default(1)`);
  ensure(
    !(bare(option) instanceof z.ZodNumber),
    `${what} must be made with real or whole, which also read the text of a flag`,
  );
  const shared = kind === 'attack' ? { ...THREAT_OPTIONS, attack: 0 } : { ...COMMON_OPTIONS, ...CHOICES };
  ensure(!(key in shared) && !RESERVED.includes(key), `${what} has a name that PolyNet already uses`);
  // A run has one component of most kinds, so those of one kind may share a key.
  const rival = registry.components.find(
    (other) =>
      key in (other.options ?? {}) &&
      (other.kind === 'attack') === (kind === 'attack') &&
      (familyOf(other.kind) !== familyOf(kind) || kind === 'regularizer'),
  );
  ensure(!rival, () => `${what} has a name that is already in use, by ${ownerOf(rival as Component)}`);
}

/** Throws unless `definition` is a component that can join `registry`. */
export function checkComponent(definition: unknown, registry: Registry): asserts definition is Component {
  const component = Object(definition) as Component;
  const { kind, name, options = {}, create } = component;
  ensure(
    KINDS.includes(kind),
    `the kind of each component must be one of ${KINDS.join(', ')}, got ${kind}.${suggestion(kind, KINDS)}`,
  );
  ensure(
    typeof name === 'string' && /^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name),
    `the name of its ${kind} must be lower-case words joined by hyphens, got ${JSON.stringify(name)}`,
  );
  ensure(!['none', 'clean'].includes(name), `its ${kind} has the name ${name}, which is already in use`);
  const rival = registry.components.find(
    (other) => familyOf(other.kind) === familyOf(kind) && plain(other.name) === plain(name),
  );
  ensure(
    !rival,
    () => `its ${kind} has the name ${name}, which is already in use by ${ownerOf(rival as Component)}`,
  );
  ensure(typeof create === 'function', `its ${kind} ${name} needs a function create`);
  ensure(
    kind !== 'regularizer' || Object.keys(options).length > 0,
    `its regularizer ${name} needs an option that turns it on, such as its strength`,
  );
  for (const [key, option] of Object.entries(options)) checkOption(component, key, option, registry);
}
