import { expandGroup, type Groups, LEGACY_GROUP } from './groups';
import { namePattern, type NameTest, prefixPattern } from './pattern';
import { entriesOf, type FactValue, isMap, mapOf } from './value';

interface Rule {
  /** As written in facter.conf: the rule itself, or its group. */
  readonly entry: string;
  /** The fact whose sub-keys it can match, if it names any. */
  readonly parent: string | undefined;
  readonly matches: NameTest;
  readonly matchesStart: NameTest;
}

export class Blocklist {
  readonly blocksLegacy: boolean;
  readonly #rules: readonly Rule[];

  constructor(entries: readonly string[], groups: Groups) {
    this.blocksLegacy = entries.includes(LEGACY_GROUP);
    this.#rules = entries
      .filter((entry) => entry !== '' && entry !== LEGACY_GROUP)
      .flatMap((entry) =>
        expandGroup(groups, entry).map((name) => ({
          entry,
          parent: name.includes('.') ? /^(?:\^|\\A)?([\w-]+)\\?\./.exec(name)?.[1] : undefined,
          matches: namePattern(name),
          matchesStart: prefixPattern(name),
        })),
      );
  }

  /** The entry that matches this very name. */
  entryForName(name: string): string | undefined {
    return this.#rules.length === 0 ? undefined : this.#rules.find((rule) => rule.matches(name))?.entry;
  }

  /** As in Facter, an entry blocks every legacy name that it starts: `ipaddress` takes `ipaddress_eth0` too. */
  entryForLegacyName(name: string): string | undefined {
    return this.#rules.length === 0 ? undefined : this.#rules.find((rule) => rule.matchesStart(name))?.entry;
  }

  /** The entry that blocks a dotted path, by its own name or a parent's. */
  entryForPath(path: string): string | undefined {
    if (this.#rules.length === 0) return undefined;
    for (let end = path.length; end > 0; end = path.lastIndexOf('.', end - 1)) {
      const entry = this.entryForName(path.slice(0, end));
      if (entry !== undefined) return entry;
    }
    return undefined;
  }

  /** The entry that blocks a legacy fact: by its name, as one of all, or through the fact that it comes from. */
  entryForLegacyFact(name: string, source: string): string | undefined {
    return this.blocksLegacy ? LEGACY_GROUP : (this.entryForLegacyName(name) ?? this.entryForPath(source));
  }

  /** The value at `path` without its blocked sub-keys. */
  prune(path: string, value: FactValue): FactValue {
    if (this.#rules.length === 0 || !isMap(value)) return value;
    const [root] = path.split('.', 1);
    const rules = this.#rules.filter((rule) => rule.parent === root);
    const walk = (at: string, node: FactValue): FactValue => {
      if (!isMap(node)) return node;
      const kept = entriesOf(node).filter(([key]) => !rules.some((rule) => rule.matches(`${at}.${key}`)));
      return mapOf(kept.map(([key, child]) => [key, walk(`${at}.${key}`, child)]));
    };
    return rules.length === 0 ? value : walk(path, value);
  }
}
