import { existsSync } from 'node:fs';
import type { Children } from './children';
import { exec } from './exec';
import { read, readDir, readLink, realPath, regularFiles, stat, usage } from './files';
import { system } from './system';
import type { Machine, Platform } from './types';
import { whichIn } from './which';
import { windowsVariable } from './windows';

const PLATFORMS: Partial<Record<NodeJS.Platform, Platform>> = {
  darwin: 'darwin',
  win32: 'windows',
  freebsd: 'freebsd',
  openbsd: 'openbsd',
  sunos: 'solaris',
  aix: 'aix',
};

/** The machine that this process runs on. */
export function liveMachine(children: Children, env: NodeJS.ProcessEnv = process.env): Machine {
  let client: Promise<Machine['request']> | undefined;
  const machine: Machine = {
    platform: PLATFORMS[process.platform] ?? 'linux',
    env: (name) => (process.platform === 'win32' ? windowsVariable(env, name) : env[name]),
    envWithPrefix(prefix) {
      const names = Object.keys(env).filter((name) => name.toLowerCase().startsWith(prefix.toLowerCase()));
      return Object.fromEntries(names.map((name) => [name, env[name] ?? '']));
    },
    read,
    readDir,
    regularFiles,
    readLink,
    realPath,
    exists: existsSync,
    stat,
    usage,
    system,
    which: (command) => whichIn(env, command),
    // Not loaded on demand, so that a command starts at once and runs while other facts are collected.
    exec: (command, args = [], options = {}) => exec(children, env, command, args, options),
    request: async (request) =>
      (await (client ??= import('./http').then(({ httpClient }) => httpClient())))(request),
    remoteUsage: async (paths, options = {}) =>
      (await import('./remote-usage')).remoteUsage(machine, paths, options),
    inventory: async (name, options = {}) => (await import('./inventory')).inventory(machine, name, options),
  };
  return machine;
}
