import { LOG_LEVELS } from '../core/diagnostics';
import { DURATION_HINT, parseDuration } from './duration';
import type { Entry } from './file-settings';
import type { HoconValue } from './hocon';
import { refuse } from './place';

/** Reads one setting, whose dotted name is for messages. Throws ConfigError. */
export type Reader<T> = (value: HoconValue, name: string) => T;

export function describeValue(value: HoconValue): string {
  if (value.kind !== 'scalar') return value.kind === 'list' ? 'a list' : 'a section';
  return typeof value.value === 'string' ? JSON.stringify(value.text) : value.text;
}

/** `convert` gives undefined for a value that is not as expected. */
function scalar<T>(expected: string, convert: (value: unknown) => T | undefined): Reader<T> {
  return (value, name) =>
    (value.kind === 'scalar' ? convert(value.value) : undefined) ??
    refuse(value.place, `${name} must be ${expected}, not ${describeValue(value)}`);
}

const asWord = (value: unknown): string => String(value).trim().toLowerCase();

export const boolean = scalar('true or false', (value) => {
  if (['true', 'yes', 'on'].includes(asWord(value))) return true;
  return ['false', 'no', 'off'].includes(asWord(value)) ? false : undefined;
});

export const negated: Reader<boolean> = (value, name) => !boolean(value, name);

export const logLevel = scalar<string>(`one of ${LOG_LEVELS.join(', ')}`, (value) =>
  LOG_LEVELS.find((level) => level === asWord(value)),
);

export const timeoutMs = scalar(
  `a positive number of seconds, or ${DURATION_HINT}`,
  (value) => parseDuration(String(value), 1000) || undefined,
);

const text = scalar('text or a list of text', (value) => (typeof value === 'string' ? value : undefined));

/** The items of a list. A single value counts as a list of one. */
export function itemsOf(value: HoconValue): HoconValue[] {
  if (value.kind === 'list') return value.items.flatMap(itemsOf);
  return value.kind === 'scalar' && value.value === null ? [] : [value];
}

export const entries: Reader<Entry[]> = (value, name) => {
  // A comma in a pattern, such as eth\d{1,2}, has a digit or a brace after it.
  if (value.kind === 'scalar' && /,(?![\d}])/.test(value.text))
    refuse(value.place, `${name} has commas inside one text; write a list such as ["a", "b"]`);
  return itemsOf(value).map((item) => {
    const written = text(item, name);
    if (/^['‘“].*['’”]$/.test(written))
      refuse(
        item.place,
        `${name} has ${written}, whose quotes would be part of the name; use straight double quotes`,
      );
    return { name: written, ...item.place };
  });
};

export const names: Reader<string[]> = (value, name) =>
  entries(value, name)
    .map((entry) => entry.name)
    .filter(Boolean);
