import { dictionary, type FactMap, setEntry } from '../../core/value';

/** Reads `name=value` lines. Comments, and lines without a name or a value, define nothing. */
export function parsePairs(text: string): FactMap {
  const facts = dictionary();
  for (const piece of text.split(text.includes('\n') ? '\n' : '\r')) {
    const line = piece.endsWith('\r') ? piece.slice(0, -1) : piece;
    const equals = line.indexOf('=');
    const name = line.slice(0, Math.max(equals, 0)).trim();
    if (name === '' || name.startsWith('#')) continue;
    // Spaces after the sign belong to the value, unless the name is padded too.
    const value = name.length === equals ? line.slice(equals + 1) : line.slice(equals + 1).trimStart();
    if (value !== '') setEntry(facts, name, value);
  }
  return facts;
}
