import type { Topic, TopicContext } from '../../core/topic';
import { type MemoryPool, memoryTopic } from './index';

/** Looks up a line of /proc/meminfo, in bytes. NaN if it is not there. */
function meminfo({ host }: TopicContext): (name: string) => number {
  const text = `\n${host.readFile('/proc/meminfo') ?? ''}`;
  return (name) => parseInt(text.split(`\n${name}:`, 2)[1] ?? '', 10) * 1024;
}

function pool(total: number, available: number): MemoryPool | undefined {
  return Number.isNaN(total + available) ? undefined : { total, available };
}

export const topic: Topic = memoryTopic({
  system({ shared }) {
    const bytes = shared(meminfo);
    const estimate = bytes('MemAvailable');
    // Kernels before 3.14 give no estimate, and some OpenVZ containers no buffers.
    const available = Number.isNaN(estimate)
      ? bytes('MemFree') + (bytes('Buffers') || 0) + bytes('Cached')
      : estimate;
    return pool(bytes('MemTotal'), available);
  },
  swap({ shared }) {
    const bytes = shared(meminfo);
    return pool(bytes('SwapTotal'), bytes('SwapFree'));
  },
});
