import { type Place, refuse } from '../place';
import { MAX_DEPTH, TOO_DEEP } from './limits';
import { Scanner } from './scanner';
import { define, emptyObject, type ObjectSyntax, type Scalar, type Syntax, textScalar } from './syntax';

const INCLUDE = /include(?=\s+(?:"|\w+\())|include(?=")/y;
const INCLUDE_FORM = /\w+\(/y;
const NUMBER = /^-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
const KEYWORDS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);

/** Where in the whole configuration a piece of text lies. */
export interface Position {
  /** Undefined inside a list, where no path leads. */
  readonly path: readonly string[] | undefined;
  readonly depth: number;
}

export interface Include {
  readonly name: string;
  readonly required: boolean;
  readonly place: Place;
}

/** Parses the files that an include names into the object that holds it. */
type Includer = (include: Include, into: ObjectSyntax, at: Position) => void;

function wordScalar(place: Place, text: string): Scalar {
  const value = NUMBER.test(text) ? Number(text) : KEYWORDS.get(text);
  return { kind: 'scalar', place, text, value: value === undefined ? text : value };
}

/** Adds the fields of one file to `root`. Throws ConfigError. */
export function parse(
  file: string,
  text: string,
  root: ObjectSyntax,
  start: Position,
  includer: Includer,
): void {
  const scanner = new Scanner(file, text);
  const scope = start.path ?? [];

  function below({ path, depth }: Position, keys: readonly string[] | undefined): Position {
    const deeper = depth + (keys?.length ?? 1);
    if (deeper > MAX_DEPTH) refuse(scanner.place, TOO_DEEP);
    return { path: path && keys && [...path, ...keys], depth: deeper };
  }

  /** Entries apart by commas or line ends, up to `closer`, which is undefined for the end of the file. */
  function entries(opened: Place, closer: string | undefined, entry: () => void): void {
    const closed = (): boolean => {
      if (closer === undefined) return scanner.next === undefined;
      if (scanner.next === undefined) refuse(opened, `this is never closed with '${closer}'`);
      return scanner.take(closer);
    };
    for (scanner.skipBlank(); !closed(); scanner.skipBlank()) {
      entry();
      const lineEnded = scanner.skipBlank();
      if (!scanner.take(',') && !lineEnded && scanner.next !== closer && scanner.next !== undefined)
        scanner.unexpected(closer ? `a comma, a new line or '${closer}'` : 'a comma or a new line');
    }
  }

  /** Dots part the keys, except in quotes. */
  function keyPath(expected: string): string[] {
    const { place } = scanner;
    const keys: (string | undefined)[] = [undefined];
    const extend = (piece: string): number => keys.push((keys.pop() ?? '') + piece);
    for (let space = ''; ; space = scanner.space()) {
      const quoted = scanner.quoted();
      const word = quoted === undefined ? scanner.word() : undefined;
      if (quoted !== undefined) extend(space + quoted);
      else if (word === undefined) break;
      for (const [index, piece] of (word === undefined ? [] : (space + word).split('.')).entries()) {
        if (index > 0) keys.push(undefined);
        if (piece !== '') extend(piece);
      }
    }
    if (keys.length === 1 && keys[0] === undefined) scanner.unexpected(expected);
    return keys.map(
      (key) => key ?? refuse(place, 'a dot needs a key on each side; put a key with dots in quotes'),
    );
  }

  function substitution(place: Place, owner: Position['path']): Syntax {
    const optional = scanner.take('?');
    scanner.space();
    const path = keyPath('a path');
    if (!scanner.take('}')) scanner.unexpected("'}' to close the substitution");
    return { kind: 'substitution', place, path, optional, scope, owner };
  }

  function part(at: Position): Syntax | undefined {
    const { place } = scanner;
    if (scanner.take('${')) return substitution(place, at.path);
    if (scanner.take('{')) {
      const object = emptyObject(place);
      entries(place, '}', () => field(object, at));
      return object;
    }
    if (scanner.take('[')) {
      const items: Syntax[] = [];
      const inside = below(at, undefined);
      const expected = `a value, or ']' to close the list on line ${place.line},`;
      entries(place, ']', () => items.push(value(inside, expected)));
      return { kind: 'list', place, items };
    }
    const quoted = scanner.quoted();
    if (quoted !== undefined) return textScalar(place, quoted);
    const word = scanner.word();
    return word === undefined ? undefined : wordScalar(place, word);
  }

  function value(at: Position, expected: string): Syntax {
    const first = part(at) ?? scanner.unexpected(expected);
    const parts: (Syntax | string)[] = [first];
    for (;;) {
      const space = scanner.space();
      const next = part(at);
      if (!next) return parts.length === 1 ? first : { kind: 'concatenation', place: first.place, parts };
      parts.push(space, next);
    }
  }

  function includeTarget(place: Place, forms: readonly string[]): Include {
    scanner.skipBlank();
    const form = scanner.match(INCLUDE_FORM)?.slice(0, -1);
    if (form === undefined)
      return {
        name: scanner.quoted() ?? scanner.unexpected('a file name in quotes'),
        required: false,
        place,
      };
    if (!forms.includes(form))
      refuse(place, `include ${form}(...) is not allowed: only files can be included`);
    const target = includeTarget(place, form === 'required' ? ['file'] : []);
    scanner.skipBlank();
    if (!scanner.take(')')) scanner.unexpected("')'");
    return { ...target, required: form === 'required' };
  }

  function field(object: ObjectSyntax, at: Position): void {
    const { place } = scanner;
    if (scanner.next === 'i' && scanner.match(INCLUDE))
      return includer(includeTarget(place, ['required', 'file']), object, at);
    const keys = keyPath('a key');
    const inside = below(at, keys);
    scanner.skipBlank();
    const appends = scanner.take('+=');
    if (!appends && !scanner.take(':') && !scanner.take('=') && scanner.next !== '{')
      scanner.unexpected(`':', '=' or '{' after ${keys.join('.')}`);
    scanner.skipBlank();
    let defined: Syntax = appends
      ? { kind: 'append', place, items: [value(below(inside, undefined), 'a value')] }
      : value(inside, 'a value');
    for (const key of keys.slice(1).reverse()) {
      const parent = emptyObject(place);
      define(parent, key, defined);
      defined = parent;
    }
    define(object, keys[0] as string, defined);
  }

  scanner.skipBlank();
  const { place } = scanner;
  entries(place, scanner.take('{') ? '}' : undefined, () => field(root, start));
  scanner.skipBlank();
  if (scanner.next !== undefined) scanner.unexpected('the end of the file');
}
