import { parseArgs } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Arguments } from '../../src/cli/arguments';
import { FLAGS } from '../../src/cli/flags';
import { splitWords } from '../../src/cli/words';
import { ConfigError } from '../../src/core/diagnostics';

const options = Object.fromEntries(
  Object.entries(FLAGS).map(([name, { short, value }]) => [
    name,
    { type: value === undefined ? 'boolean' : 'string', ...(short && { short }) } as const,
  ]),
);

test("the usual spellings are split as Node's own parser splits them", () => {
  const word = fc.oneof(
    fc.constantFrom('--', '-', '', 'os', 'a=b', '--unknown'),
    fc.constantFrom(...Object.keys(FLAGS)).chain((name) => fc.constantFrom(`--${name}`, `--${name}=x=y`)),
    fc.stringMatching(/^-[jydtlcx]{1,3}$/),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 5 }), (args) => {
      const expected = parseArgs({ args, options, strict: false, tokens: true }).tokens.flatMap(
        (token): unknown => {
          if (token.kind === 'option') return [[token.name, token.rawName, token.value]];
          return token.kind === 'positional' ? token.value : [];
        },
      );
      const found = splitWords(args).map((it) =>
        typeof it === 'string' ? it : [it.written, it.spelling, it.value],
      );
      expect(found).toEqual(expected);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("a flag's value is never respelt", () => {
  expect(new Arguments(['--config', '-a=b_c']).value('config')).toBe('-a=b_c');
  expect(new Arguments(['--custom_dir=skip-a_b']).value('custom-dir')).toBe('skip-a_b');
});

test('any command line is accepted or refused with a message', () => {
  fc.assert(
    fc.property(
      fc.array(fc.stringMatching(/^-{0,3}(no-|skip_)?(json|c|l|=|é|constructor){0,3}$/)),
      (args) => {
        try {
          expect(args).toEqual(expect.arrayContaining(new Arguments(args).queries));
        } catch (error) {
          expect(error).toBeInstanceOf(ConfigError);
        }
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});
