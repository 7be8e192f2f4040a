import { join } from 'node:path';
import { type Configuration, loadConfiguration } from '../config';
import type { Cache } from '../core/cache/cache';
import type { MemoryCache } from '../core/cache/store';
import type { Ttls } from '../core/cache/ttls';
import type { Report } from '../core/diagnostics';
import { type Groups, groupsAmong } from '../core/groups';
import type { Source } from '../core/resolution';
import { Run } from '../core/run';
import { COMPILED_FOLDER } from '../custom/processes';
import { catalogFor, loadLegacy } from '../facts/catalog';
import { Children } from '../host/children';
import { createHost } from '../host/host';
import { liveMachine } from '../host/live';
import { servedMountFields } from '../host/served-mounts';
import type { Host, Machine } from '../host/types';
import type { FacterOptions } from './options';
import { type SourceInputs, sourcesFor } from './sources';
import type { Setup } from './target';

const MEMORY_CACHE_ENTRIES = 10_000;

/** Changes with the format of an entry, so that releases never misread each other's. */
const CACHE_FOLDER = 'facts-v1';

export interface SessionHooks {
  /** Called before each child process starts. */
  readonly onChildStart?: () => void;
  /** Whether cached results are also kept in memory, which pays only across several runs. */
  readonly longLived?: boolean;
  /** Whether anyone may ask how long each fact took. */
  readonly exactTimes?: boolean;
}

/** Wires the layers together, and holds what outlives a run. */
export class Session {
  readonly children: Children;
  readonly machine: Machine;
  readonly host: Host;
  #memory: MemoryCache | undefined;

  constructor(
    readonly options: FacterOptions,
    private readonly hooks: SessionHooks = {},
  ) {
    this.children = new Children(hooks.onChildStart);
    this.machine = liveMachine(this.children, options.env);
    this.host = createHost(this.machine);
  }

  /** Reads facter.conf, or the file that stands in for the machine, afresh. Throws ConfigError. */
  async configure(report: Report): Promise<Setup> {
    const { options, machine, children } = this;
    if ((options.root ?? options.from ?? options.replay) !== undefined) {
      return (await import('./other-machine')).otherMachineSetup(options, machine, report);
    }
    const configuration = await loadConfiguration(options, this.host, report);
    const setup = { ...configuration, cacheDir: options.cacheDir ?? configuration.cacheDir };
    const served = servedMountFields(machine);
    if (served.length === 0) return setup;
    const { clearOfDeadMounts } = await import('./dead-mounts');
    return clearOfDeadMounts(setup, served, { children, env: options.env ?? process.env }, report);
  }

  /** The host that a setup looks at. */
  hostOf({ target }: Setup): Host {
    return target ? createHost(target.machine) : this.host;
  }

  async startRun(
    setup: Setup,
    report: Report,
    findSources: (inputs: SourceInputs) => Promise<Source[]> = sourcesFor,
  ): Promise<Run> {
    const { settings, cacheDir, target } = setup;
    const machine = target?.machine ?? this.machine;
    const groups = groupsAmong([...settings.blocklist, ...settings.ttls.keys()], settings.groups);
    const inputs = {
      host: this.hostOf(setup),
      children: this.children,
      settings,
      report,
      definitions: this.options.facts ?? [],
      env: target?.env ?? this.options.env ?? process.env,
      cacheDir,
      capturing: target?.capturing,
    };
    const caching = settings.ttls.size > 0 ? await this.#openCache(setup, groups, report) : undefined;
    return new Run({
      machine,
      machineFor: target?.machineFor,
      settings: caching ? { ...settings, ttls: caching.ttls } : settings,
      groups,
      report,
      exactTimes: this.hooks.exactTimes,
      catalog: target?.catalog ?? (await catalogFor(machine.platform)),
      loadLegacy,
      sources: target?.sources ?? (await findSources(inputs)),
      cache: caching?.cache,
    });
  }

  /** Does `work` on a run of its own. With a `captureFile`, records that run into it. */
  async withRun<T>(
    setup: Setup,
    report: Report,
    work: (run: Run) => Promise<T>,
    captureFile?: string,
  ): Promise<T> {
    const recorder =
      captureFile === undefined
        ? undefined
        : new (await import('./capture/record')).Recorder(captureFile, setup, this, report);
    const run = await this.startRun(recorder?.setup ?? setup, recorder?.report ?? report);
    try {
      const result = await work(run);
      await recorder?.save(run);
      return result;
    } finally {
      run.close();
    }
  }

  async clearCache({ cacheDir }: Configuration): Promise<void> {
    this.#memory?.clear();
    const { PrivateDirectory } = await import('../host/private-directory');
    if (cacheDir === undefined) return;
    for (const folder of [CACHE_FOLDER, COMPILED_FOLDER])
      new PrivateDirectory(join(cacheDir, folder)).remove();
  }

  async #openCache(
    { settings, cacheDir }: Configuration,
    groups: Groups,
    report: Report,
  ): Promise<{ readonly cache: Cache; readonly ttls: Ttls }> {
    const { expandTtls, openCache } = await import('../core/cache');
    if (this.hooks.longLived)
      this.#memory ??= new (await import('lru-cache')).LRUCache({ max: MEMORY_CACHE_ENTRIES });
    const ttls = expandTtls(settings.ttls, groups, await loadLegacy(this.machine.platform));
    const directory = cacheDir === undefined ? undefined : join(cacheDir, CACHE_FOLDER);
    return { ttls, cache: openCache({ ttls, directory, memory: this.#memory, report }) };
  }
}
