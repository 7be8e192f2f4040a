import type { Access } from '../host/host';
import type { Host } from '../host/types';
import { type Answerer, RunningAttempt, type Surroundings } from './attempt';
import type { Logger } from './diagnostics';
import type { Attempt } from './resolution';
import type { Settings } from './settings';
import type { Collector, TopicContext } from './topic';

/** Built-in facts share collectors instead of reading facts, so overrides and blocks never skew them. */
export const READS_NOTHING: Answerer = {
  answer: () => Promise.resolve({ value: undefined, sensitive: false, storable: true }),
  builtinValue: () => Promise.resolve(undefined),
};

/** One call of a shared collector. The parts that use it inherit its accesses and its faults. */
export interface SharedCall {
  readonly work: TopicWork;
  readonly attempt: RunningAttempt;
  readonly accesses: readonly Access[];
  readonly result: unknown;
  readonly threw: boolean;
}

/** The collectors that have been called in one run. */
export class SharedCalls {
  readonly #calls = new Map<Collector<unknown>, SharedCall>();

  constructor(readonly surroundings: Surroundings) {}

  /** `fact` names the call in its messages. */
  once(collect: Collector<unknown>, fact: string): SharedCall {
    let call = this.#calls.get(collect);
    if (!call) this.#calls.set(collect, (call = this.#call(collect, fact)));
    return call;
  }

  forget(): void {
    this.#calls.clear();
  }

  abandon(): void {
    this.#calls.forEach(({ attempt }) => attempt.abandon());
  }

  #call(collect: Collector<unknown>, name: string): SharedCall {
    const accesses: Access[] = [];
    const attempt = new RunningAttempt(
      this.surroundings,
      { name, kind: 'builtin' },
      { accesses, factsRead: [] },
      READS_NOTHING,
    );
    const work = new TopicWork(this, name, attempt);
    try {
      return { work, attempt, accesses, result: collect(work), threw: false };
    } catch (error) {
      return { work, attempt, accesses, result: error, threw: true };
    }
  }
}

/** What a part or a shared collector works with. */
export class TopicWork implements TopicContext {
  readonly #direct: SharedCall[] = [];

  constructor(
    private readonly calls: SharedCalls,
    private readonly fact: string,
    private readonly attempt: Attempt,
  ) {}

  get host(): Host {
    return this.attempt.host;
  }

  get log(): Logger {
    return this.attempt.log;
  }

  get settings(): Settings {
    return this.calls.surroundings.settings;
  }

  readonly shared = <T>(collect: Collector<T>): T => {
    const call = this.calls.once(collect, this.fact);
    this.#direct.push(call);
    if (call.threw) throw call.result;
    return call.result as T;
  };

  /** The shared calls that this work relied on, however indirectly. */
  used(found: SharedCall[] = []): SharedCall[] {
    this.#direct.forEach((call) => {
      if (found.includes(call)) return;
      found.push(call);
      call.work.used(found);
    });
    return found;
  }
}
