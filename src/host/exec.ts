import type { ChildProcess, SpawnOptions } from 'node:child_process';
import { closeSync, existsSync } from 'node:fs';
import type { Duplex, Readable } from 'node:stream';
import { setImmediate } from 'node:timers';
import type { ScopedExecOptions } from './abandonment';
import { batchCommand, isBatchFile } from './batch-file';
import type { Children } from './children';
import { decode } from './decode';
import { errorCode, errorMessage } from './errors';
import { describeSeconds, MAX_INPUT_BYTES, MAX_TIMER_MS, TOO_LARGE } from './limits';
import type { Pipe } from './pipes';
import type { ExecOptions, ExecResult, Failure } from './types';
import { whichIn } from './which';

/** How long output may trail the exit. A background child can hold the pipes open for ever. */
const DRAIN_MS = 250;

const INTERRUPTED: Failure = { reason: 'interrupted', message: 'was interrupted' };

function failed(failure: Failure): ExecResult {
  return { ok: false, exitCode: null, stdout: '', stderr: '', failure };
}

function startFailure(error: unknown, { cwd }: ExecOptions): Failure {
  // The program itself was found, so something else is missing.
  const missing =
    cwd !== undefined && !existsSync(cwd)
      ? `the directory ${cwd} does not exist`
      : 'the interpreter on its #! line does not exist, or that line ends in CRLF';
  const cause = errorCode(error) === 'ENOENT' ? missing : errorMessage(error);
  return { reason: 'not-started', message: `could not be started: ${cause}` };
}

function gather(stream: Readable | null | undefined, onOverflow: () => void): () => string {
  const chunks: Buffer[] = [];
  let size = 0;
  stream?.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size <= MAX_INPUT_BYTES) chunks.push(chunk);
    else onOverflow();
  });
  return () => {
    if (size === 0 || size > MAX_INPUT_BYTES) return '';
    return decode(chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks));
  };
}

function outcome(
  children: Children,
  child: ChildProcess,
  outputs: readonly (Readable | null | undefined)[],
  options: ScopedExecOptions,
): Promise<ExecResult> {
  const { timeoutMs, signal, abandonment } = options;
  return new Promise((resolve) => {
    let timer: NodeJS.Timeout | undefined;
    let done = false;
    const finish = (failure?: Failure): void => {
      if (done) return;
      done = true;
      clearTimeout(timer);
      signal?.removeEventListener('abort', interrupt);
      abandonment?.removeEventListener('abort', interrupt);
      if (failure) children.end(child);
      // Closing streams takes milliseconds the first time, which the result need not wait for.
      setImmediate(() => [child.stdin, ...outputs].forEach((stream) => stream?.destroy()));
      const output = { exitCode: child.exitCode, stdout: stdout(), stderr: stderr() };
      resolve(failure ? { ok: false, ...output, failure } : { ok: child.exitCode === 0, ...output });
    };
    const interrupt = (): void => finish(INTERRUPTED);
    const overflow = (): void => finish({ reason: 'too-large', message: `printed output ${TOO_LARGE}` });
    const stdout = gather(outputs[0], overflow);
    const stderr = gather(outputs[1], overflow);

    if (timeoutMs !== undefined && timeoutMs <= MAX_TIMER_MS) {
      const message = `timed out after ${describeSeconds(timeoutMs)}`;
      timer = setTimeout(() => finish({ reason: 'timeout', message }), timeoutMs);
    }
    signal?.addEventListener('abort', interrupt);
    abandonment?.addEventListener('abort', interrupt);
    child.on('error', (error) => finish(startFailure(error, options)));
    let awaited = outputs.length + 1;
    const arrived = (): void => {
      if (--awaited === 0) finish();
    };
    for (const stream of outputs) {
      // Otherwise a socket would close itself at once, by way of a shutdown.
      if (stream) (stream as Duplex).allowHalfOpen = true;
      stream?.on('error', arrived).on('end', arrived);
    }
    child.on('exit', (_code, signalName) => {
      if (done) return;
      if (signalName) return finish({ reason: 'interrupted', message: `was killed by ${signalName}` });
      clearTimeout(timer);
      // The immediate grants one more poll of the pipes, in case the event loop was held up.
      timer = setTimeout(() => setImmediate(finish), DRAIN_MS);
      arrived();
    });
  });
}

function start(
  children: Children,
  file: string,
  args: readonly string[],
  options: SpawnOptions,
): ChildProcess {
  if (process.platform === 'win32' && isBatchFile(file)) {
    const shell = batchCommand(file, args);
    const env = { ...options.env, ...shell.env };
    return children.start(shell.file, shell.args, { ...options, env, windowsVerbatimArguments: true });
  }
  try {
    return children.start(file, args, options);
  } catch (error) {
    // A script with no #! line is for the shell. Only glibc sees to that by itself.
    if (errorCode(error) !== 'ENOEXEC') throw error;
    return children.start('/bin/sh', [file, ...args], options);
  }
}

export async function exec(
  children: Children,
  inherited: NodeJS.ProcessEnv,
  command: string,
  args: readonly string[],
  options: ScopedExecOptions,
): Promise<ExecResult> {
  const env: NodeJS.ProcessEnv = { ...inherited, LC_ALL: 'C', LANG: 'C', ...options.env };
  const file = whichIn(env, command, options.cwd);
  if (file === undefined) return failed({ reason: 'not-found', message: 'was not found' });
  let pipes: (Pipe | undefined)[] = [];
  let readers: (Readable | undefined)[] = [];
  // Other systems open /dev/stdout by copying the descriptor, whatever it is.
  if (options.realPipes && process.platform === 'linux') {
    const { PipeSupply, readerOf } = await import('./pipes');
    const supply = (children.pipes ??= new PipeSupply());
    pipes = await Promise.all([supply.take(), supply.take()]);
    readers = pipes.map((pipe) => pipe && readerOf(pipe));
  }
  const isInterrupted = options.signal?.aborted || options.abandonment?.aborted;
  let child: ChildProcess;
  try {
    if (isInterrupted) throw new Error(INTERRUPTED.message);
    const stdin = options.input === undefined ? 'ignore' : 'pipe';
    const stdio = [
      stdin,
      pipes[0]?.write ?? 'pipe',
      pipes[1]?.write ?? 'pipe',
    ] satisfies SpawnOptions['stdio'];
    child = start(children, file, args, { env, cwd: options.cwd, stdio });
  } catch (error) {
    for (const reader of readers) reader?.destroy();
    return failed(isInterrupted ? INTERRUPTED : startFailure(error, options));
  } finally {
    for (const pipe of pipes) if (pipe) closeSync(pipe.write);
  }
  // A command is free to exit without reading its input.
  child.stdin?.on('error', () => {}).end(options.input);
  return outcome(children, child, [readers[0] ?? child.stdout, readers[1] ?? child.stderr], options);
}
