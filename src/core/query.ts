import { entriesOf, entryOf, type FactMap, type FactValue, isList, isMap, mapOf, setEntry } from './value';

/** A dotted query such as `os.release.major`, or its segments, which are taken literally. */
export type Query = string | readonly string[];

export type Path = readonly string[];

const SEGMENT = /(?:"([^"]*)"|'([^']*)'|([^.]*))(\.|$)/y;

/** Splits at dots, except inside a quoted segment. */
export function parseQuery(query: Query): Path {
  if (typeof query !== 'string') return query;
  // As in Facter, a final dot changes nothing.
  if (query.endsWith('.')) return parseQuery(query.slice(0, query.search(/(?<!\.)\.+$/)));
  if (!query.includes('"') && !query.includes("'")) return query.split('.');
  const pattern = new RegExp(SEGMENT);
  const path: string[] = [];
  for (let match = pattern.exec(query); match; match = match[4] ? pattern.exec(query) : null) {
    path.push(match[1] ?? match[2] ?? match[3] ?? '');
  }
  return path;
}

/** The text that `parseQuery` reads back as `path`. */
export function formatQuery(path: Path): string {
  const quote = (segment: string): string => (segment.includes('"') ? `'${segment}'` : `"${segment}"`);
  return path.map((segment) => (/\.|^["']|^$/.test(segment) ? quote(segment) : segment)).join('.');
}

/** Whether the dotted `name` is `ancestor` or lies inside it. */
export function isWithin(name: string, ancestor: string): boolean {
  return name.startsWith(ancestor) && (name.length === ancestor.length || name[ancestor.length] === '.');
}

export function overlaps(a: string, b: string): boolean {
  return isWithin(a, b) || isWithin(b, a);
}

/** Follows a path. A key that contains dots matches several segments, where no nested value does. */
export function dig(value: FactValue | undefined, path: Path, from = 0): FactValue | undefined {
  let key = path[from];
  if (key === undefined) return value ?? undefined;
  if (isList(value)) return /^\d+$/.test(key) ? dig(value[Number(key)], path, from + 1) : undefined;
  if (!isMap(value)) return undefined;
  for (let next = from + 1; next <= path.length; key += `.${path[next++]}`) {
    const found = dig(entryOf(value, key), path, next);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Puts each value at its path inside a copy of `base`. Returns the paths that run through a non-map. */
export function graft(
  base: FactValue | undefined,
  branches: readonly (readonly [Path, FactValue])[],
): { value: FactValue | undefined; conflicts: Path[] } {
  const top: FactMap = mapOf([['', base]]);
  const copied = new Set<FactValue>();
  const place = (path: Path, value: FactValue): boolean => {
    let map = top;
    let key = '';
    for (let depth = 0; depth < path.length; depth++) {
      const existing = entryOf(map, key) ?? {};
      if (!isMap(existing)) return false;
      const child = copied.has(existing) ? existing : mapOf(entriesOf(existing));
      copied.add(child);
      setEntry(map, key, child);
      map = child;
      key = path[depth] as string;
    }
    setEntry(map, key, value);
    return true;
  };
  const conflicts = branches.filter((branch) => !place(branch[0], branch[1])).map(([path]) => path);
  return { value: entryOf(top, ''), conflicts };
}
