import type { Topic } from '../../core/topic';
import { outputIfInstalled } from '../installed';
import { from, type Source } from '../shape';

interface Support {
  readonly versions: readonly string[];
  readonly featureFlags: readonly string[];
}

/** `upgrade -v` only lists what the installed tools support. It changes nothing. */
function supportOf(tool: string): Source<Support> {
  return async ({ host }) => {
    const listing = await outputIfInstalled(host, tool, ['upgrade', '-v']);
    if (listing === undefined) return undefined;
    const versions = listing.match(/^[ \t]+\d+/gm)?.map((version) => version.trim());
    const featureFlags = listing.match(/^[a-z0-9_]+(?=[ \t]*(\(read-only compatible\))?$)/gm) ?? [];
    return versions && { versions, featureFlags };
  };
}

const zfs = supportOf('zfs');
const zpool = supportOf('zpool');

/** The version number that ZFS gives to every pool with feature flags. */
const WITH_FEATURE_FLAGS = '5000';

export const topic: Topic = {
  zfs_featurenumbers: from(zfs, ({ versions }) => versions.join(',')),
  zfs_version: from(zfs, ({ versions }) => versions.at(-1)),
  zpool_featureflags: from(zpool, ({ featureFlags }) => featureFlags.join(',')),
  zpool_featurenumbers: from(zpool, ({ versions }) => versions.join(',')),
  zpool_version: from(zpool, ({ versions, featureFlags }) =>
    featureFlags.length > 0 ? WITH_FEATURE_FLAGS : versions.at(-1),
  ),
};
