import { dictionary, type FactMap, setEntry } from '../../core/value';
import { readPlainScalar } from './yaml-scalar';

/** `name: value`, in ASCII that means nothing to YAML, bare or quoted. Or else a comment or a blank line. */
const LINE =
  /([A-Za-z_][\w.-]{0,127}): +(?:([\w/][\w./@+ -]*)|"([ !#-[\]-~]*)"|'([ -&(-~]*)')\r?\n|(?:#[ -~]*)?\r?\n/y;

/**
 * Reads the commonest kind of YAML fact file, which is quicker than loading the parser. Undefined for any
 * other, which is left to that.
 */
export function parseFlatYaml(written: string): FactMap | undefined {
  const text = written.endsWith('\n') ? written : `${written}\n`;
  const facts = dictionary();
  LINE.lastIndex = text.startsWith('---\n') || text.startsWith('---\r\n') ? '---'.length : 0;
  while (LINE.lastIndex < text.length) {
    const line = LINE.exec(text);
    if (!line) return undefined;
    const name = line[1];
    if (name === undefined) continue;
    // A name such as `yes` is not text.
    if (readPlainScalar(name) !== name) return undefined;
    setEntry(facts, name, line[3] ?? line[4] ?? readPlainScalar((line[2] as string).trimEnd()));
  }
  return facts;
}
