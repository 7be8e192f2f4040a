import { LEGACY, type LegacyRule } from './legacy';
import { INDEX } from './shape';

const RULES: Readonly<Record<string, string | LegacyRule>> = LEGACY;

/** A legacy name with a placeholder, such as `mtu_<interface>`, in pieces. */
export interface NamePattern {
  readonly prefix: string;
  readonly placeholder: string;
  readonly suffix: string;
}

export interface LegacyMatch {
  readonly rule: LegacyRule;
  /** The structured fact, with any placeholder filled in. */
  readonly path: readonly string[];
}

const expand = (rule: string | LegacyRule): LegacyRule => (typeof rule === 'string' ? { from: rule } : rule);

export function legacyRules(): [name: string, rule: LegacyRule][] {
  return Object.keys(RULES).map((name) => [name, expand(RULES[name] as string | LegacyRule)]);
}

export function patternOf(name: string): NamePattern | undefined {
  const start = name.indexOf('<');
  if (start < 0) return undefined;
  const end = name.indexOf('>') + 1;
  return { prefix: name.slice(0, start), placeholder: name.slice(start, end), suffix: name.slice(end) };
}

function keyIn(name: string, { prefix, placeholder, suffix }: NamePattern): string | undefined {
  if (!name.startsWith(prefix) || !name.endsWith(suffix)) return undefined;
  const key = name.slice(prefix.length, name.length - suffix.length);
  return (placeholder === INDEX ? /^(0|[1-9]\d*)$/.test(key) : key !== '') ? key : undefined;
}

const NAMES_WITH_PLACEHOLDERS = Object.keys(RULES).filter((name) => name.includes('<'));

export function matchLegacyName(name: string): LegacyMatch | undefined {
  for (const candidate of Object.hasOwn(RULES, name) ? [name] : NAMES_WITH_PLACEHOLDERS) {
    const pattern = patternOf(candidate);
    const key = pattern && keyIn(name, pattern);
    if (pattern && key === undefined) continue;
    const rule = expand(RULES[candidate] as string | LegacyRule);
    const path = rule.from
      .split('.')
      .map((segment) => (key && segment === pattern.placeholder ? key : segment));
    return { rule, path };
  }
  return undefined;
}
