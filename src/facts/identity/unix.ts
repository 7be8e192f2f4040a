import type { Topic } from '../../core/topic';
import type { Host } from '../../host/types';
import { nonBlank } from '../text';
import { identityTopic } from './index';

/** Older systems keep password hashes in the second field, and the fifth names a person. */
function namesAndNumbers(table: string): string {
  return table.replace(/^([^:\n]*):[^:\n]*(:\d*(?::\d+)?).*/gm, '$1:x$2');
}

/** The fields of the first entry with this number in /etc/passwd or /etc/group. */
function localEntry(host: Host, file: string, id: number): string[] | undefined {
  return host
    .readFile(file, { redact: namesAndNumbers, view: 'names' })
    ?.split('\n')
    .filter((line) => line.includes(`:${id}`))
    .map((line) => line.trim().split(':'))
    .find(([name = '', , number]) => number === String(id) && !'#+-'.includes(name.charAt(0)));
}

/** Asks the name service from a process, which can be abandoned if a remote directory does not answer. */
async function askDirectory(host: Host, args: readonly string[]): Promise<string | undefined> {
  const { ok, stdout } = await host.exec('id', args);
  // Some versions of id print the number, and succeed, when there is no name.
  return ok && !/^\d+\s*$/.test(stdout) ? nonBlank(stdout) : undefined;
}

export const topic: Topic = identityTopic(async ({ host }) => {
  const ids = host.system('ids');
  if (!ids) return undefined;
  const [name, , , primaryGroup = ''] = localEntry(host, '/etc/passwd', ids.uid) ?? [];
  // Facter gives the account's primary group, whatever group the process has.
  const gid = /^\d+$/.test(primaryGroup) ? Number(primaryGroup) : ids.gid;
  const [user, group] = await Promise.all([
    name ?? askDirectory(host, ['-un']),
    localEntry(host, '/etc/group', gid)?.[0] ?? askDirectory(host, name ? ['-gn', name] : ['-gn']),
  ]);
  return { user, uid: ids.uid, group, gid, privileged: ids.uid === 0 };
});
