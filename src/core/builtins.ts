import { errorMessage } from '../host/errors';
import type { Surroundings } from './attempt';
import type { Blocklist } from './blocklist';
import { mapAll, nextTurn } from './concurrency';
import { remembered } from './memo';
import { normalize } from './normalize';
import { cachedKeysOf, type Part } from './parts';
import { dig, graft, isWithin, overlaps, type Path } from './query';
import type { Attempt } from './resolution';
import type { Tasks } from './tasks';
import type { Catalog, CatalogEntry } from './topic';
import { READS_NOTHING, SharedCalls, TopicWork } from './topic-work';
import type { FactValue } from './value';

const rootOf = (path: string): string => (path.includes('.') ? path.slice(0, path.indexOf('.')) : path);

/** The structured built-in facts of one run. Loads and runs only the parts that a query overlaps. */
export class Builtins {
  readonly #byRoot = new Map<string, CatalogEntry[]>();
  readonly #topics = new Map<CatalogEntry, Promise<Part[]>>();
  readonly #parts = new Map<string, Promise<FactValue | undefined>>();
  readonly #shared: SharedCalls;
  readonly #cacheKey: string;
  readonly #cachedPaths: readonly string[];

  constructor(
    catalog: Catalog,
    private readonly surroundings: Surroundings,
    private readonly blocklist: Blocklist,
    private readonly tasks: Tasks,
  ) {
    catalog.forEach((entry) =>
      entry.provides.forEach((path) => {
        const entries = remembered(this.#byRoot, rootOf(path), () => []);
        if (!entries.includes(entry)) entries.push(entry);
      }),
    );
    this.#shared = new SharedCalls(surroundings);
    const { interfaces, mountpoints, network, ruby, ttls } = surroundings.settings;
    this.#cachedPaths = [...ttls.keys()].filter((name) => name.includes('.'));
    this.#cacheKey = JSON.stringify({ interfaces, mountpoints, network, ruby });
  }

  provides(name: string): boolean {
    return this.#byRoot.has(name);
  }

  isExtra(name: string): boolean {
    return this.#byRoot.get(name)?.every((entry) => entry.onRequest === 'extra') ?? false;
  }

  /** The paths that are given only to a query for them, unless a setting lists them. */
  secretPaths(): string[] {
    return [...this.#byRoot.values()]
      .flat()
      .flatMap((entry) => (entry.onRequest === 'secret' ? entry.provides : []));
  }

  /** The top-level names in a full listing. */
  listedNames(): string[] {
    const isListed = (entry: CatalogEntry): boolean => this.#isListed(entry);
    return [...this.#byRoot.keys()].filter((name) => this.#byRoot.get(name)?.some(isListed));
  }

  async value(path: Path): Promise<FactValue | undefined> {
    const query = path.join('.');
    const parts: Part[] = [];
    for (const entry of this.#byRoot.get(path[0] ?? '') ?? []) {
      const wants = this.#wantedOf(entry, query);
      if (!wants || !entry.provides.some(wants)) continue;
      const offered = await remembered(this.#topics, entry, () => this.#load(entry));
      parts.push(...offered.filter((part) => wants(part.path)));
    }
    if (parts.length === 0) return undefined;
    if (parts.length === 1 && parts[0]?.path === query) return this.#valueOf(parts[0]);
    const values = await mapAll(parts, this.surroundings.settings.sequential, this.#valueOf);
    const branches = parts
      .map((part, index) => [part.path.split('.'), values[index]] as const)
      .filter((branch): branch is [string[], FactValue] => branch[1] !== undefined)
      .sort((a, b) => a[0].length - b[0].length);
    return dig(graft(undefined, branches).value, path);
  }

  forget(): void {
    this.#parts.clear();
    this.#shared.forget();
  }

  close(): void {
    this.#shared.abandon();
  }

  #isListed({ onRequest }: CatalogEntry): boolean {
    const { extra, showUserData } = this.surroundings.settings;
    return onRequest === undefined || (onRequest === 'extra' ? extra : showUserData);
  }

  /** Tells which of an entry's paths the query needs. Undefined if it needs none. */
  #wantedOf(entry: CatalogEntry, query: string): ((path: string) => boolean) | undefined {
    const named = this.#isListed(entry) ? undefined : entry.provides.filter((path) => isWithin(query, path));
    if (named?.length === 0) return undefined;
    return (path) =>
      overlaps(path, query) &&
      this.blocklist.entryForPath(path) === undefined &&
      (named?.some((name) => overlaps(name, path)) ?? true);
  }

  async #load(entry: CatalogEntry): Promise<Part[]> {
    try {
      const { topic } = await entry.load();
      const secret = entry.onRequest === 'secret';
      const parts = Object.keys(topic).map((path) => ({
        path,
        collect: topic[path] as Part['collect'],
        secret,
      }));
      return this.#cachedPaths.length === 0
        ? parts
        : parts.flatMap((part) => [part, ...cachedKeysOf(part, this.#cachedPaths)]);
    } catch (error) {
      this.surroundings.report({ level: 'error', fact: entry.provides[0], message: errorMessage(error) });
      return [];
    }
  }

  readonly #valueOf = (part: Part): Promise<FactValue | undefined> =>
    remembered(this.#parts, part.path, () => this.#resolve(part));

  async #resolve({ path, collect, secret }: Part): Promise<FactValue | undefined> {
    if (this.surroundings.exactTimes) await nextTurn();
    let work: TopicWork | undefined;
    const resolve = async (attempt: Attempt): Promise<FactValue | undefined> => {
      work = new TopicWork(this.#shared, rootOf(path), attempt);
      const value = normalize(await collect(work));
      if (work.used().some((call) => !call.attempt.cacheable)) attempt.markUncacheable();
      return value;
    };
    // Each command and request has its own bound, so that a part can still give the rest of its values.
    const entry = await this.tasks.perform(
      {
        name: path,
        kind: 'builtin',
        boundsItself: true,
        sensitive: secret,
        cacheKey: this.#cacheKey,
        resolve,
      },
      READS_NOTHING,
    );
    work?.used().forEach((call) => entry.sharedAccesses.push(call.accesses));
    return entry.value === undefined ? undefined : this.blocklist.prune(path, entry.value);
  }
}
