import type { TopicContext } from '../../core/topic';
import type { Host } from '../../host/types';
import { aliasesOf, ownAddresses } from './aliases';
import { readPermanentMacs } from './bonding';
import { dhcpServers } from './dhcp';
import { routeCount } from './fib-trie';
import type { NetworkInterface } from './interface';
import { linksFromIp } from './ip-links';
import { linksFromKernel } from './kernel-links';
import type { Link } from './link';

/** Past this many links one `ip` costs less than their files and the runtime's listing, which is quadratic. */
const MANY_LINKS = 64;
/** Past this many routes one `ip` costs less than searching /proc/net/fib_trie for local addresses. */
const MANY_ROUTES = 2000;

const MAC = /^(?!00:00:00:00:00:00$)[\da-fA-F]{2}(?::[\da-fA-F]{2}){5,19}$/;

/** /proc/net/dev follows this process's network namespace, as /sys may not. */
function linkNames(host: Host): string[] | undefined {
  return host.readFile('/proc/net/dev')?.match(/[^\s:]+(?=:)/g) ?? undefined;
}

async function readLinks(
  context: TopicContext,
  names: readonly string[],
  wanted: (name: string) => boolean,
): Promise<readonly Link[]> {
  if (names.length > MANY_LINKS || context.shared(routeCount) > MANY_ROUTES)
    return (await linksFromIp(context, wanted)) ?? linksFromKernel(context, names, wanted).links;
  const { links, complete } = linksFromKernel(context, names, wanted);
  return complete ? links : ((await linksFromIp(context, wanted)) ?? links);
}

function hardwareDetails(host: Host, { name, state }: Link, isVirtual: boolean): Record<string, unknown> {
  const directory = `/sys/class/net/${name}`;
  if (isVirtual || !host.exists(`${directory}/device`)) return { operational_state: state, physical: false };
  const speed = parseInt(host.readFile(`${directory}/speed`) ?? '', 10);
  return {
    duplex: host.readFile(`${directory}/duplex`)?.trim(),
    operational_state: state,
    physical: true,
    speed: Number.isNaN(speed) ? undefined : speed,
  };
}

export async function readInterfaces(
  context: TopicContext,
  wanted: (name: string) => boolean,
): Promise<NetworkInterface[] | undefined> {
  const { host } = context;
  const names = linkNames(host);
  const links = names ? await readLinks(context, names, wanted) : await linksFromIp(context, wanted);
  if (!links) return undefined;
  // One listing spares a look at each of many links.
  const virtual = new Set(links.length > MANY_LINKS ? host.readDir('/sys/devices/virtual/net') : undefined);
  const permanentMacs = readPermanentMacs(host);
  const dhcpServerOf = dhcpServers(host);
  const addressesOf = ownAddresses(host);

  const interfaces = links
    .filter(({ name }) => wanted(name))
    .map((link): NetworkInterface => {
      const { name, index, mtu } = link;
      const addresses = addressesOf(link);
      const mac = permanentMacs.get(name) ?? link.hardwareAddress ?? '';
      const details = hardwareDetails(host, link, virtual.has(name));
      return {
        name,
        addresses,
        mac: MAC.test(mac) ? mac : undefined,
        mtu,
        dhcp: dhcpServerOf(name, index, addresses),
        details,
      };
    });
  for (const [name, addresses] of aliasesOf(links))
    interfaces.push({
      name,
      addresses,
      dhcp: dhcpServerOf(name, undefined, addresses),
      details: { physical: false },
    });
  return interfaces;
}
