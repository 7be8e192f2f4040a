import { mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { systemCause } from './errors';
import { read, stat } from './files';
import { writePrivateFile } from './private-file';
import { system } from './system';
import type { FileStatus } from './types';

const WRITABLE_BY_OTHERS = 0o022;
const STICKY = 0o1000;

/** A directory whose contents are trusted only while no other user can change them. */
export class PrivateDirectory {
  readonly #uid = system('ids')?.uid ?? -1;
  #distrusted: string | false | undefined;

  constructor(readonly path: string) {}

  /** Creates the directory. Throws if that fails or another user could change it. */
  prepare(): void {
    try {
      if (!this.#findDistrusted()) mkdirSync(this.path, { recursive: true, mode: 0o700 });
    } catch (error) {
      throw new Error(`${this.path}: ${systemCause(error)}`, { cause: error });
    }
    this.#distrusted = this.#findDistrusted();
    if (this.#distrusted) throw new Error(`another user can write to ${this.#distrusted}`);
  }

  read(name: string): string | undefined {
    const file = join(this.path, name);
    const status = stat(file);
    if (!status || (this.#distrusted ??= this.#findDistrusted()) || this.#isOpenToOthers(status))
      return undefined;
    const result = read(file, { seen: true });
    return 'text' in result ? result.text : undefined;
  }

  /** Writes by rename, so that a reader sees the old file or the new one. */
  write(name: string, text: string): void {
    this.prepare();
    const file = join(this.path, name);
    try {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      writePrivateFile(file, text);
    } catch (error) {
      throw new Error(`${this.path}: ${systemCause(error)}`, { cause: error });
    }
  }

  remove(): void {
    rmSync(this.path, { recursive: true, force: true });
  }

  #isOpenToOthers({ uid, mode }: FileStatus): boolean {
    // Windows has no such bits. There the default directory lies in the user's own profile, or SYSTEM's.
    if (this.#uid === -1) return false;
    return (uid !== this.#uid && uid !== 0) || (mode & WRITABLE_BY_OTHERS) !== 0;
  }

  /** The first directory, from this one upwards, in which another user could replace what we wrote. */
  #findDistrusted(): string | false {
    for (let path = this.path; ; path = dirname(path)) {
      const status = stat(path);
      const sticky = path !== this.path && status !== undefined && (status.mode & STICKY) !== 0;
      if (status && this.#isOpenToOthers(sticky ? { ...status, mode: 0 } : status)) return path;
      if (path === dirname(path)) return false;
    }
  }
}
