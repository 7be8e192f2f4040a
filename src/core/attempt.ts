import { basename } from 'node:path';
import { Abandonment } from '../host/abandonment';
import { type Access, createHost, type HostScope } from '../host/host';
import type { Failure, Host, Machine } from '../host/types';
import type { Deadline } from './deadline';
import { createLogger, type Diagnostic, type Logger, type Report } from './diagnostics';
import { formatQuery, type Query } from './query';
import type { Attempt, Task } from './resolution';
import type { Settings } from './settings';
import type { TraceEntry } from './trace';
import type { FactValue } from './value';

/** What every attempt of one run shares. */
export interface Surroundings {
  readonly machine: Machine;
  /** Gives some tasks another machine, as a capture does to keep secrets out of its record. */
  readonly machineFor?: ((task: Pick<Task, 'kind' | 'sensitive'>) => Machine) | undefined;
  readonly settings: Settings;
  readonly report: Report;
  /** Gives each built-in part a turn of the event loop, which keeps the others' work out of its time. */
  readonly exactTimes?: boolean | undefined;
}

export interface Answer {
  readonly value: FactValue | undefined;
  readonly sensitive: boolean;
  /** False when what is derived from it must not be cached: a secret, a one-off override, a failure. */
  readonly storable: boolean;
}

/** Answers a task's questions about other facts. */
export interface Answerer {
  answer(query: Query): Promise<Answer>;
  builtinValue(query: Query): Promise<FactValue | undefined>;
}

/** Whether the task reads, runs or loads a whole file, as opposed to resolving a fact. */
export function isFileTask({ name, file }: Pick<Task, 'name' | 'file'>): boolean {
  return file !== undefined && name === basename(file);
}

/** The context of one running task. Its costly members are made on first use. */
export class RunningAttempt implements Attempt, HostScope {
  cacheable = true;
  deadline: Deadline | undefined;
  readonly #surroundings: Surroundings;
  readonly #task: Pick<Task, 'name' | 'kind' | 'file' | 'line'>;
  readonly #entry: Pick<TraceEntry, 'accesses' | 'factsRead'>;
  readonly #reader: Answerer;
  #abandonment: Abandonment | undefined;
  #host: Host | undefined;
  #log: Logger | undefined;

  constructor(
    surroundings: Surroundings,
    task: Pick<Task, 'name' | 'kind' | 'file' | 'line'>,
    entry: Pick<TraceEntry, 'accesses' | 'factsRead'>,
    reader: Answerer,
  ) {
    this.#surroundings = surroundings;
    this.#task = task;
    this.#entry = entry;
    this.#reader = reader;
  }

  get host(): Host {
    const { machine, machineFor } = this.#surroundings;
    return (this.#host ??= createHost(machineFor?.(this.#task) ?? machine, this));
  }

  get log(): Logger {
    return (this.#log ??= createLogger(this.report));
  }

  get abandonment(): Abandonment {
    return (this.#abandonment ??= new Abandonment());
  }

  get signal(): AbortSignal {
    return this.abandonment.signal;
  }

  get probeTimeoutMs(): number | undefined {
    return this.#task.kind === 'builtin' ? this.#surroundings.settings.probeTimeoutMs : undefined;
  }

  get network(): boolean {
    return this.#surroundings.settings.network;
  }

  readonly report = (diagnostic: Diagnostic): void => {
    if (this.#abandonment?.aborted) return;
    const { name, kind, file, line } = this.#task;
    if (diagnostic.level === 'error' || (diagnostic.level === 'warn' && kind === 'builtin'))
      this.cacheable = false;
    this.#surroundings.report({
      ...diagnostic,
      fact: diagnostic.fact ?? (isFileTask(this.#task) ? undefined : name),
      file: diagnostic.file ?? file,
      line: diagnostic.line ?? (diagnostic.file === undefined ? line : undefined),
    });
  };

  async value(query: Query): Promise<FactValue | undefined> {
    this.#entry.factsRead.push(typeof query === 'string' ? query : formatQuery(query));
    const { value, storable } = await this.outsideDeadline(this.#reader.answer(query));
    this.cacheable &&= storable;
    return value;
  }

  builtinValue(query: Query): Promise<FactValue | undefined> {
    return this.outsideDeadline(this.#reader.builtinValue(query));
  }

  outsideDeadline<T>(promise: Promise<T>): Promise<T> {
    this.deadline?.hold();
    return promise.finally(() => this.deadline?.release());
  }

  noteAccess(access: Access, failure?: Failure): void {
    this.#entry.accesses.push(access);
    if (failure && failure.reason !== 'not-found') this.cacheable = false;
    if (access.problem === undefined) return;
    const stuck = this.#task.kind === 'builtin' && access.kind === 'command' && failure?.reason === 'timeout';
    this.report({ level: stuck ? 'warn' : 'debug', message: `${access.target}: ${access.problem}` });
  }

  markUncacheable(): void {
    this.cacheable = false;
  }

  /** Ends the task's commands, and silences whatever of it still runs. */
  abandon(): void {
    this.cacheable = false;
    this.abandonment.abort();
  }
}
