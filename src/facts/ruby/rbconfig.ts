/** The longest chain of `$(name)` references that is followed. Ruby's own are under ten deep. */
const MAX_REFERENCES = 200;

/** The rest of a line that needs no running: a relocatable prefix, or plain text. */
const LITERAL = /^ *(?:\(TOPDIR \|\| DESTDIR \+ "([^"\\#\n]*)"\)|"([^"\\#\n]*)")[ \t\r]*(?:\n|$)/;

/**
 * Reads the settings in an rbconfig.rb that lies at `path`. The lookup gives undefined for a setting that
 * only running the file could tell.
 */
export function parseRbconfig(text: string, path: string): (name: string) => string | undefined {
  const directory = path.slice(0, path.lastIndexOf('/'));
  const suffix = /^ *TOPDIR = File\.dirname\(__FILE__\)\.chomp!\("(.*)"\)/m.exec(text)?.[1];
  const topDirectory = suffix && directory.endsWith(suffix) ? directory.slice(0, -suffix.length) : undefined;

  const written = (name: string): string | undefined => {
    if (name === 'DESTDIR') return /^ *DESTDIR = (''|"")/m.test(text) ? '' : topDirectory?.match(/^\w:/)?.[0];
    // The last one counts. Searching backwards for it is many times slower.
    const assigned = text.split(`  CONFIG["${name}"] = `).slice(1).at(-1);
    const literal = LITERAL.exec(assigned ?? '');
    return literal?.[1] === undefined ? literal?.[2] : (topDirectory ?? literal[1]);
  };

  return (name) => {
    let value = written(name);
    for (let count = 0; value !== undefined && count < MAX_REFERENCES; count++) {
      const reference = /\$[({](\w+)[)}]/.exec(value);
      if (!reference) return value;
      const inner = written(reference[1] as string);
      value = inner === undefined ? undefined : value.replace(reference[0], () => inner);
    }
    return undefined;
  };
}
