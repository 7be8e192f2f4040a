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

function ruleOf(name: string): LegacyRule {
  const rule = RULES[name] as string | LegacyRule;
  return typeof rule === 'string' ? { from: rule } : rule;
}

export function legacyRules(): [name: string, rule: LegacyRule][] {
  return Object.keys(RULES).map((name) => [name, ruleOf(name)]);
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

function matchPattern(name: string, candidate: string): LegacyMatch | undefined {
  const pattern = patternOf(candidate) as NamePattern;
  const key = keyIn(name, pattern);
  if (key === undefined) return undefined;
  const rule = ruleOf(candidate);
  return {
    rule,
    path: rule.from.split('.').map((segment) => (segment === pattern.placeholder ? key : segment)),
  };
}

export function matchLegacyName(name: string): LegacyMatch | undefined {
  if (!Object.hasOwn(RULES, name) || name.includes('<')) {
    for (const candidate of NAMES_WITH_PLACEHOLDERS) {
      const match = matchPattern(name, candidate);
      if (match) return match;
    }
    return undefined;
  }
  const rule = ruleOf(name);
  return { rule, path: rule.from.split('.') };
}
