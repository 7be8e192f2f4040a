import type { Answer, Answerer, Surroundings } from './attempt';
import type { Blocklist } from './blocklist';
import type { Builtins } from './builtins';
import { mapAll } from './concurrency';
import { Lanes } from './lanes';
import type { LegacyFacts, LoadLegacyFacts } from './legacy';
import { remembered } from './memo';
import { dig, graft, parseQuery, type Path, type Query } from './query';
import { BUILTIN, Registry } from './registry';
import type { ComputedResolution, LoadOnDemand, Resolution } from './resolution';
import { REDACTED } from './secrets';
import type { Tasks } from './tasks';
import type { TraceEntry } from './trace';
import type { FactValue } from './value';
import { WaitGraph } from './waits';

const plainAnswer = (value: FactValue | undefined): Answer => ({ value, sensitive: false, storable: true });
const FAILED: Answer = { value: undefined, sensitive: false, storable: false };

/** Turns queries into values: finds the fact that a query names, and picks among its resolutions. */
export class Resolver {
  readonly registry = new Registry();
  loadOnDemand: LoadOnDemand | undefined;
  readonly #answers = new Map<string, Promise<Answer>>();
  readonly #entries = new Map<ComputedResolution, Promise<TraceEntry>>();
  readonly #waits = new WaitGraph();
  readonly #lanes = new Lanes();
  readonly #deciding = new Map<string, Promise<Answer>>();
  #legacy: Promise<LegacyFacts> | undefined;

  constructor(
    private readonly surroundings: Surroundings,
    private readonly blocklist: Blocklist,
    private readonly tasks: Tasks,
    private readonly builtins: Builtins,
    private readonly loadLegacy: LoadLegacyFacts,
  ) {}

  /** A resolution that comes late changes what later readers see. Those already tried are not run again. */
  add(resolution: Resolution): void {
    this.registry.add(resolution);
    this.#answers.delete(resolution.name);
  }

  remove(resolution: Resolution): void {
    this.registry.remove(resolution);
    this.#answers.delete(resolution.name);
  }

  /** A fact that is being resolved is left alone, or one that asks for this would run twice. */
  forget(name?: string): void {
    if (name === undefined) this.builtins.forget();
    for (const known of name === undefined ? this.registry.names() : [name]) {
      if (this.#deciding.has(known)) continue;
      this.#answers.delete(known);
      this.#waits.forget(known);
      for (const resolution of this.registry.computed(known)) this.#entries.delete(resolution);
    }
  }

  /** What became of a resolution, if it was tried. */
  entryOf(resolution: ComputedResolution): Promise<TraceEntry> | undefined {
    return this.#entries.get(resolution);
  }

  /** Such a fact has no value, whatever its resolutions gave. */
  isInCycle(name: string): boolean {
    return this.#waits.isInCycle(name);
  }

  legacy(): Promise<LegacyFacts> {
    return (this.#legacy ??= this.loadLegacy(this.surroundings.machine.platform));
  }

  /** Answers on behalf of the fact `asker`, or of the caller when there is none. */
  answererFor(asker?: string): Answerer {
    return {
      answer: (query) => this.answer(query, asker),
      builtinValue: (query) => this.builtinValue(parseQuery(query)),
    };
  }

  answer(query: Query, asker?: string): Promise<Answer> {
    const path = parseQuery(query);
    return asker !== undefined && this.runsUsersCode(path)
      ? this.#lanes.whileReading(asker, () => this.#read(path, asker))
      : this.#read(path, asker);
  }

  /** The value of a whole fact, if its foremost resolution already holds one that needs no more thought. */
  fixedValue(name: string): FactValue | undefined {
    const first = this.registry.foremost(name);
    const isPlain = !this.loadOnDemand && !this.surroundings.settings.forceDotResolution;
    if (!isPlain || !('value' in first) || this.registry.isSensitive(name) || first.value === null)
      return undefined;
    return this.blocklist.entryForPath(name) === undefined
      ? this.blocklist.prune(name, first.value)
      : undefined;
  }

  runsUsersCode(path: Path): boolean {
    if (this.loadOnDemand) return true;
    const names = path.map((_, index) => path.slice(0, index + 1).join('.'));
    if (this.surroundings.settings.forceDotResolution) names.push(...this.#namesUnder(path));
    return names.some((name) => this.registry.computed(name).length > 0);
  }

  async builtinValue(path: Path): Promise<FactValue | undefined> {
    if (this.builtins.provides(path[0] ?? '')) return this.builtins.value(path);
    if (this.blocklist.blocksLegacy) return undefined;
    const legacy = await this.legacy();
    // A legacy name may hold dots (ipaddress_eth0.100), or be a map (dhcp_servers.eth0).
    for (let length = path.length; length > 0; length--) {
      const name = path.slice(0, length).join('.');
      if (this.blocklist.entryForLegacyName(name) !== undefined) continue;
      const value = dig(await legacy.value(name, (source) => this.builtins.value(source)), path, length);
      if (value !== undefined) return value;
    }
    return undefined;
  }

  async #read(path: Path, asker: string | undefined): Promise<Answer> {
    if (this.loadOnDemand) await this.loadOnDemand(path, asker);
    const answer = await this.#lookUp(path, asker);
    return this.surroundings.settings.forceDotResolution
      ? this.#withDottedFacts(answer, path, asker)
      : answer;
  }

  #namesUnder(path: Path): string[] {
    const prefix = `${path.join('.')}.`;
    return this.registry.names().filter((name) => name.startsWith(prefix));
  }

  /** The longest defined name that starts the path answers it; failing that, the built-in facts do. */
  async #lookUp(path: Path, asker: string | undefined): Promise<Answer> {
    for (let length = path.length; length > 0; length--) {
      const name = path.slice(0, length).join('.');
      if (!this.registry.has(name)) continue;
      const answer = await this.#await(name, asker);
      const value = dig(answer.value, path, length);
      if (value !== undefined || length === 1) return { ...answer, value };
    }
    return plainAnswer(await this.builtinValue(path));
  }

