import type { ExecOptions, HttpRequest, Machine, Platform, ReadOptions } from './types';

export type Method = Exclude<keyof Machine, 'platform' | 'regularFiles'>;

/** Results by method and then by what was asked, as JSON data. Null stands for no result. */
export type Recording = { [M in Method]?: Record<string, unknown> };

const ASYNCHRONOUS: ReadonlySet<Method> = new Set(['exec', 'request', 'remoteUsage', 'inventory']);

const itself = (subject: string): string => subject;

/** What identifies each call. Headers are left out, because they hold tokens. */
const KEYS: { readonly [M in Method]: (...args: Parameters<Machine[M]>) => string } = {
  env: itself,
  envWithPrefix: itself,
  read: (path, options) => [path, options?.encoding, options?.view].filter(Boolean).join(' | '),
  readDir: itself,
  readLink: itself,
  realPath: itself,
  exists: itself,
  stat: itself,
  usage: itself,
  remoteUsage: (paths) => paths.join('\n'),
  which: itself,
  exec: (command, args = [], options) =>
    [command, ...args].join(' ') + (options?.input === undefined ? '' : ` <<< ${options.input}`),
  request: ({ method, url }) => (method === 'PUT' ? `PUT ${url}` : url),
  inventory: itself,
  system: itself,
};

/** A machine whose every method is `handle`. */
function machineOf(
  platform: Platform,
  handle: (method: Method, key: string, args: unknown[]) => unknown,
): Machine {
  const methods = (Object.keys(KEYS) as Method[]).map((method) => {
    const keyOf = KEYS[method] as (...args: unknown[]) => string;
    return [method, (...args: unknown[]) => handle(method, keyOf(...args), args)];
  });
  return { platform, ...Object.fromEntries(methods) } as Machine;
}

/** The result with the call's own `redact` option applied to its text. */
function redacted(result: unknown, args: readonly unknown[]): unknown {
  const { redact } = (args.at(-1) ?? {}) as ReadOptions | ExecOptions | HttpRequest;
  if (!redact) return result;
  const texts = new Set(['text', 'stdout', 'body']);
  return Object.fromEntries(
    Object.entries(result as object).map(([key, value]) => [
      key,
      texts.has(key) ? redact(value as string) : value,
    ]),
  );
}

const pass = (machine: Machine, method: Method, args: unknown[]): unknown =>
  (machine[method] as (...args: unknown[]) => unknown)(...args);

export function watchedMachine(
  machine: Machine,
  onCall: (method: Method, args: readonly unknown[]) => void,
): Machine {
  return machineOf(machine.platform, (method, _key, args) => {
    onCall(method, args);
    return pass(machine, method, args);
  });
}

/** Passes every call on to `machine`, and adds its result to `recording`. */
export function recordingMachine(machine: Machine, recording: Recording): Machine {
  const firstResults = new Map<string, unknown>();
  return machineOf(machine.platform, (method, key, args) => {
    // A replay has one result for each call, so a repeated call gets the first. Only requests are retried.
    const id = `${method} ${key}`;
    if (method !== 'request' && firstResults.has(id)) return firstResults.get(id);
    const keep = (result: unknown): unknown => {
      (recording[method] ??= Object.create(null) as Record<string, unknown>)[key] =
        redacted(result, args) ?? null;
      return result;
    };
    const called = pass(machine, method, args);
    const result = ASYNCHRONOUS.has(method) ? (called as Promise<unknown>).then(keep) : keep(called);
    firstResults.set(id, result);
    return result;
  });
}

/** Answers from a recording. A call that it lacks throws, so that it is never taken for a missing file. */
export function replayedMachine(platform: Platform, recording: Recording): Machine {
  return machineOf(platform, (method, key) => {
    const results = recording[method] ?? {};
    if (!Object.hasOwn(results, key)) throw new Error(`the capture has no record of: ${method} ${key}`);
    const result = results[key] ?? undefined;
    return ASYNCHRONOUS.has(method) ? Promise.resolve(result) : result;
  });
}
