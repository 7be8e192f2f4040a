import type { TopicContext } from '../../core/topic';
import { capitalize, words } from '../text';
import { osRelease, systemId } from './os-release';

/** The first family with a mark anywhere in ID_LIKE, or else in ID, wins. Photon's really is `Redhat`. */
const FAMILIES = [
  [
    'Redhat',
    'redhat rhel fedora centos scientific ascendos cloudlinux psbm oraclelinux ovs oel amazon xenserver xcp-ng ' +
      'virtuozzo photon mariner azurelinux',
  ],
  ['Debian', 'debian ubuntu huaweios linuxmint devuan kde'],
  ['Suse', 'sles sled suse'],
  ['Gentoo', 'gentoo'],
  ['Archlinux', 'arch manjaro'],
  ['Mandrake', 'mandrake mandriva mageia'],
] as const;

export function familyFromIds(context: TopicContext): string | undefined {
  const id = systemId(context);
  const like = context.shared(osRelease).ID_LIKE || id;
  if (like === undefined) return undefined;
  const isMarked = (mark: string): boolean => like.toLowerCase().includes(mark);
  const known = FAMILIES.find(([, marks]) => marks.split(' ').some(isMarked))?.[0];
  return known ?? capitalize(words(like).length > 1 ? (id ?? like) : like);
}

/** Facter's one-word form of os-release's NAME. */
export function shortName({ shared }: TopicContext): string | undefined {
  const name = shared(osRelease).NAME ?? '';
  const parts = words(name);
  const lower = name.toLowerCase();
  if (lower.startsWith('sles')) return 'SLES';
  if (lower.startsWith('arch') || lower.startsWith('manjaro')) return capitalize(parts.slice(0, 2).join(''));
  if (lower.startsWith('red') || lower.startsWith('oracle')) return parts.slice(0, 2).join('');
  if (lower.endsWith('azure linux')) return parts.slice(-2).join('');
  if (lower.endsWith('mariner')) return parts.at(-1);
  return lower.startsWith('virtuozzo') ? `${parts[0]}Linux` : parts[0];
}

export function capitalizedId(context: TopicContext): string | undefined {
  const id = systemId(context);
  return id && capitalize(id);
}
