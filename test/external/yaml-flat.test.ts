import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeJson } from '../../src/core/json-write';
import { parseYaml } from '../../src/custom/external/yaml';
import { parseFlatYaml } from '../../src/custom/external/yaml-flat';

test('a flat file needs no parser', () => {
  const text =
    '---\r\n# Who we are\r\nrole: web server  \r\n\r\nrack: 012\r\nlive: yes\r\nzone: "1: a"\r\nnote: \'#\'';
  expect(parseFlatYaml(text)).toEqual({ role: 'web server', rack: 10, live: true, zone: '1: a', note: '#' });
});

test.each([
  'a:\n  b: 1',
  'a: b\n  c',
  'a: [1]',
  'a: b # c',
  'a: "\\n"',
  'yes: 1',
  'a: 1\n---\nb: 2',
  'a: é',
  'a:b',
])('%j is left to the parser', (text) => expect(parseFlatYaml(text)).toBeUndefined());

test('whatever it reads, the parser reads the same', () => {
  const usual = fc.constantFrom(
    'a',
    'No',
    'null',
    '_',
    '__proto__',
    '1',
    '0x1f',
    '1.0',
    '1_000',
    '.',
    '-',
    ' ',
    '/',
    '@',
  );
  const piece = fc.oneof(
    { arbitrary: usual, weight: 8 },
    fc.string({ maxLength: 1 }),
    fc.constantFrom('\t', '\r', ': '),
  );
  const word = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join(''));
  const pair = fc
    .tuple(fc.oneof(fc.constantFrom('a', 'b.c'), word), fc.constantFrom('', '', '"', "'"), word)
    .map(([name, quote, value]) => `${name}: ${quote}${value}${quote}`);
  const line = fc.oneof({ arbitrary: pair, weight: 8 }, fc.constantFrom('', '---', '...', '  ', '# a: b'));
  let accepted = 0;
  fc.assert(
    fc.property(fc.array(line, { maxLength: 4 }), fc.constantFrom('\n', '\r\n'), (lines, end) => {
      const flat = parseFlatYaml(lines.join(end));
      if (flat === undefined) return;
      accepted++;
      expect(writeJson(flat)).toBe(writeJson(parseYaml(lines.join(end)) ?? {}));
    }),
    { seed: 1, numRuns: 20_000 },
  );
  expect(accepted).toBeGreaterThan(2000);
});
