import { errorMessage } from '../host/errors';
import { createHost } from '../host/host';
import type { Answer, Surroundings } from './attempt';
import { Blocklist } from './blocklist';
import { Builtins } from './builtins';
import type { Cache } from './cache/cache';
import { mapAll, nextTurn } from './concurrency';
import type { Diagnostic } from './diagnostics';
import type { Groups } from './groups';
import type { LoadLegacyFacts } from './legacy';
import { parseQuery, type Query } from './query';
import type { Source, SourceContext } from './resolution';
import { Resolver } from './resolver';
import { REDACTED, Secrets } from './secrets';
import type { Settings } from './settings';
import { Tasks } from './tasks';
import type { Catalog } from './topic';
import type { TraceEntry } from './trace';
import type { FactValue } from './value';

export interface RunPlan extends Surroundings {
  readonly catalog: Catalog;
  readonly loadLegacy: LoadLegacyFacts;
  readonly sources: readonly Source[];
  readonly groups: Groups;
  readonly cache: Cache | undefined;
}

/** One look at the machine. Each fact is resolved at most once, when something first needs it. */
export class Run {
  readonly settings: Settings;
  readonly blocklist: Blocklist;
  readonly builtins: Builtins;
  readonly resolver: Resolver;
  readonly secrets = new Secrets();
  readonly #surroundings: Surroundings;
  readonly #tasks: Tasks;
  readonly #sources: readonly Source[];
  #loads: Promise<void>[] | undefined;

  constructor({ catalog, loadLegacy, sources, groups, cache, report, ...surroundings }: RunPlan) {
    const { settings } = surroundings;
    this.settings = settings;
    this.#sources = sources;
    this.#surroundings = { ...surroundings, report: (diagnostic) => report(this.#redacted(diagnostic)) };
    this.blocklist = new Blocklist(settings.blocklist, groups);
    this.#tasks = new Tasks(this.#surroundings, this.secrets, cache);
    this.builtins = new Builtins(catalog, this.#surroundings, this.blocklist, this.#tasks);
    this.resolver = new Resolver(this.#surroundings, this.blocklist, this.#tasks, this.builtins, loadLegacy);
  }

  get trace(): readonly TraceEntry[] {
    return this.#tasks.trace;
  }

  /** Any source may override any fact, so all of them load before the first answer. */
  async loaded(): Promise<void> {
    await Promise.all((this.#loads ??= this.#startLoading()));
  }

  async answer(query: Query): Promise<Answer> {
    await this.loaded();
    return this.resolver.answer(query);
  }

  /** Every fact that has a value, by name, with sensitive ones redacted. */
  listing(showLegacy = this.settings.showLegacy): Promise<Map<string, FactValue>> {
    return this.#listing(this.loaded(), showLegacy);
  }

  close(): void {
    this.#tasks.close();
    this.builtins.close();
    for (const source of this.#sources) source.close?.();
  }

  async #listing(
    loaded: Promise<unknown>,
    showLegacy: boolean,
    asker?: string,
  ): Promise<Map<string, FactValue>> {
    const { sequential, forceDotResolution } = this.settings;
    // Scripts start first, so that built-in facts are collected while those run.
    await (sequential ? loaded : Promise.race([loaded, nextTurn()]));
    const facts = await this.#builtinListing(showLegacy);
    await loaded;

    const names = this.resolver.registry.names().filter((name) => name !== asker);
    const topNames = forceDotResolution
      ? [...new Set(names.map((name) => name.split('.', 1)[0] as string))]
      : names;
    // Most are plain values from facts.d, which need no waiting.
    const undecided = topNames.filter((name) => {
      const value = this.resolver.fixedValue(name);
      return value === undefined || !facts.set(name, value);
    });
    await mapAll(undecided, sequential, async (name) => {
      const { value, sensitive } = await this.resolver.answer([name], asker);
      if (value === undefined) facts.delete(name);
      else facts.set(name, sensitive ? REDACTED : value);
    });
    return facts;
  }

  async #builtinListing(showLegacy: boolean): Promise<Map<string, FactValue>> {
    const facts = new Map<string, FactValue>();
    await mapAll(this.builtins.listedNames(), this.settings.sequential, async (name) => {
      const value = await this.builtins.value([name]);
      if (value !== undefined) facts.set(name, value);
    });
    if (!showLegacy || this.blocklist.blocksLegacy) return facts;
    const legacy = await this.resolver.legacy();
    await legacy.each(
      facts,
      (path) => this.builtins.value(path),
      (name, value) => {
        if (this.blocklist.entryForLegacyName(name) === undefined) facts.set(name, value);
      },
    );
    return facts;
  }

  #redacted(diagnostic: Diagnostic): Diagnostic {
    const { message, stack } = diagnostic;
    return {
      ...diagnostic,
      message: this.secrets.redact(message),
      ...(stack && { stack: this.secrets.redact(stack) }),
    };
  }

  #startLoading(): Promise<void>[] {
    const loads: Promise<void>[] = [];
    for (const [index, source] of this.#sources.entries()) {
      // A source that reads facts while it loads sees those listed before it.
      const earlier = Promise.all(loads.slice(0, index));
      const load = async (): Promise<void> => {
        if (this.settings.sequential) await earlier;
        await source.load(this.#contextFor(earlier));
      };
      loads.push(
        load().catch((error) => this.#surroundings.report({ level: 'error', message: errorMessage(error) })),
      );
    }
    return loads;
  }

  #contextFor(earlier: Promise<unknown>): SourceContext {
    const { resolver, builtins, blocklist } = this;
    const { machine, settings, report } = this.#surroundings;
    const { builtinValue } = resolver.answererFor();
    return {
      settings,
      report,
      host: createHost(machine),
      add: (resolution) => resolver.add(resolution),
      remove: (resolution) => resolver.remove(resolution),
      forget: (name) => resolver.forget(name),
      isBlocked: (name) => blocklist.entryForName(name) !== undefined,
      perform: (task, asker) =>
        this.#tasks.perform(task, {
          answer: (query) => earlier.then(() => resolver.answer(query, asker)),
          builtinValue,
        }),
      listing: (showLegacy, asker) => this.#listing(earlier, showLegacy, asker),
      loadOnDemand: (load) => void (resolver.loadOnDemand = load),
      runsUsersCode: (query) => resolver.runsUsersCode(parseQuery(query)),
      builtinValue,
      async value(query) {
        await earlier;
        return (await resolver.answer(query)).value;
      },
      async defines(name) {
        await earlier;
        if (resolver.registry.has(name)) return true;
        return (
          (builtins.provides(name) && !builtins.isExtra(name)) ||
          (await resolver.builtinValue(parseQuery(name))) !== undefined
        );
      },
    };
  }
}
