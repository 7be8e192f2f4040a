/** A floating-point number with a whole value, which a JavaScript number would print as an integer. */
export class WholeFloat {
  constructor(readonly value: number) {}
}

/** The value, with `1.0` as the plain number 1. */
export function unboxed<T>(value: T | WholeFloat): T | number {
  return value instanceof WholeFloat ? value.value : value;
}

/**
 * A value inside the engine. It keeps what JavaScript loses: `1.0` (WholeFloat), integers past 2^53
 * (bigint) and the order of numeric keys. Any other number that is not a safe integer is a float.
 */
export type FactValue =
  | string
  | number
  | bigint
  | boolean
  | null
  | WholeFloat
  | readonly FactValue[]
  | FactMap;

/** Build one with `setEntry` or `mapOf`, and walk it with `keysOf`, whenever its keys come from outside. */
export interface FactMap {
  [key: string]: FactValue;
}

/** A value as the library's users and their facts see it. */
export type PlainValue =
  | string
  | number
  | bigint
  | boolean
  | null
  | readonly PlainValue[]
  | { readonly [key: string]: PlainValue };

export const MAX_DEPTH = 256;
export const TOO_DEEP = `nested deeper than the limit of ${MAX_DEPTH}`;

/** Present only on maps with a key that JavaScript would move to the front. */
const WRITTEN_ORDER = Symbol('written order');
type OrderedMap = FactMap & { [WRITTEN_ORDER]?: string[] };

export function float(value: number): number | WholeFloat {
  return Number.isSafeInteger(value) ? new WholeFloat(value) : value;
}

export function integer(value: bigint): number | bigint {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

export function isList(value: FactValue | undefined): value is readonly FactValue[] {
  return Array.isArray(value);
}

export function isMap(value: FactValue | undefined): value is FactMap {
  return (
    typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof WholeFloat)
  );
}

/** A map's keys in the order in which they were written. */
export function keysOf(map: FactMap): readonly string[] {
  return (map as OrderedMap)[WRITTEN_ORDER] ?? Object.keys(map);
}

export function entriesOf(map: FactMap): [string, FactValue][] {
  return keysOf(map).map((key) => [key, map[key] as FactValue]);
}

export function entryOf(map: FactMap, key: string): FactValue | undefined {
  return Object.hasOwn(map, key) ? map[key] : undefined;
}

function assign<T>(target: Record<string, T>, key: string, value: T): void {
  if (key !== '__proto__') target[key] = value;
  else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}

export function setEntry(map: FactMap, key: string, value: FactValue): void {
  let order = (map as OrderedMap)[WRITTEN_ORDER];
  const first = key.charCodeAt(0);
  if (!order && first >= 0x30 && first <= 0x39) {
    order = Object.keys(map);
    Object.defineProperty(map, WRITTEN_ORDER, { value: order });
  }
  if (order && !Object.hasOwn(map, key)) order.push(key);
  assign(map, key, value);
}

/** For keys that no other map shares, such as a file's fact names. `{}` would get a hidden class for each key. */
export function dictionary(): FactMap {
  return Object.create(null) as FactMap;
}

/** A map of the entries that have a value. */
export function mapOf(entries: Iterable<readonly [string, FactValue | undefined]>): FactMap {
  const map: FactMap = {};
  for (const entry of entries) if (entry[1] !== undefined) setEntry(map, entry[0], entry[1]);
  return map;
}

/** Orders by code point, as Ruby orders UTF-8. JavaScript's own order differs past U+FFFF. */
export function compareText(a: string, b: string): number {
  const length = Math.min(a.length, b.length);
  for (let index = 0; index < length; index++) {
    if (a[index] !== b[index]) return (a.codePointAt(index) as number) - (b.codePointAt(index) as number);
  }
  return a.length - b.length;
}

/** A frozen copy in ordinary JavaScript types. */
export function toPlain(value: FactValue): PlainValue {
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof WholeFloat) return value.value;
  if (isList(value)) return Object.freeze(value.map(toPlain));
  const plain: Record<string, PlainValue> = {};
  for (const key of keysOf(value)) assign(plain, key, toPlain(value[key] as FactValue));
  return Object.freeze(plain);
}
