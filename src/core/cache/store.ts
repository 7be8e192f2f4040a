import type { LRUCache } from 'lru-cache';
import { errorMessage, unlessItThrows } from '../../host/errors';
import type { PrivateDirectory } from '../../host/private-directory';
import { nextTurn } from '../concurrency';
import type { Report } from '../diagnostics';
import { parseJson } from '../json-parse';
import { writeJson } from '../json-write';
import { remembered } from '../memo';
import { entryOf, type FactMap, type FactValue, isMap, setEntry } from '../value';

export type CacheEntry = {
  readonly key: string;
  /** Milliseconds since the epoch. */
  readonly savedAt: number;
  /** Null for a fact that was absent. */
  readonly value: FactValue;
};

export type MemoryCache = LRUCache<string, CacheEntry>;

export interface Place {
  /** Tells the entry from every other. */
  readonly name: string;
  /** What the entry's file is named for. The parts of one built-in fact share a file. Unset to keep it off the disk. */
  readonly owner: string | undefined;
}

/** A file maps names to entries, so two levels lie above each value. */
const ENVELOPE_DEPTH = 2;

/** Readable, and told apart by an FNV-1a hash. Owners that clash only share a file. */
function fileNameOf(owner: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < owner.length; index++)
    hash = Math.imul(hash ^ owner.charCodeAt(index), 0x01000193);
  const label = owner
    .slice(Math.max(owner.lastIndexOf('/'), owner.lastIndexOf('\\')) + 1)
    .replace(/[^\w.-]/g, '_');
  return `${label.slice(0, 80)}-${(hash >>> 0).toString(16)}.json`;
}

function isEntry(value: FactValue | undefined): value is CacheEntry {
  return isMap(value) && typeof value.savedAt === 'number' && 'value' in value;
}

/** One run's view of the entries in memory and on disk. A fault in either, or a lost race, is only a miss. */
export class CacheStore {
  readonly #files = new Map<string, FactMap>();
  readonly #pendingWrites = new Map<string, Promise<void>>();
  #warned = false;

  constructor(
    private readonly directory: PrivateDirectory | undefined,
    private readonly memory: MemoryCache | undefined,
    private readonly report: Report,
  ) {}

  find({ name, owner }: Place, fits: (entry: CacheEntry) => boolean): CacheEntry | undefined {
    const inMemory = this.memory?.get(name);
    if (inMemory && fits(inMemory)) return inMemory;
    const stored = owner === undefined ? undefined : entryOf(this.#entriesOf(owner), name);
    if (!isEntry(stored) || !fits(stored)) return undefined;
    this.memory?.set(name, stored);
    return stored;
  }

  async save({ name, owner }: Place, entry: CacheEntry): Promise<void> {
    this.memory?.set(name, entry);
    if (owner === undefined) return;
    setEntry(this.#entriesOf(owner), name, entry);
    // Parts that finish together are written together.
    await remembered(this.#pendingWrites, owner, () => nextTurn().then(() => this.#write(owner)));
  }

  #entriesOf(owner: string): FactMap {
    return remembered(this.#files, owner, () => {
      const entries = unlessItThrows(() =>
        parseJson(this.directory?.read(fileNameOf(owner)) ?? '{}', ENVELOPE_DEPTH),
      );
      return isMap(entries) ? entries : {};
    });
  }

  #write(owner: string): void {
    this.#pendingWrites.delete(owner);
    try {
      this.directory?.write(fileNameOf(owner), `${writeJson(this.#entriesOf(owner))}\n`);
    } catch (error) {
      if (!this.#warned)
        this.report({ level: 'warn', message: `the cache was not saved: ${errorMessage(error)}` });
      this.#warned = true;
    }
  }
}
