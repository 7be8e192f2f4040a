import type { TopicContext } from '../../core/topic';
import type { Host } from '../../host/types';
import { nonBlank } from '../text';
import type { Topology } from './index';

const CPUS = '/sys/devices/system/cpu';

function cpuNumbers({ host }: TopicContext): number[] {
  const names = host.readDir(CPUS) ?? [];
  return names.filter((name) => /^cpu\d+$/.test(name)).map((name) => Number(name.slice(3)));
}

/** The bits set in a mask such as `00000001,00000003`. */
function members(mask: string): number[] {
  const bits = BigInt(`0x0${mask.replace(/[^\da-fA-F]/g, '')}`).toString(2);
  return Array.from(bits.matchAll(/1/g), ({ index }) => bits.length - 1 - index);
}

/** The size of each group of siblings. One read covers a whole group; an offline processor has none. */
function groupSizes(host: Host, cpus: readonly number[], file: string): number[] {
  const seen = new Set<number>();
  const sizes: number[] = [];
  for (const cpu of cpus) {
    if (seen.has(cpu)) continue;
    const group = members(host.readFile(`${CPUS}/cpu${cpu}/topology/${file}`) ?? '');
    for (const member of group) seen.add(member);
    if (group.length > 0) sizes.push(group.length);
  }
  return sizes;
}

/** Counts as lscpu does. */
export function topology({ host, shared }: TopicContext): Topology | undefined {
  const cores = groupSizes(host, shared(cpuNumbers), 'thread_siblings');
  const sockets = groupSizes(host, shared(cpuNumbers), 'core_siblings');
  if (cores.length === 0 || sockets.length === 0) return undefined;
  return { coresPerSocket: Math.floor(cores.length / sockets.length), threadsPerCore: Math.max(...cores) };
}

export function packageCount({ host, shared }: TopicContext): number | undefined {
  const ids = shared(cpuNumbers).flatMap(
    (cpu) => nonBlank(host.readFile(`${CPUS}/cpu${cpu}/topology/physical_package_id`)) ?? [],
  );
  return new Set(ids).size || undefined;
}
