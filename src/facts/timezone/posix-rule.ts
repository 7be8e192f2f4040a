const HOUR = 3600;
const DAY = 24 * HOUR;

const NAME = '([A-Za-z]{3,}|<[A-Za-z0-9+-]{3,}>)';
const CLOCK = String.raw`([+-]?\d+(?::\d+){0,2})`;
const CHANGE = String.raw`,(J?\d+|M\d+\.\d\.\d)(?:/${CLOCK})?`;
// Apart, because most zones have no summer time and the whole takes long to compile.
const STANDARD = new RegExp(`^${NAME}${CLOCK}?`);
const SUMMER = new RegExp(`^${NAME}${CLOCK}?(?:${CHANGE}${CHANGE})?`);

const withoutBrackets = (name: string): string => (name.startsWith('<') ? name.slice(1, -1) : name);

function seconds(clock: string): number {
  const [hours = 0, minutes = 0, rest = 0] = clock.split(':').map((part) => Math.abs(Number(part)));
  return (clock.startsWith('-') ? -1 : 1) * (hours * HOUR + minutes * 60 + rest);
}

/** Midnight of `Mmonth.week.weekday`, of `Jday` (which never counts 29 February) or of a day from 0. */
function midnight(date: string, year: number): number {
  const at = (month: number, day: number): number => Date.UTC(year, month - 1, day) / 1000;
  if (date.startsWith('J')) {
    const day = Number(date.slice(1));
    return day < 60 ? at(1, day) : at(3, day - 59);
  }
  if (!date.startsWith('M')) return at(1, Number(date) + 1);
  const [month = 1, week = 1, weekday = 0] = date.slice(1).split('.').map(Number);
  const firstWeekday = new Date(at(month, 1) * 1000).getUTCDay();
  const day = at(month, 1 + ((weekday - firstWeekday + 7) % 7) + (week - 1) * 7);
  // Week 5 means the last.
  return day < at(month + 1, 1) ? day : day - 7 * DAY;
}

/** The abbreviation that a rule such as `CET-1CEST,M3.5.0,M10.5.0/3` gives at a time since the epoch. */
export function ruleAbbreviation(rule: string, time: number): string | undefined {
  const [matched = '', standard, offset] = STANDARD.exec(rule) ?? [];
  if (standard === undefined) return undefined;
  const rest = rule.slice(matched.length);
  const [, summer, summerOffset, ...changes] = (rest && SUMMER.exec(rest)) || [];
  if (offset === undefined || summer === undefined) return withoutBrackets(standard);
  // A rule that names no dates gets those of the United States, as in the C library.
  const [startDate = 'M3.2.0', startTime = '2', endDate = 'M11.1.0', endTime = '2'] = changes;
  const west = seconds(offset);
  const summerWest = summerOffset === undefined ? west - HOUR : seconds(summerOffset);
  const year = new Date((time - west) * 1000).getUTCFullYear();
  const start = midnight(startDate, year) + seconds(startTime) + west;
  const end = midnight(endDate, year) + seconds(endTime) + summerWest;
  const isSummer = start <= end ? time >= start && time < end : time >= start || time < end;
  return withoutBrackets(isSummer ? summer : standard);
}
