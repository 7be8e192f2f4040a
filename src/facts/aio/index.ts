import type { Topic } from '../../core/topic';
import type { Source } from '../shape';

/** The agent package's version, from the VERSION file at the given path. */
export function aioTopic(versionFile: Source<string>): Topic {
  return {
    async aio_agent_version(context) {
      const file = await versionFile(context);
      const text = file && context.host.readFile(file)?.trim();
      return text ? /^\d+(\.\d+){2,4}/m.exec(text)?.[0] : undefined;
    },
  };
}
