import { type Place, refuse } from '../place';

const SPACE = /(?:[^\S\n]|[\x1c-\x1f])+/y;
const COMMENT = /(?:#|\/\/)[^\n]*/y;
// A plus sign is reserved, except in the exponent of a number.
const WORD = /(?:-?\d[\d.]*[eE]\+(?=\d))?(?:[^\s\x00-\x1f$"{}[\]:=,+#`^?!@*&\\/]|\/(?!\/))+/y;
const PLAIN_TEXT = /[^"\\\x00-\x1f]+/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const TRIPLE_QUOTED = /"""[^]*?"{3,}/y;

/** Reads the tokens of one file, knowing the line and column. */
export class Scanner {
  #offset = 0;
  #line = 1;
  #lineStart = 0;

  constructor(
    readonly file: string,
    private readonly text: string,
  ) {}

  get place(): Place {
    return { file: this.file, line: this.#line, column: this.#offset - this.#lineStart + 1 };
  }

  /** The next character, or undefined at the end. */
  get next(): string | undefined {
    return this.text[this.#offset];
  }

  /** Consumes this text if it comes next. */
  take(literal: string): boolean {
    if (!this.text.startsWith(literal, this.#offset)) return false;
    this.#advance(literal);
    return true;
  }

  /** Consumes and returns the match of a sticky pattern. */
  match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#offset;
    const found = pattern.exec(this.text)?.[0];
    if (found !== undefined) this.#advance(found);
    return found;
  }

  /** White space within the line. */
  space(): string {
    return this.match(SPACE) ?? '';
  }

  /** Skips white space, comments and line ends, and tells whether a line ended. */
  skipBlank(): boolean {
    const line = this.#line;
    do {
      this.space();
      if (this.next === '#' || this.next === '/') this.match(COMMENT);
    } while (this.take('\n'));
    return this.#line > line;
  }

  word(): string | undefined {
    return this.match(WORD);
  }

  quoted(): string | undefined {
    if (this.next !== '"') return undefined;
    const { place } = this;
    if (this.text.startsWith('"""', this.#offset))
      return this.match(TRIPLE_QUOTED)?.slice(3, -3) ?? refuse(place, 'this """ is never closed');
    const start = this.#offset++;
    while (this.match(this.text[this.#offset] === '\\' ? ESCAPE : PLAIN_TEXT));
    if (this.take('"')) return JSON.parse(this.text.slice(start, this.#offset)) as string;
    if (this.take('\\'))
      refuse(this.place, 'unknown escape; write a backslash as \\\\, or use / or """triple quotes"""');
    if (/[^\r\n]/.test(this.next ?? ''))
      refuse(this.place, `${this.#describeNext()} must be written as an escape`);
    return refuse(place, 'this quote is not closed on its line');
  }

  unexpected(expected: string): never {
    const hint = /[$:=+`^?!@*&\\]/.test(this.next ?? '') ? '; put text that holds it in double quotes' : '';
    return refuse(this.place, `expected ${expected} but found ${this.#describeNext()}${hint}`);
  }

  #describeNext(): string {
    const { next } = this;
    if (next === undefined) return 'the end of the file';
    if (next === '\n') return 'the end of the line';
    return next < ' ' ? `the control character ${JSON.stringify(next)}` : `'${next}'`;
  }

  #advance(over: string): void {
    for (let at = over.indexOf('\n'); at >= 0; at = over.indexOf('\n', at + 1)) {
      this.#line++;
      this.#lineStart = this.#offset + at + 1;
    }
    this.#offset += over.length;
  }
}
