import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readvSync,
  realpathSync,
  statfsSync,
  statSync,
  type StatsFs,
} from 'node:fs';
import { decode } from './decode';
import { errorCode, systemCause, unlessItThrows } from './errors';
import { MAX_INPUT_BYTES, TOO_LARGE } from './limits';
import type { FileStatus, FileSystemUsage, ReadOptions, ReadResult } from './types';

/** Most files fit, and are text before the next one is read. */
const SCRATCH = Buffer.allocUnsafeSlow(65_536);
const QUIETLY = { throwIfNoEntry: false } as const;

/** Text that the kernel makes, which ends and never blocks. Its log, traces and memory do not. */
const KERNEL_TEXT = /^\/(?:sys\/(?:block|class|devices|fs)\/|proc\/(?:net\/|sys\/|self\/mount|\w+info$))/;

/** Files in /proc and /sys report no true size, so this reads until the end. The next call reuses the result. */
function readToEnd(fd: number): Buffer {
  let buffer = SCRATCH;
  let length = 0;
  for (;;) {
    // `readSync` spends longer on checking its arguments than the kernel does on a small file.
    const count = readvSync(fd, [length === 0 ? buffer : buffer.subarray(length)]);
    if (count === 0) return buffer.subarray(0, length);
    length += count;
    if (length < buffer.length) continue;
    const known = Math.max(length, fstatSync(fd).size);
    if (known > MAX_INPUT_BYTES) throw new Error(TOO_LARGE);
    buffer = Buffer.concat([buffer], Math.min(Math.max(known + 1, length * 4), MAX_INPUT_BYTES + 1));
  }
}

export function read(path: string, options?: ReadOptions): ReadResult {
  let fd: number | undefined;
  try {
    // Most probed paths are absent, and an exception costs far more than this check.
    if (!options?.seen && !existsSync(path) && !statSync(path, QUIETLY))
      return { error: 'no such file or directory', missing: true };
    // These come by the thousand, and this way takes one call into the runtime instead of four.
    if (!options?.seen && !options?.encoding && KERNEL_TEXT.test(path))
      return { text: readFileSync(path, 'utf8') };
    fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const bytes = readToEnd(fd);
    return { text: options?.encoding ? bytes.toString(options.encoding) : decode(bytes) };
  } catch (error) {
    return {
      error: systemCause(error),
      missing: errorCode(error) === 'ENOTDIR' || errorCode(error) === 'ENOENT',
    };
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

export function readDir(path: string): string[] | undefined {
  return existsSync(path) ? unlessItThrows(() => readdirSync(path).sort()) : undefined;
}

export function regularFiles(path: string): Set<string> {
  const entries = unlessItThrows(() => readdirSync(path, { withFileTypes: true })) ?? [];
  return new Set(entries.filter((entry) => entry.isFile()).map((entry) => entry.name));
}

export function readLink(path: string): string | undefined {
  return unlessItThrows(() => readlinkSync(path));
}

export function realPath(path: string): string | undefined {
  return unlessItThrows(() => realpathSync.native(path));
}

export function stat(path: string): FileStatus | undefined {
  const found = unlessItThrows(() => statSync(path, QUIETLY));
  if (!found) return undefined;
  const { size, mode, uid, gid, mtimeMs, ctimeMs } = found;
  const kind = mode & constants.S_IFMT;
  const type = kind === constants.S_IFREG ? 'file' : kind === constants.S_IFDIR ? 'directory' : 'other';
  return { type, size, mode: mode & 0o7777, uid, gid, mtimeMs, ctimeMs };
}

export function toUsage({
  bsize,
  frsize,
  blocks,
  bfree,
  bavail,
}: StatsFs & { frsize?: number }): FileSystemUsage {
  // Blocks are counted in fragments, whose size only newer runtimes give.
  return { blockSize: frsize ?? bsize, blocks, freeBlocks: bfree, availableBlocks: bavail };
}

export function usage(path: string): FileSystemUsage | undefined {
  return unlessItThrows(() => toUsage(statfsSync(path)));
}
