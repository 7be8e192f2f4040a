import { describeDiagnostic, SourceError } from '../core/diagnostics';
import { errorMessage } from '../host/errors';
import { Arguments } from './arguments';
import { COMMANDS } from './commands';
import { command as print } from './commands/print';
import { contextFor } from './context';
import { STDERR, write } from './output';
import { printable } from './style';

async function exitStatusOf(argv: readonly string[]): Promise<number> {
  try {
    const args = new Arguments(argv);
    const context = contextFor(args);
    const load = COMMANDS.find(([flag]) => args.has(flag))?.[1];
    const command = load ? (await load()).command : print;
    return (await command(context)) ?? (context.log.sawError ? 1 : 0);
  } catch (error) {
    const origin = error instanceof SourceError ? error.origin : {};
    write(
      STDERR,
      `ERROR ${printable(describeDiagnostic({ level: 'error', message: errorMessage(error), ...origin }))}\n`,
    );
    return 1;
  }
}

export async function main(): Promise<never> {
  // All output is written by then, and exiting at once spares Node the work of taking itself apart.
  process.exit(await exitStatusOf(process.argv.slice(2)));
}
