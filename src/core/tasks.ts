import { errorMessage } from '../host/errors';
import { describeSeconds } from '../host/limits';
import { type Answerer, isFileTask, RunningAttempt, type Surroundings } from './attempt';
import type { Cache, CacheSlot } from './cache/cache';
import { Deadline } from './deadline';
import { type Diagnostic, SourceError } from './diagnostics';
import { InvalidValueError } from './normalize';
import type { Confine, Task } from './resolution';
import type { Secrets } from './secrets';
import type { MaybePromise } from './topic';
import { elapsedMs, type Outcome, type TraceEntry } from './trace';
import type { FactValue } from './value';

type Result = FactValue | undefined | typeof UNSUITABLE;
const UNSUITABLE = Symbol('unsuitable');

/** The next resolution is tried. */
export class TimeoutError extends Error {}

function describeFailure(error: unknown): [Outcome, string] {
  if (error instanceof TimeoutError) return ['timeout', error.message];
  if (error instanceof InvalidValueError) return ['invalid', `the value is invalid: it ${error.message}`];
  return ['error', errorMessage(error)];
}

function fail(attempt: RunningAttempt, entry: TraceEntry, error: unknown): void {
  [entry.outcome, entry.problem] = describeFailure(error);
  const origin = error instanceof SourceError ? error.origin : { stack: (error as Error | undefined)?.stack };
  attempt.report({ level: 'error', message: entry.problem, ...(entry.outcome === 'error' && origin) });
  attempt.abandon();
}

async function checkConfine(confine: Confine, attempt: RunningAttempt, entry: TraceEntry): Promise<boolean> {
  const { fact, wanted } = confine;
  const actual = fact === undefined ? undefined : await attempt.value(fact);
  let holds = false;
  try {
    holds = (fact === undefined || actual !== undefined) && (await confine.holds(actual, attempt));
  } catch (error) {
    attempt.log.debug(`a confine failed: ${errorMessage(error)}`);
  }
  entry.confines.push({ fact, wanted, actual, holds });
  return holds;
}

async function allHold(
  confines: readonly Confine[],
  attempt: RunningAttempt,
  entry: TraceEntry,
): Promise<boolean> {
  for (const confine of confines) if (!(await checkConfine(confine, attempt, entry))) return false;
  return true;
}

async function resolveInto(
  slot: CacheSlot,
  task: Task,
  attempt: RunningAttempt,
): Promise<FactValue | undefined> {
  const value = (await task.resolve(attempt)) ?? undefined;
  // A built-in fact that this machine lacks is an answer. A user's fact that gave nothing is tried again.
  if (attempt.cacheable && (value !== undefined || task.kind === 'builtin')) await slot.write(value);
  return value;
}

/** Performs tasks of every kind under the same rules: confines, cache, deadline, trace. */
export class Tasks {
  readonly trace: TraceEntry[] = [];
  /** The tasks under way and, for those that may never end by themselves, how to stop waiting. */
  readonly #running = new Map<RunningAttempt, (() => void) | undefined>();
  #closed = false;

  constructor(
    private readonly surroundings: Surroundings,
    readonly secrets: Secrets,
    private readonly cache: Cache | undefined,
  ) {}

  async perform(task: Task, reader: Answerer): Promise<TraceEntry> {
    const entry = this.#begin(task);
    // Until its value is known, nothing that a sensitive task logs can be redacted.
    const held: Diagnostic[] | undefined = task.sensitive ? [] : undefined;
    const surroundings = held ? { ...this.surroundings, report: held.push.bind(held) } : this.surroundings;
    const attempt = new RunningAttempt(surroundings, task, entry, reader);
    try {
      let result: Result;
      if (!this.#closed) {
        this.#running.set(attempt, undefined);
        const work = task.boundsItself
          ? this.#work(task, attempt, entry)
          : this.#withinDeadline(task, attempt, entry);
        result = (await work) ?? undefined;
      }
      entry.outcome = result === UNSUITABLE ? 'confined' : result === undefined ? 'no-value' : 'value';
      if (result !== UNSUITABLE) entry.value = result;
    } catch (error) {
      fail(attempt, entry, error);
    }
    this.#running.delete(attempt);
    attempt.deadline?.hold();
    entry.durationMs = elapsedMs() - entry.startMs;
    if (task.sensitive && entry.value !== undefined) this.secrets.add(entry.value);
    held?.forEach((diagnostic) => this.surroundings.report(diagnostic));
    return entry;
  }

  /** Gives up every task. Each ends with no value. */
  close(): void {
    this.#closed = true;
    this.#running.forEach((stopWaiting, attempt) => {
      attempt.abandon();
      stopWaiting?.();
    });
  }

  #begin({ name, kind, file, line, sensitive = false }: Task): TraceEntry {
    const entry: TraceEntry = {
      name,
      kind,
      file,
      line,
      sensitive,
      startMs: elapsedMs(),
      durationMs: 0,
      outcome: 'running',
      confines: [],
      accesses: [],
      sharedAccesses: [],
      factsRead: [],
    };
    this.trace.push(entry);
    return entry;
  }

  #withinDeadline(task: Task, attempt: RunningAttempt, entry: TraceEntry): Promise<Result> {
    const limitMs = task.timeoutMs ?? this.surroundings.settings.timeoutMs;
    return new Promise((resolve, reject) => {
      attempt.deadline = new Deadline(limitMs, () =>
        reject(
          new TimeoutError(
            `timed out after ${describeSeconds(limitMs)}${isFileTask(task) ? '' : ` while resolving ${task.name}`}`,
          ),
        ),
      );
      this.#running.set(attempt, () => resolve(undefined));
      attempt.deadline.release();
      Promise.resolve(this.#work(task, attempt, entry)).then(resolve, reject);
    });
  }

  #work(task: Task, attempt: RunningAttempt, entry: TraceEntry): MaybePromise<Result> {
    if (!task.confines) return this.#obtain(task, attempt, entry);
    return allHold(task.confines, attempt, entry).then<Result>((isSuitable) =>
      isSuitable ? this.#obtain(task, attempt, entry) : UNSUITABLE,
    );
  }

  #obtain(task: Task, attempt: RunningAttempt, entry: TraceEntry): MaybePromise<FactValue | undefined> {
    const slot = this.cache?.slotFor(task);
    if (!slot) return task.resolve(attempt);
    const cached = slot.read();
    if (!cached) return resolveInto(slot, task, attempt);
    entry.cacheAgeMs = cached.ageMs;
    return cached.value;
  }
}
