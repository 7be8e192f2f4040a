import { type AddonFunction, build, type OutputOptions, type Plugin } from 'rolldown';
import { version } from '../package.json';
import {
  literalNamespaces,
  plainExports,
  sharedObjectShapes,
  shortImports,
  withoutLegacyEncodings,
  withoutYamlSchemas,
} from './bundle-plugins';

const LINUX_TOPICS =
  'aio augeas cloud disks dmi filesystems fips identity load memory mountpoints networking partitions processors ' +
  'ruby runtime ssh timezone uptime virtual xen zfs';

const sources = (...patterns: string[]): RegExp => new RegExp(`(${patterns.join('|')})\\.[tj]s$`);

/** Modules that common runs load together, from the most needed down. Each group takes its imports along. */
const CHUNK_GROUPS: Readonly<Record<string, RegExp>> = {
  engine: sources('src/library/session', 'src/facts/(os|kernel)/linux'),
  command: sources('src/cli/main', 'src/format/(text|json)'),
  legacy: sources('src/facts/legacy/index'),
  linux: sources(
    `src/facts/(${LINUX_TOPICS.replaceAll(' ', '|')})/(linux|unix|portable)`,
    'src/facts/runtime/index',
  ),
  settings: sources('src/config/sections', 'src/core/cache/index'),
  processes: sources('src/custom/(external/script|channel)', 'src/host/pipes'),
};

export const CODE_SPLITTING = {
  groups: Object.entries(CHUNK_GROUPS).map(([name, test], index) => ({ name, test, priority: 100 - index })),
};

interface Extras {
  /** Replaces the plugins for Node. Bun's bundler misreads the output of `plainExports`. */
  readonly plugins?: readonly Plugin[];
  readonly define?: Readonly<Record<string, string>>;
}

/** Bundles as CommonJS, by default into dist, and gives the ids of the modules that went in. */
export async function bundleInto(
  input: Record<string, string>,
  output: OutputOptions,
  { plugins = [plainExports, literalNamespaces, shortImports, sharedObjectShapes], define }: Extras = {},
): Promise<string[]> {
  const result = await build({
    input,
    platform: 'node',
    // Lets the command's entry be the chunk that holds its group.
    preserveEntrySignatures: 'allow-extension',
    checks: { ineffectiveDynamicImport: false },
    plugins: [withoutLegacyEncodings, withoutYamlSchemas, ...plugins],
    transform: { target: 'node20.19', define: { PACKAGE_VERSION: JSON.stringify(version), ...define } },
    output: {
      dir: 'dist',
      format: 'cjs',
      dynamicImportInCjs: false,
      comments: false,
      minify: true,
      charset: 'ascii',
      topLevelVar: true,
      generatedCode: { symbols: false },
      ...output,
    },
  });
  return result.output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

const forChunks =
  (text: string): AddonFunction =>
  ({ fileName }) =>
    fileName.endsWith('.chunk.js') ? text : '';

/** Wrapping a chunk as it loads would copy all its text. */
const AS_FACTORY = {
  postBanner: forChunks('(function (exports, require, module, __dirname, importChunk) {'),
  postFooter: forChunks('})'),
};

/** Files named `.chunk.js` are precompiled and go through our loader. Node loads the others itself. */
export async function bundle(): Promise<string[]> {
  const plain = {
    loader: 'start/loader',
    precompile: 'start/precompile',
    'usage-helper': 'host/usage-helper',
    'inventory-helper': 'host/inventory-helper',
  };
  const ids = await Promise.all([
    bundleInto(
      { cli: 'src/cli/main.ts', index: 'src/index.ts', testing: 'src/testing.ts' },
      {
        ...AS_FACTORY,
        entryFileNames: '[name].chunk.js',
        chunkFileNames: '[name].chunk.js',
        codeSplitting: CODE_SPLITTING,
      },
    ),
    bundleInto(
      { 'fact-process': 'src/custom/javascript/fact-process.ts' },
      {
        ...AS_FACTORY,
        entryFileNames: '[name].chunk.js',
        // Babel is too large to precompile, and is needed only for code that is not cached.
        chunkFileNames: ({ name }) => `fact-process-[name]${name.startsWith('jiti') ? '' : '.chunk'}.js`,
      },
    ),
    ...Object.entries(plain).map(([name, file]) =>
      bundleInto({ [name]: `src/${file}.ts` }, { codeSplitting: false }),
    ),
  ]);
  return ids.flat();
}
