const UNITS: readonly (readonly [spellings: string, ms: number])[] = [
  ['ns nano nanos nanosecond nanoseconds', 1e-6],
  ['us micro micros microsecond microseconds', 1e-3],
  // Facter spells it "milis".
  ['ms mili milis milli millis millisecond milliseconds', 1],
  ['s sec secs second seconds', 1000],
  ['m min mins minute minutes', 60_000],
  ['h hr hrs hour hours', 3_600_000],
  ['d day days', 86_400_000],
];

export const DURATION_HINT = 'a number and a unit (ms, seconds, minutes, hours or days)';

/** The milliseconds in `30 days` or `1.5h`, or undefined. A bare number counts in units of `bareMs`. */
export function parseDuration(text: string, bareMs: number): number | undefined {
  const [, amount, unit] = /^(\d+(?:\.\d*)?|\.\d+)\s*([a-z]*)$/.exec(text.trim().toLowerCase()) ?? [];
  if (unit === undefined) return undefined;
  const ms = unit === '' ? bareMs : UNITS.find(([spellings]) => ` ${spellings} `.includes(` ${unit} `))?.[1];
  return ms === undefined ? undefined : Number(amount) * ms;
}
