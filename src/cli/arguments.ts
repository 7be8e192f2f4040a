import { ConfigError } from '../core/diagnostics';
import type { FlagName } from './flags';
import { flagNamed, type GivenFlag, splitWords } from './words';

/** Flags of which at most one may be given. */
const EXCLUSIVE: readonly (readonly FlagName[])[] = [
  ['json', 'yaml', 'hocon', 'shell', 'psd1'],
  ['root', 'from', 'replay'],
  ['check', 'capture', 'from', 'replay'],
  ['explain', 'from'],
  ['explain', 'check', 'diff', 'dsc', 'list-block-groups', 'list-cache-groups'],
];

/** A parsed command line. */
export class Arguments {
  readonly queries: string[] = [];
  readonly #given = new Map<FlagName, { spelling: string; on: boolean; values: string[] }>();

  /** Throws ConfigError. */
  constructor(argv: readonly string[]) {
    for (const word of splitWords(argv)) {
      if (typeof word === 'string') this.queries.push(word);
      else this.#accept(word);
    }
    for (const names of EXCLUSIVE) {
      const [first, second] = names.filter((name) => this.has(name));
      if (second) throw new ConfigError(`--${first} and --${second} cannot be used together`);
    }
  }

  /** True for `--name`, false for `--no-name`, undefined for neither. */
  switch(name: FlagName): boolean | undefined {
    return this.#given.get(name)?.on;
  }

  has(name: FlagName): boolean {
    return this.switch(name) === true;
  }

  value(name: FlagName): string | undefined {
    return this.values(name)?.at(-1);
  }

  values(name: FlagName): readonly string[] | undefined {
    return this.#given.get(name)?.values;
  }

  #accept({ written, spelling, value, inline }: GivenFlag): void {
    const on = !written.startsWith('no-');
    const name = (on ? written : written.slice(3)) as FlagName;
    const flag = flagNamed(name);
    if (!flag || !(on || flag.negatable)) throw new ConfigError(`unknown option ${spelling}; see --help`);
    if (flag.value === undefined) {
      if (value !== undefined && !flag.takesQuery) throw new ConfigError(`${spelling} takes no value`);
      if (value !== undefined) this.queries.push(value);
    } else if (value === undefined || (!inline && value.startsWith('--'))) {
      throw new ConfigError(`${spelling} needs a value: --${name} ${flag.value}`);
    } else if (flag.choices && !flag.choices.includes(value.toLowerCase())) {
      throw new ConfigError(`--${name} cannot be ${value}; choose from ${flag.choices.join(', ')}`);
    }

    const earlier = this.#given.get(name) ?? { spelling, on, values: [] };
    if (earlier.spelling !== spelling)
      throw new ConfigError(`${earlier.spelling} and ${spelling} cannot be used together`);
    if (value !== undefined) earlier.values.push(flag.choices ? value.toLowerCase() : value);
    this.#given.set(name, earlier);
  }
}
