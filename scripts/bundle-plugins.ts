// Changes to the bundled code that leave its behaviour alone and shorten the start.
import type { Plugin } from 'rolldown';
import { Visitor } from 'rolldown/utils';

function withInsertions(code: string, insertions: readonly (readonly [at: number, text: string])[]): string {
  return insertions
    .toSorted((a, b) => b[0] - a[0])
    .reduce((text, [at, added]) => text.slice(0, at) + added + text.slice(at), code);
}

/**
 * We decode only Unicode, and not on Deno. The tables and decoders for the rest would be built at every start.
 */
export const withoutLegacyEncodings: Plugin = {
  name: 'without-legacy-encodings',
  load: {
    filter: { id: /@exodus\/bytes\/(single-byte(\.node)?|fallback\/(encoding\.labels|utf16))\.js$/ },
    handler: () =>
      'export default {};' +
      'export let createSinglebyteDecoder, latin1toString, latin1fromString, decodeApiDecoders, E_STRICT;',
  },
};

/** We use only js-yaml's parser. Its schemas and its writer's patterns are not marked as pure, and would stay. */
export const withoutYamlSchemas: Plugin = {
  name: 'without-yaml-schemas',
  transform: {
    filter: { id: /js-yaml\.mjs$/ },
    handler(code) {
      const values = this.parse(code)
        .body.flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []))
        .flatMap(({ init }) => (init && init.type !== 'Literal' ? init : []));
      return withInsertions(
        code,
        values.flatMap(({ start, end }) => [
          [start, '/* @__PURE__ */ (() => ('],
          [end, '))()'],
        ]),
      );
    },
  },
};

/** No export of ours is reassigned, so the getters that rolldown gives them would only slow the start and each use. */
export const plainExports: Plugin = {
  name: 'plain-exports',
  renderChunk: (code) =>
    code.replace(
      /^Object\.defineProperty\(exports, ("[\w$]+"), \{\s+enumerable: true,\s+get: function \(\) \{\s+return ([\w$]+);\s+\}\s+\}\);/gm,
      'exports[$1] = $2;',
    ),
};

/** Writes each module's namespace as a literal, which spares loading rolldown's helper as a chunk of its own. */
export const literalNamespaces: Plugin = {
  name: 'literal-namespaces',
  renderChunk(code) {
    const literal = code.replace(
      /require_rolldown_runtime\.\w+\((\{[^}]*\}), 1\)/g,
      (_call, getters: string) => getters.replace(/([\w$]+): \(\) => ([\w$]+)/g, 'get $1() { return $2; }'),
    );
    return literal.includes('require_rolldown_runtime.')
      ? literal
      : literal.replace(/^const require_rolldown_runtime = .*/m, '');
  },
};

/** Each `import()` would otherwise be two functions to load and three promises to wait for. */
export const shortImports: Plugin = {
  name: 'short-imports',
  renderChunk: (code, { fileName }) =>
    fileName.endsWith('.chunk.js')
      ? code.replace(
          /Promise\.resolve\(\)\.then\(\(\) => require\(("[^"]+")\)\)(?:\.then\(\(n\) => n\.([\w$]+)\))?/g,
          (_call, id: string, member?: string) => `importChunk(${id}${member ? `, "${member}"` : ''})`,
        )
      : null,
};

/**
 * In Node 20, every object made by `{ ...a, b }` gets a hidden class of its own, so that all code which reads
 * such objects stays slow. That is not so once the spread is no longer first.
 */
export const sharedObjectShapes: Plugin = {
  name: 'shared-object-shapes',
  renderChunk(code, { fileName }) {
    if (!fileName.endsWith('.chunk.js')) return null;
    const insertions: [number, string][] = [];
    new Visitor({
      ObjectExpression({ properties: [first, second] }) {
        if (first?.type === 'SpreadElement' && second)
          insertions.push([first.start, '__proto__: Object.prototype, ']);
      },
    }).visit(this.parse(code));
    return withInsertions(code, insertions);
  },
};
