import { accessSync, constants, existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { unlessItThrows } from './errors';
import { stat } from './files';
import { windowsCandidates } from './windows';

// Searched after PATH, because cron and unprivileged users often lack them.
const SYSTEM_DIRECTORIES = ['/sbin', '/usr/sbin', '/bin', '/usr/bin'];

function isProgram(path: string): boolean {
  if (!existsSync(path) || stat(path)?.type !== 'file') return false;
  return unlessItThrows(() => (accessSync(path, constants.X_OK), true)) ?? false;
}

/** The files that a command could be, in the order in which they are tried. */
function candidatesFor(command: string, env: NodeJS.ProcessEnv, cwd: string): string[] {
  if (process.platform === 'win32') return windowsCandidates(command, env, cwd);
  if (command.includes('/')) return [resolve(cwd, command)];
  const onPath = env.PATH?.split(delimiter).filter(Boolean) ?? [];
  return [...new Set([...onPath, ...SYSTEM_DIRECTORIES])].map((directory) =>
    directory.endsWith('/') ? directory + command : `${directory}/${command}`,
  );
}

/** Follows the variables that say where programs are. `cwd` is where a relative path starts. */
export function whichIn(env: NodeJS.ProcessEnv, command: string, cwd = ''): string | undefined {
  return candidatesFor(command, env, cwd).find(isProgram);
}

export function which(command: string, searchPath: string | undefined): string | undefined {
  return whichIn({ PATH: searchPath }, command);
}
