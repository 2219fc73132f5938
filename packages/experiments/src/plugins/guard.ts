// Whatever a plug-in's code throws or wrongly returns becomes an error that names the plug-in and its component.
import { messageOf, PolynetError } from '@polynet/core/errors';
import type { Component, Kind } from '../components/component.ts';
import { SettingError } from '../settings/values.ts';

const HOOKS = ['penalty', 'objective', 'perturb', 'afterSteps', 'rateFactor'];

/** For each kind whose `create` returns an object of functions: those of which it needs one, and all other keys that are read. */
const KEYS: Partial<Record<Kind, { needs: readonly string[]; others: readonly string[] }>> = {
  recursion: { needs: ['next'], others: ['name', 'first', 'initialScale'] },
  optimizer: { needs: ['update'], others: ['slots'] },
  attack: {
    needs: ['perturb', 'search', 'stages'],
    others: ['name', 'norms', 'targeted', 'usesGradients', 'regression', 'settings', 'passes'],
  },
  regularizer: { needs: HOOKS, others: ['stepsPerCall'] },
  defence: { needs: HOOKS, others: ['stepsPerCall'] },
};

function isPlain(value: unknown): boolean {
  return Object.getPrototypeOf(value) === Object.prototype;
}

/** Why `built` is not what a component of this kind must create, or nothing if it is. */
function faultOf({ kind, ...traits }: Component, built: unknown): string | undefined {
  if (kind === 'loss' || kind === 'schedule') return typeof built === 'function' ? undefined : 'a function';
  if (typeof built !== 'object' || !built) return 'an object';
  if (!KEYS[kind]) return undefined;
  const { needs, others } = KEYS[kind];
  if (!('configure' in traits) && !needs.some((key) => typeof Reflect.get(built, key) === 'function'))
    return `an object with a function ${needs.join(' or ')}`;
  // A misspelt key would be ignored.
  const known = [...needs, ...others];
  const stray = isPlain(built) && Object.keys(built).find((key) => !known.includes(key));
  return stray ? `an object with no keys but ${known.join(', ')}, yet it has ${stray}` : undefined;
}

/** `component`, whose functions, and those of what it creates, say who failed. */
export function guarded(component: Component): Component {
  const { kind, name, plugin } = component;
  const blame = (error: unknown): never => {
    if (error instanceof SettingError) throw error;
    throw new PolynetError(`The ${kind} ${name} of the plug-in ${plugin?.path} failed: ${messageOf(error)}`, {
      cause: error,
    });
  };
  const guard = <Value>(value: Value, owner?: object): Value => {
    if (typeof value !== 'function') return value;
    return ((...args: unknown[]) => {
      try {
        const result = value.apply(owner, args);
        return result instanceof Promise ? result.catch(blame) : result;
      } catch (error) {
        return blame(error);
      }
    }) as Value;
  };
  // An instance of a class, such as a model, must stay as it is.
  const guardEach = <Value>(value: Value): Value =>
    isPlain(value)
      ? (Object.fromEntries(
          Object.entries(value as object).map(([key, each]) => [key, guard(each, value as object)]),
        ) as Value)
      : guard(value);
  const outer = guardEach(component);
  return {
    ...outer,
    async create(options, context) {
      const built = await outer.create(options, context);
      const fault = faultOf(component, built);
      return fault ? blame(`create must return ${fault}`) : guardEach(built);
    },
  };
}
