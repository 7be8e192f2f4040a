import type { LegacyFacts } from '../../core/legacy';
import { dig, isWithin } from '../../core/query';
import { type FactMap, type FactValue, isList, isMap, keysOf } from '../../core/value';
import type { Platform } from '../../host/types';
import { type LegacyRule, UNLISTED_SOURCE } from '../../schema/legacy';
import { type LegacyMatch, legacyRules, matchLegacyName, patternOf } from '../../schema/legacy-names';
import { CONVERSIONS } from './conversions';

function keysIn(value: FactValue | undefined): readonly string[] {
  if (isList(value)) return value.map((_, index) => String(index));
  return isMap(value) ? keysOf(value) : [];
}

/** A legacy fact exists wherever its structured fact does, unless its rule names fewer platforms. */
export function legacyFacts(platform: Platform): LegacyFacts {
  const applies = (rule: LegacyRule): boolean => rule.platforms?.includes(platform) ?? true;

  function match(name: string): LegacyMatch | undefined {
    const found = matchLegacyName(name);
    return found && applies(found.rule) ? found : undefined;
  }

  function derive(
    { convert }: LegacyRule,
    value: FactValue | undefined,
    key: string,
    beside: FactValue | undefined,
  ): FactValue | undefined {
    return convert && value !== undefined ? CONVERSIONS[convert](value, { platform, key, beside }) : value;
  }

  return {
    sourceOf: (name) => match(name)?.path.join('.'),

    async value(name, read) {
      const found = match(name);
      if (!found) return undefined;
      const { rule, path } = found;
      const [value, beside] = await Promise.all([
        read(path),
        rule.beside ? read(rule.beside.split('.')) : undefined,
      ]);
      return derive(rule, value, path.at(-1) as string, beside);
    },

    async each(structured, readUnlisted, add) {
      const unlistedPath = UNLISTED_SOURCE.split('.');
      const unlisted = await readUnlisted(unlistedPath);
      const read = (path: readonly string[]): FactValue | undefined =>
        dig(structured.get(path[0] ?? ''), path, 1);
      const give = (name: string, rule: LegacyRule, source: FactValue | undefined, key = ''): void => {
        if (source === undefined) return;
        const value = derive(rule, source, key, rule.beside ? read(rule.beside.split('.')) : undefined);
        if (value !== undefined) add(name, value);
      };
      const addRule = (name: string, rule: LegacyRule): void => {
        const path = rule.from.split('.');
        if (isWithin(rule.from, UNLISTED_SOURCE))
          return give(name, rule, dig(unlisted, path, unlistedPath.length));
        if (!structured.has(path[0] as string)) return;
        const pattern = patternOf(name);
        if (!pattern) return give(name, rule, read(path));
        const open = path.indexOf(pattern.placeholder);
        const members = read(path.slice(0, open));
        keysIn(members).forEach((key) =>
          give(
            pattern.prefix + key + pattern.suffix,
            rule,
            dig((members as FactMap)[key], path, open + 1),
            key,
          ),
        );
      };
      legacyRules().forEach((entry) => applies(entry[1]) && addRule(entry[0], entry[1]));
    },
  };
}
