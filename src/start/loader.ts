// Loads the bundle's chunks with V8's compiled code beside them, where there is any, to spare parsing them.
import type * as Vm from 'node:vm';

// `require` would first list each module's exports.
const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
const { Script } = process.getBuiltinModule('node:vm');

type Factory = (
  exports: object,
  require: typeof load,
  module: object,
  dirname: string,
  later: typeof importChunk,
) => void;

// Node's own module cache in miniature: it holds code, not state.
const modules = new Map<string, { exports: object }>();

/** Named for this very Node, because code that another build compiled can pass V8's check and then crash. */
export function compiledCodePath(file: string): string {
  return `${file}.${process.version}-${process.platform}-${process.arch}.v8`;
}

/** A chunk's text is one Factory. */
export function compileChunk(file: string, cachedData?: Buffer): Vm.Script {
  return new Script(readFileSync(file, 'utf8'), { filename: file, cachedData });
}

/** What the bundle has for `import()`. `member` names the module, in a chunk that holds several. */
async function importChunk(id: string, member?: string): Promise<unknown> {
  const exports = load(id) as Record<string, unknown>;
  return member === undefined ? exports : exports[member];
}

export function load(id: string): unknown {
  if (!id.endsWith('.chunk.js')) return process.getBuiltinModule(id) ?? require(id);
  let chunk = modules.get(id);
  if (!chunk) {
    modules.set(id, (chunk = { exports: Object.create(null) as object }));
    const file = __dirname + id.slice(1);
    const compiled = compiledCodePath(file);
    const script = compileChunk(file, existsSync(compiled) ? readFileSync(compiled) : undefined);
    (script.runInThisContext() as Factory)(chunk.exports, load, chunk, __dirname, importChunk);
  }
  return chunk.exports;
}
