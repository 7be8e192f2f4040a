import { mapAll, nextTurn } from '../../core/concurrency';
import { type Level, SourceError } from '../../core/diagnostics';
import { type Attempt, EXTERNAL_WEIGHT, type Source, type SourceContext } from '../../core/resolution';
import type { MaybePromise } from '../../core/topic';
import { type FactMap, type FactValue, isMap, keysOf } from '../../core/value';
import { fileAccess } from '../../host/host';
import { TOO_LARGE } from '../../host/limits';
import type { Host } from '../../host/types';
import { RECURSION_GUARD } from '../environment';
import { stampOf } from '../fact-files';
import { refusalToRun } from '../permissions';
import { parseDataFile } from './data';
import { type DataFile, listExternalEntries, type Script } from './files';

/** Scripts mostly wait, so many more run at once than there are CPUs. */
const MAX_RUNNING_SCRIPTS = 32;

interface RankedFile {
  readonly file: DataFile | Script;
  /** Its place among all the files: the lower wins. */
  readonly order: number;
}

function readDataFile(
  host: Host,
  { path, format }: DataFile,
  attempt: Attempt,
): MaybePromise<FactMap | undefined> {
  // Making the attempt's own host would take longer than reading the file.
  const result = host.read(path, { seen: true });
  attempt.noteAccess(fileAccess(path, result));
  if ('text' in result) return parseDataFile(format, result.text);
  if (result.error === TOO_LARGE) throw new SourceError(TOO_LARGE);
  attempt.log.warn(`cannot be read: ${result.error}`);
  return undefined;
}

async function loadFile(context: SourceContext, { file, order }: RankedFile): Promise<void> {
  const { name, path } = file;
  const origin = await context.perform({
    name,
    kind: 'external',
    file: path,
    boundsItself: file.kind === 'data',
    // A ttl on a data file asks for it not to be looked at again, as in Facter.
    cacheKey: file.kind === 'script' ? stampOf(file.status) : file.format,
    async resolve(attempt) {
      const facts = await (file.kind === 'script'
        ? (await import('./script')).runScript(file, attempt)
        : readDataFile(context.host, file, attempt));
      return facts && keysOf(facts).length > 0 ? facts : undefined;
    },
  });
  const facts = origin.value;
  if (!isMap(facts)) return;
  keysOf(facts).forEach((key) => {
    const value = facts[key] as FactValue;
    context.add({
      name: key.toLowerCase(),
      kind: 'external',
      file: path,
      weight: EXTERNAL_WEIGHT,
      order,
      value,
      origin,
    });
  });
}

function filesToLoad({ host, settings, report, isBlocked }: SourceContext): RankedFile[] {
  const files: RankedFile[] = [];
  const skip = (file: string, level: Level, message: string): void => report({ level, file, message });
  listExternalEntries(host, settings.externalDirs).forEach((file, order) => {
    if (file.kind === 'ignored') return skip(file.path, 'debug', `ignored, because ${file.reason}`);
    if (isBlocked(file.name)) return skip(file.path, 'debug', 'blocked');
    const refusal = file.kind === 'script' ? refusalToRun(host, file.path) : undefined;
    if (refusal === undefined) files.push({ file, order });
    else skip(file.path, 'error', refusal);
  });
  return files;
}

/** The files and scripts in the facts.d directories. */
export const externalSource: Source = {
  async load(context) {
    const files = filesToLoad(context);
    if (files.length === 0) return;
    if (context.host.env(RECURSION_GUARD) !== undefined) {
      const message = 'external facts are left out, because a fact started this run';
      return context.report({ level: 'warn', message: `${message}; --no-external-facts silences this` });
    }
    const load = (ranked: RankedFile): Promise<void> => loadFile(context, ranked);
    const scripts = files.filter(({ file }) => file.kind === 'script');
    const dataFiles = files.filter(({ file }) => file.kind === 'data');
    const { sequential } = context.settings;
    // A task begins only once it has a place, so the queue is no part of its deadline.
    const running =
      sequential || scripts.length <= MAX_RUNNING_SCRIPTS
        ? mapAll(scripts, sequential, load)
        : (await import('p-limit')).default(MAX_RUNNING_SCRIPTS).map(scripts, load);
    // Scripts get under way before the parsing of data files holds up this thread.
    if (scripts.length > 0 && dataFiles.length > 0) await (sequential ? running : nextTurn());
    for (const ranked of dataFiles) await load(ranked);
    await running;
  },
};