  async #withDottedFacts(base: Answer, path: Path, asker: string | undefined): Promise<Answer> {
    const prefix = `${path.join('.')}.`;
    const names = this.#namesUnder(path).filter((name) => name !== asker);
    if (names.length === 0) return base;
    const answers = await mapAll(names.sort(), this.surroundings.settings.sequential, (name) =>
      this.#await(name, asker),
    );
    const branches = answers.flatMap(({ value, sensitive }, index) => {
      const rest = (names[index] as string).slice(prefix.length).split('.');
      // A sensitive fact is given only when it is asked for by its own name.
      return value === undefined ? [] : [[rest, sensitive ? REDACTED : value] as const];
    });
    const { value, conflicts } = graft(base.value, branches);
    for (const conflict of conflicts) {
      const message = 'cannot be nested, because a fact above it is not a map';
      this.surroundings.report({ level: 'error', fact: prefix + conflict.join('.'), message });
    }
    return { ...base, value, storable: base.storable && answers.every((answer) => answer.storable) };
  }

  async #await(name: string, asker: string | undefined): Promise<Answer> {
    if (asker === undefined) return this.#answerFor(name);
    const cycle = this.#waits.add(asker, name);
    this.#lanes.hurry(name);
    if (cycle?.isNew) {
      const message = `facts depend on each other in a cycle: ${startingAtFirst(cycle.route).join(' -> ')}`;
      this.surroundings.report({ level: 'error', message });
    }
    if (cycle) return FAILED;
    const answer = await this.#answerFor(name);
    // Until all of a cycle has ended, one of its facts may still ask for this reader, and so draw it in.
    for (;;) {
      const unfinished = this.#waits.othersInCycle(name, asker).find((other) => this.#deciding.has(other));
      if (unfinished === undefined) return answer;
      await this.#deciding.get(unfinished);
    }
  }

  #answerFor(name: string): Promise<Answer> {
    return remembered(this.#answers, name, () => {
      // Deferred, so that the promise is on record before any code that could ask for it again runs.
      const answer = Promise.resolve().then(() => this.#decide(name));
      this.#deciding.set(name, answer);
      return answer;
    });
  }

  async #decide(name: string): Promise<Answer> {
    try {
      if (this.blocklist.entryForPath(name) !== undefined) return plainAnswer(undefined);
      const lanes = this.registry.computed(name).flatMap(({ lane }) => lane ?? []);
      const work = (): Promise<Answer> => this.#tryInOrder(name);
      return await (lanes.length > 0 ? this.#lanes.run(name, lanes, work) : work());
    } finally {
      this.#deciding.delete(name);
      this.#waits.settle(name);
    }
  }

  async #tryInOrder(name: string): Promise<Answer> {
    // After an exception only the built-in value still counts: a faulty source costs just its own facts.
    let failed = false;
    let storable = true;
    for (const candidate of this.registry.ranking(name)) {
      if (candidate === BUILTIN) {
        const value = this.builtins.isExtra(name) ? undefined : await this.builtinValue(name.split('.'));
        if (value !== undefined) return { value, sensitive: false, storable };
      } else if (!failed) {
        const resolution = candidate as Resolution;
        const entry = 'resolve' in resolution ? await this.#perform(resolution) : undefined;
        const value = 'value' in resolution ? resolution.value : entry?.value;
        failed = entry?.outcome === 'error' || this.#waits.isInCycle(name);
        storable &&= !failed && entry?.problem === undefined;
        if (failed || value === undefined || value === null) continue;
        const sensitive = this.registry.isSensitive(name);
        if (sensitive) this.tasks.secrets.add(value);
        storable &&= !sensitive && resolution.kind !== 'environment';
        return { value: this.blocklist.prune(name, value), sensitive, storable };
      }
    }
    return { value: undefined, sensitive: false, storable };
  }

  #perform(resolution: ComputedResolution): Promise<TraceEntry> {
    const { name } = resolution;
    return remembered(this.#entries, resolution, () =>
      this.tasks.perform(
        { ...resolution, sensitive: this.registry.isSensitive(name) },
        this.answererFor(name),
      ),
    );
  }
}

/** The same cycle reads the same, whichever member closed it. */
function startingAtFirst(cycle: readonly string[]): string[] {
  const members = cycle.slice(1);
  const start = members.indexOf(members.toSorted()[0] as string);
  return [...members.slice(start), ...members.slice(0, start + 1)];
}
