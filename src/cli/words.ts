import { type Flag, type FlagName, FLAGS } from './flags';

/** A flag as the command line gives it, which may be no flag of ours. */
export interface GivenFlag {
  /** Its long name, with any `no-`. */
  readonly written: string;
  readonly spelling: string;
  readonly value: string | undefined;
  /** Whether the value is part of the same word. */
  readonly inline: boolean;
}

export function flagNamed(name: string): Flag | undefined {
  return Object.hasOwn(FLAGS, name) ? FLAGS[name as FlagName] : undefined;
}

/** Takes the next word for a flag that needs a value and has none attached. */
function given(written: string, spelling: string, attached: string | undefined, rest: string[]): GivenFlag {
  const inline = attached !== undefined;
  const value = inline || flagNamed(written)?.value === undefined ? attached : rest.shift();
  return { written, spelling, value, inline };
}

/** Facter also takes `--show_legacy`, `--skip-json` and `--json=false`. */
function longFlag(word: string, rest: string[]): GivenFlag {
  const equals = word.indexOf('=', 3);
  const typed = word.slice(2, equals < 0 ? undefined : equals).replaceAll('_', '-');
  const name = typed.startsWith('skip-') ? `no-${typed.slice(5)}` : typed;
  const value = equals < 0 ? undefined : word.slice(equals + 1);
  const isSwitch = flagNamed(name)?.negatable && (value === 'true' || value === 'false');
  const written = isSwitch && value === 'false' ? `no-${name}` : name;
  return given(written, `--${written}`, isSwitch ? undefined : value, rest);
}

/** `-jd` is two switches. A value may be attached, as in `-lwarn` and `-l=warn`. */
function shortFlags(word: string, rest: string[]): GivenFlag[] {
  const flags: GivenFlag[] = [];
  let letters = word[2] === '=' ? word.charAt(1) + word.slice(3) : word.slice(1);
  while (letters !== '') {
    const letter = letters.charAt(0);
    const name = Object.keys(FLAGS).find((known) => flagNamed(known)?.short === letter) ?? letter;
    const attached = flagNamed(name)?.value === undefined ? '' : letters.slice(1);
    flags.push(given(name, `-${letter}`, attached || undefined, rest));
    letters = letters.slice(1 + attached.length);
  }
  return flags;
}

/** The flags and the plain words of a command line in Facter's syntax. All after `--` are plain. */
export function splitWords(argv: readonly string[]): (GivenFlag | string)[] {
  const words: (GivenFlag | string)[] = [];
  const rest = [...argv];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === '--') return [...words, ...rest];
    if (word.startsWith('--')) words.push(longFlag(word, rest));
    else if (word.startsWith('-') && word !== '-') words.push(...shortFlags(word, rest));
    else words.push(word);
  }
  return words;
}
