import { SourceError } from '../../core/diagnostics';
import { parseJson } from '../../core/json-parse';
import type { MaybePromise } from '../../core/topic';
import { type FactMap, type FactValue, isList, isMap } from '../../core/value';
import type { DataFormat } from './files';
import { parsePairs } from './pairs';
import { parseFlatYaml } from './yaml-flat';

function asFacts(parsed: FactValue): FactMap {
  const value = parsed ?? {};
  if (isMap(value)) return value;
  throw new SourceError(`holds ${isList(value) ? 'a list' : 'a single value'}, not a map of names to values`);
}

/** The facts in a data file's text, with their names as written. Throws, or rejects with, SourceError. */
export function parseDataFile(format: DataFormat, text: string): MaybePromise<FactMap> {
  if (format === 'text') return parsePairs(text);
  if (format === 'json') return asFacts(parseJson(text));
  return parseFlatYaml(text) ?? import('./yaml').then(({ parseYaml }) => asFacts(parseYaml(text)));
}
