import { resolve, sep } from 'node:path';
import type { FileStatus, Host } from '../../host/types';

export type DataFormat = 'text' | 'json' | 'yaml';

interface Entry {
  readonly name: string;
  /** Absolute. */
  readonly path: string;
}

export interface DataFile extends Entry {
  readonly kind: 'data';
  readonly format: DataFormat;
}

export interface Script extends Entry {
  readonly kind: 'script';
  readonly status: FileStatus;
}

interface IgnoredEntry extends Entry {
  readonly kind: 'ignored';
  /** Completes "ignored, because ...". */
  readonly reason: string;
}

export type ExternalEntry = DataFile | Script | IgnoredEntry;

const FORMATS: ReadonlyMap<string, DataFormat> = new Map([
  ['.txt', 'text'],
  ['.json', 'json'],
  ['.yaml', 'yaml'],
  ['.yml', 'yaml'],
]);
const WINDOWS_PROGRAMS = ['.bat', '.cmd', '.com', '.exe'];
const BACKUPS = ['.bak', '.orig', '.rej', '.swp', '.apk-new'];
const PACKAGE_BACKUP = /^\.(?:(?:dpkg|ucf)-\w+|(?:rpm|pac)(?:save|new|orig))$/;
const EXECUTABLE = 0o111;
/** Up to this many, a look at each file costs less than a second listing with their types. */
const FEW_FILES = 16;

/** In lower case, with its dot. */
function extensionOf(name: string): string {
  const dot = name.lastIndexOf('.');
  return dot < 0 ? '' : name.slice(dot).toLowerCase();
}

function isBackup(name: string, extension: string): boolean {
  if (name.endsWith('~') || (name.length > 1 && name.startsWith('#') && name.endsWith('#'))) return true;
  return BACKUPS.includes(extension) || PACKAGE_BACKUP.test(extension);
}

export function isPowerShell(host: Host, name: string): boolean {
  return host.platform === 'windows' && extensionOf(name) === '.ps1';
}

function whyNotRun(host: Host, name: string, { mode }: FileStatus): string | undefined {
  const isWindowsProgram = WINDOWS_PROGRAMS.includes(extensionOf(name));
  if (host.platform === 'windows') {
    return isWindowsProgram || isPowerShell(host, name)
      ? undefined
      : 'its name does not end in .txt, .json, .yaml, .yml, .ps1, .bat, .cmd, .com or .exe';
  }
  if (isWindowsProgram) return 'it is a Windows program';
  return mode & EXECUTABLE
    ? undefined
    : 'it is not executable, and its name does not end in .txt, .json, .yaml or .yml';
}

function classify(host: Host, name: string, path: string, isRegular: boolean): ExternalEntry {
  const ignored = (reason: string): IgnoredEntry => ({ kind: 'ignored', name, path, reason });
  if (name.startsWith('.')) return ignored('it is hidden');
  const extension = extensionOf(name);
  const format = FORMATS.get(extension);
  if (!format && isBackup(name, extension)) return ignored("it is an editor's or package manager's backup");
  if (format && isRegular) return { kind: 'data', name, path, format };
  const status = host.stat(path);
  if (!status) return ignored('it is a broken link or cannot be reached');
  if (status.type === 'directory') return ignored('it is a directory');
  if (status.type !== 'file') return ignored('it is not a regular file');
  if (format) return { kind: 'data', name, path, format };
  const reason = whyNotRun(host, name, status);
  return reason === undefined ? { kind: 'script', name, path, status } : ignored(reason);
}

/** Everything in the directories, from the highest precedence to the lowest. Nothing is read or run. */
export function listExternalEntries(host: Host, directories: readonly string[]): ExternalEntry[] {
  // A directory reached by two names would otherwise have its scripts run twice.
  const seen = new Set<string>();
  return directories.flatMap((given) => {
    const names = host.readDir(given) ?? [];
    if (names.length === 0) return [];
    const directory = resolve(given);
    const identity = host.realPath(directory) ?? directory;
    if (seen.has(identity)) return [];
    seen.add(identity);
    const prefix = directory.endsWith(sep) ? directory : directory + sep;
    const regular = names.length > FEW_FILES ? host.regularFiles?.(directory) : undefined;
    return names.toReversed().map((name) => classify(host, name, prefix + name, regular?.has(name) ?? false));
  });
}
