import type { ExecOptions } from './types';

/** Tells a piece of work's commands that it was given up. A real AbortSignal takes a millisecond to load. */
export class Abandonment {
  aborted = false;
  #listeners: Set<() => void> | undefined;
  #controller: AbortController | undefined;

  /** For what needs the real thing. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.aborted) this.#controller.abort();
    return this.#controller.signal;
  }

  addEventListener(_type: 'abort', listener: () => void): void {
    (this.#listeners ??= new Set()).add(listener);
  }

  removeEventListener(_type: 'abort', listener: () => void): void {
    this.#listeners?.delete(listener);
  }

  abort(): void {
    this.aborted = true;
    this.#controller?.abort();
    this.#listeners?.forEach((listener) => listener());
  }
}

/** What a host passes on to its machine: the caller's options, and the fate of the work that they serve. */
export interface ScopedExecOptions extends ExecOptions {
  readonly abandonment?: Abandonment | undefined;
}
