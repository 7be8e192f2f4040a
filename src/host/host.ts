import type { Abandonment, ScopedExecOptions } from './abandonment';
import type { ExecOptions, Failure, Host, HttpRequest, HttpResult, Machine, ReadResult } from './types';

/** One thing that a fact asked of the machine. */
export interface Access {
  readonly kind: 'file' | 'directory' | 'command' | 'request';
  readonly target: string;
  /** Why it gave nothing. */
  readonly problem?: string | undefined;
}

/** The piece of work that a host serves. */
export interface HostScope {
  /** The default bound on each command and request. */
  readonly probeTimeoutMs: number | undefined;
  /** False refuses every request. */
  readonly network?: boolean;
  readonly abandonment?: Abandonment;
  /** `failure` is set when the access broke off, so that the work's result may be incomplete. */
  noteAccess(access: Access, failure?: Failure): void;
}

const NO_NETWORK: HttpResult = {
  failure: { reason: 'not-started', message: 'was not sent, as the network is off' },
};

const UNSCOPED: HostScope = { probeTimeoutMs: undefined, noteAccess() {} };

function boundedCommand(options: ExecOptions, { probeTimeoutMs, abandonment }: HostScope): ScopedExecOptions {
  return { ...options, timeoutMs: options.timeoutMs ?? probeTimeoutMs, abandonment };
}

function boundedRequest(request: HttpRequest, { probeTimeoutMs, abandonment }: HostScope): HttpRequest {
  const { signal } = request;
  const scoped = abandonment?.signal;
  return {
    ...request,
    timeoutMs: request.timeoutMs ?? probeTimeoutMs,
    signal: signal && scoped ? AbortSignal.any([signal, scoped]) : (signal ?? scoped),
  };
}

export function fileAccess(path: string, result: ReadResult): Access {
  return { kind: 'file', target: path, problem: 'error' in result ? result.error : undefined };
}

/** Binds a machine to one piece of work, so that its commands end with it and its accesses are noted. */
export function createHost(machine: Machine, scope: HostScope = UNSCOPED): Host {
  const read: Host['read'] = (path, options) => {
    const result = machine.read(path, options);
    scope.noteAccess(fileAccess(path, result));
    return result;
  };
  return {
    // Spelt out, as every piece of work makes one of these and a spread is several times slower.
    platform: machine.platform,
    env: machine.env,
    envWithPrefix: machine.envWithPrefix,
    regularFiles: machine.regularFiles,
    readLink: machine.readLink,
    realPath: machine.realPath,
    exists: machine.exists,
    stat: machine.stat,
    usage: machine.usage,
    which: machine.which,
    system: machine.system,
    read,
    readFile(path, options) {
      const result = read(path, options);
      return 'text' in result ? result.text : undefined;
    },
    readDir(path) {
      const names = machine.readDir(path);
      scope.noteAccess({ kind: 'directory', target: path, problem: names ? undefined : 'cannot be listed' });
      return names;
    },
    async exec(command, args = [], options = {}) {
      const result = await machine.exec(command, args, boundedCommand(options, scope));
      const problem = result.failure?.message ?? (result.ok ? undefined : `exited with ${result.exitCode}`);
      scope.noteAccess({ kind: 'command', target: [command, ...args].join(' '), problem }, result.failure);
      return result;
    },
    async request(request) {
      const result =
        scope.network === false ? NO_NETWORK : await machine.request(boundedRequest(request, scope));
      const failure = 'failure' in result ? result.failure : undefined;
      const problem =
        'status' in result && result.status >= 300 ? `answered ${result.status}` : failure?.message;
      scope.noteAccess({ kind: 'request', target: request.url, problem }, failure);
      return result;
    },
    remoteUsage: (paths, options = {}) => machine.remoteUsage(paths, boundedCommand(options, scope)),
    inventory: (name, options = {}) => machine.inventory(name, boundedCommand(options, scope)),
  };
}
