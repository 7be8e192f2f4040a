import type { DefinitionAttempt } from '../../../core/compile';
import { createLogger, type Diagnostic, type Logger } from '../../../core/diagnostics';
import type { Query } from '../../../core/query';
import type { FactValue } from '../../../core/value';
import { createHost } from '../../../host/host';
import { type Method, watchedMachine } from '../../../host/recording';
import type { ExecOptions, Host, Machine } from '../../../host/types';
import { RECURSION_GUARD } from '../../environment';
import { type ChildSettings, INSIDE_FACT_PROCESS, type Question, type Work } from '../protocol';
import type { Send } from './link';

export interface Parent {
  readonly send: Send;
  /** For what needs no waiting: files and system calls. */
  readonly machine: Machine;
  readonly settings: ChildSettings;
  ask(job: number, question: Question, signal?: AbortSignal): Promise<unknown>;
}

/** What a job's code sees of the engine. Its costly members are made on first use. */
export class RunningJob implements DefinitionAttempt {
  finished = false;
  readonly log: Logger = createLogger((diagnostic) => this.report(diagnostic));
  #controller: AbortController | undefined;
  #host: Host | undefined;

  constructor(
    readonly id: number,
    readonly work: Work,
    private readonly parent: Parent,
  ) {}

  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  get host(): Host {
    return (this.#host ??= this.#createHost());
  }

  value(query: Query): Promise<FactValue | undefined> {
    return this.parent.ask(this.id, { ask: 'value', query }) as Promise<FactValue | undefined>;
  }

  report(diagnostic: Diagnostic): void {
    const { work } = this;
    // The parent knows whose a message is only while the job runs.
    const origin = this.finished && { file: work.file, fact: work.op === 'load' ? undefined : work.name };
    this.parent.send({ type: 'log', job: this.id, diagnostic: { ...origin, ...diagnostic } });
  }

  abort(): void {
    (this.#controller ??= new AbortController()).abort();
  }

  #createHost(): Host {
    const { id, parent } = this;
    const remote = <Result>(
      ask: Exclude<Question['ask'], 'value'>,
      args: readonly unknown[],
      { signal, ...options }: ExecOptions & { readonly unset?: readonly string[] } = {},
    ): Promise<Result> => {
      // A round trip through JSON drops what a message cannot hold, and turns Infinity into null, or no limit.
      const question = JSON.parse(JSON.stringify({ ask, args, options })) as Question;
      return parent.ask(id, question, signal) as Promise<Result>;
    };
    const tell = (method: Method, args: readonly unknown[]): void =>
      parent.send({
        type: 'call',
        job: id,
        method,
        args: JSON.parse(JSON.stringify(args.filter(Boolean))) as unknown[],
      });
    return {
      ...createHost(parent.settings.capturing ? watchedMachine(parent.machine, tell) : parent.machine, {
        probeTimeoutMs: undefined,
        noteAccess: (access) => parent.send({ type: 'access', job: id, access }),
      }),
      exec: (command, args = [], options = {}) => {
        const env = { [RECURSION_GUARD]: INSIDE_FACT_PROCESS, ...options.env };
        // A message has no undefined, which here means "unset".
        const unset = Object.keys(env).filter((name) => (env as NodeJS.ProcessEnv)[name] === undefined);
        return remote('exec', [command, args], { ...options, env, unset });
      },
      request: (request) => remote('request', [], request),
      remoteUsage: (paths, options) => remote('remoteUsage', [paths], options),
      inventory: (name, options) => remote('inventory', [name], options),
    };
  }
}
