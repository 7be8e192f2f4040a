import { remembered } from './memo';
import type { ComputedResolution, Resolution } from './resolution';
import type { SourceKind } from './trace';

/** Stands in a ranking for the fact's built-in value, which weighs 0. */
export const BUILTIN = { kind: 'builtin', weight: 0, order: 0 } as const;

export type Candidate = Resolution | typeof BUILTIN;

const TIE_ORDER: Readonly<Record<SourceKind, number>> = {
  environment: 0,
  external: 1,
  builtin: 2,
  custom: 3,
};

function byPrecedence(a: Candidate, b: Candidate): number {
  if ((a.kind === 'environment') !== (b.kind === 'environment')) return TIE_ORDER[a.kind] - TIE_ORDER[b.kind];
  return b.weight - a.weight || TIE_ORDER[a.kind] - TIE_ORDER[b.kind] || a.order - b.order;
}

/** The resolutions that sources have added, by fact name. */
export class Registry {
  readonly #byName = new Map<string, Resolution[]>();

  add(resolution: Resolution): void {
    remembered(this.#byName, resolution.name, () => []).push(resolution);
  }

  remove(resolution: Resolution): void {
    const rest = this.#byName.get(resolution.name)?.filter((other) => other !== resolution) ?? [];
    if (rest.length > 0) this.#byName.set(resolution.name, rest);
    else this.#byName.delete(resolution.name);
  }

  has(name: string): boolean {
    return this.#byName.has(name);
  }

  /** The fact's resolutions, in the order in which they are tried. */
  resolutions(name: string): Resolution[] {
    return this.ranking(name).filter((candidate): candidate is Resolution => candidate !== BUILTIN);
  }

  computed(name: string): ComputedResolution[] {
    return this.#byName.get(name)?.filter((resolution) => 'resolve' in resolution) ?? [];
  }

  /** One sensitive resolution makes the fact so, or an override or a fallback would give it away. */
  isSensitive(name: string): boolean {
    return this.#byName.get(name)?.some(({ sensitive }) => sensitive) ?? false;
  }

  names(): string[] {
    return [...this.#byName.keys()];
  }

  /** The first of `ranking`. */
  foremost(name: string): Candidate {
    const earlier = (best: Candidate, other: Candidate): Candidate =>
      byPrecedence(other, best) < 0 ? other : best;
    return this.#byName.get(name)?.reduce(earlier, BUILTIN) ?? BUILTIN;
  }

  /** The fact's resolutions and its built-in value, in the order in which they are tried. */
  ranking(name: string): Candidate[] {
    return [...(this.#byName.get(name) ?? []), BUILTIN].sort(byPrecedence);
  }
}
