import { createHash } from 'node:crypto';
import type { PluginUse } from '@polynet/store';

/** Sixteen hexadecimal digits that identify a plain value. */
export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}

/** What `plugins` add to an identity: their content, and not their place. */
export function hashesOf(plugins?: readonly PluginUse[]): string[] | undefined {
  return plugins?.map(({ hash }) => hash).sort();
}
