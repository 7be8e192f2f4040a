import { expandGroup, type Groups } from '../groups';
import type { LegacyFacts } from '../legacy';
import type { Task } from '../resolution';

/** Milliseconds by fact path or external file name. */
export type Ttls = ReadonlyMap<string, number>;

/** The ttl of the task's own name or else, for a fact, of its nearest parent. */
export function ttlOf(ttls: Ttls, { name, kind }: Pick<Task, 'name' | 'kind'>): number | undefined {
  if (kind === 'external') return ttls.get(name);
  for (let end = name.length; end > 0; end = name.lastIndexOf('.', end - 1)) {
    const ttlMs = ttls.get(name.slice(0, end));
    if (ttlMs !== undefined) return ttlMs;
  }
  return undefined;
}

/** Replaces groups with their members, and gives a legacy name's ttl to the fact that it is derived from. */
export function expandTtls(written: Ttls, groups: Groups, legacy: LegacyFacts): Ttls {
  const ttls = new Map<string, number>();
  for (const [entry, ttlMs] of written) {
    // As in Facter, a fact in two groups takes the longer ttl.
    for (const name of expandGroup(groups, entry)) ttls.set(name, Math.max(ttlMs, ttls.get(name) ?? 0));
  }
  for (const [entry, ttlMs] of written) if (!groups.has(entry)) ttls.set(entry, ttlMs);
  ttls.forEach((ttlMs, name) => {
    const source = legacy.sourceOf(name);
    if (source && ttlOf(ttls, { name: source, kind: 'builtin' }) === undefined) ttls.set(source, ttlMs);
  });
  return ttls;
}
