import { remembered } from '../../core/memo';
import type { TopicContext } from '../../core/topic';
import { formatAddress, parseHexAddress } from './address';
import type { LinkAddress } from './link';

/** By bit, from the lowest. `noad` is Facter's spelling of `nodad`. */
const FLAGS = [
  'temporary',
  'noad',
  'optimistic',
  'dadfailed',
  'homeaddress',
  'deprecated',
  'tentative',
  'permanent',
];

/** Each interface's IPv6 addresses, keyed by their text. */
export type Addresses6 = Map<string, Map<string, LinkAddress>>;

/** Parses /proc/net/if_inet6, which covers interfaces that are down too, but in no useful order. */
function parseIfInet6(text: string): Addresses6 {
  const byInterface: Addresses6 = new Map();
  for (const match of text.matchAll(/^(\w+) \w+ (\w+) \w+ (\w+) +(\S+)/gm)) {
    const address = formatAddress(parseHexAddress(match[1] as string));
    const bits = parseInt(match[3] as string, 16);
    remembered(byInterface, match[4] as string, () => new Map()).set(address, {
      address,
      prefix: parseInt(match[2] as string, 16),
      flags: FLAGS.filter((_, bit) => bits & (1 << bit)),
    });
  }
  return byInterface;
}

export function addresses6({ host }: TopicContext): Addresses6 {
  return parseIfInet6(host.readFile('/proc/net/if_inet6') ?? '');
}
