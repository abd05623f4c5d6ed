import { InputError } from '../core/inputError.ts';
import { exportCommand } from './export.ts';
import { importCommand } from './import.ts';
import { inspectCommand } from './inspect.ts';
import { listCommand } from './list.ts';
import { matchCommand } from './match.ts';
import { reportingInputErrors } from './output.ts';
import { replayCommand } from './replay.ts';
import { serveCommand } from './serve.ts';

interface Launcher {
  /** The folder of the built game, which a checkout brings up to date first. */
  builtPage(): string;
}

export function main(args: string[], launcher: Launcher): Promise<void> {
  const commands = new Map<string, (args: string[]) => void | Promise<void>>([
    ['serve', (rest) => serveCommand(rest, launcher.builtPage)],
    ['list', listCommand],
    ['match', matchCommand],
    ['inspect', inspectCommand],
    ['import', importCommand],
    ['export', exportCommand],
    ['replay', replayCommand],
  ]);
  return reportingInputErrors('overburden', async () => {
    const [name, ...rest] = args.length === 0 || args[0].startsWith('-') ? ['serve', ...args] : args;
    const command = commands.get(name);
    if (!command) {
      throw new InputError(`There is no command "${name}". The commands are ${[...commands.keys()].join(', ')}.`);
    }
    await command(rest);
  });
}
