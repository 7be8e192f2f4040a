export type Platform = 'linux' | 'darwin' | 'windows' | 'freebsd' | 'openbsd' | 'solaris' | 'aix';

export type ReadResult = { readonly text: string } | { readonly error: string; readonly missing: boolean };

/** Takes secrets out of a text before a capture stores it. What facts need must survive. */
export type Redactor = (text: string) => string;

export interface ReadOptions {
  /** `latin1` keeps each byte as one character, for binary files. The default decodes text. */
  readonly encoding?: 'latin1';
  readonly redact?: Redactor;
  /** Names this reading in a capture, where another fact needs what `redact` takes out. */
  readonly view?: string;
  /** An ordinary file that was seen a moment ago, and so is not looked for first. */
  readonly seen?: boolean;
}

/** What a path leads to once symbolic links are followed. */
export interface FileStatus {
  readonly type: 'file' | 'directory' | 'other';
  readonly size: number;
  /** Permission bits, such as 0o755. */
  readonly mode: number;
  readonly uid: number;
  readonly gid: number;
  readonly mtimeMs: number;
  readonly ctimeMs: number;
}

export interface FileSystemUsage {
  readonly blockSize: number;
  readonly blocks: number;
  readonly freeBlocks: number;
  /** Free blocks that an unprivileged user may fill. */
  readonly availableBlocks: number;
}

export interface ExecOptions {
  /** Added to the inherited environment. Commands get `LC_ALL=C` and `LANG=C` unless this says otherwise. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined;
  readonly cwd?: string | undefined;
  /** Given on standard input, which is otherwise empty. */
  readonly input?: string | undefined;
  /** Gives the command real pipes, which it can reopen as /dev/stdout. Costs a process for each batch of commands. */
  readonly realPipes?: boolean | undefined;
  readonly timeoutMs?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly redact?: Redactor | undefined;
}

export interface ExecResult {
  /** The command ran to its end and exited with 0. */
  readonly ok: boolean;
  readonly exitCode: number | null;
  /** All that was printed, even by a command that ran out of time. */
  readonly stdout: string;
  readonly stderr: string;
  /** Set when the command did not run to its own end. */
  readonly failure?: Failure;
}

export interface Failure {
  readonly reason: 'not-found' | 'not-started' | 'timeout' | 'too-large' | 'interrupted';
  readonly message: string;
}

export interface HttpRequest {
  readonly url: string;
  readonly method?: 'GET' | 'PUT';
  readonly headers?: Readonly<Record<string, string>>;
  readonly timeoutMs?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly redact?: Redactor;
}

export type HttpResult =
  | { readonly status: number; readonly headers: Readonly<Record<string, string>>; readonly body: string }
  | { readonly failure: Failure };

export interface InterfaceAddress {
  readonly address: string;
  readonly netmask: string;
  readonly family: 'IPv4' | 'IPv6';
  readonly mac: string;
  readonly internal: boolean;
}

/** What the runtime learns from the kernel without a file or a process. */
export interface SystemCalls {
  hostname: string;
  uname: { sysname: string; release: string; version: string; machine: string };
  /** Effective ids, which are -1 on Windows. */
  ids: { uid: number; gid: number };
  user: { username: string; homedir: string };
  /** Only interfaces that are up, with a carrier and an address. */
  interfaces: Record<string, InterfaceAddress[] | undefined>;
  cpus: { model: string; speed: number }[];
  usableCpus: number;
  memory: { total: number; free: number };
  uptime: number;
  loadAverages: number[];
  /** Milliseconds since the epoch. */
  now: number;
}

/** The functions of the systeminformation package that facts may call. */
export type InventoryName = 'usb' | 'graphics' | 'battery';

/** The primitives that a machine, another root, a recording or a fake supplies. None throws. */
export interface Machine {
  readonly platform: Platform;
  env(name: string): string | undefined;
  /** The variables whose names start with `prefix`, in any letter case. */
  envWithPrefix(prefix: string): Record<string, string>;
  /** Never blocks on a FIFO or device, and refuses a file past the size limit. */
  read(path: string, options?: ReadOptions): ReadResult;
  /** The names in a directory, sorted. */
  readDir(path: string): string[] | undefined;
  /** Those of them that are regular files and not links, where that costs less than a `stat` of each. */
  regularFiles?: ((path: string) => ReadonlySet<string>) | undefined;
  readLink(path: string): string | undefined;
  realPath(path: string): string | undefined;
  exists(path: string): boolean;
  stat(path: string): FileStatus | undefined;
  /** Blocks on a dead mount, so it is only for file systems that the kernel answers alone. */
  usage(path: string): FileSystemUsage | undefined;
  /** Like `usage`, from a process that can be abandoned. A path with no answer in time maps to `'timeout'`. */
  remoteUsage(
    paths: readonly string[],
    options?: ExecOptions,
  ): Promise<Record<string, FileSystemUsage | 'timeout' | undefined>>;
  /** The path of a program on PATH or in the system's sbin directories. */
  which(command: string): string | undefined;
  /** Runs a program with no shell. On a timeout its whole process group is ended. */
  exec(command: string, args?: readonly string[], options?: ExecOptions): Promise<ExecResult>;
  /** One plain HTTP request, through no proxy, following no redirect. */
  request(request: HttpRequest): Promise<HttpResult>;
  inventory(name: InventoryName, options?: ExecOptions): Promise<unknown>;
  system<Name extends keyof SystemCalls>(name: Name): SystemCalls[Name] | undefined;
}

/** All that a fact can do to the machine. */
export interface Host extends Machine {
  /** A file's text, or undefined if it cannot be read. */
  readFile(path: string, options?: ReadOptions): string | undefined;
}
