import { InputError } from '../core/inputError.ts';
import { reportingInputErrors } from './output.ts';

interface Launcher {
  /** The folder of the built game, which a checkout brings up to date first. */
  builtPage(): string;
}

export function main(args: string[], launcher: Launcher): Promise<void> {
  // Each loads only its own code: the physics alone takes longer to load than `list` does to run.
  const commands = new Map<string, (args: string[]) => Promise<void>>([
    ['serve', async (rest) => (await import('./serve.ts')).serveCommand(rest, launcher.builtPage)],
    ['list', async (rest) => (await import('./list.ts')).listCommand(rest)],
    ['match', async (rest) => (await import('./match.ts')).matchCommand(rest)],
    ['inspect', async (rest) => (await import('./inspect.ts')).inspectCommand(rest)],
    ['import', async (rest) => (await import('./import.ts')).importCommand(rest)],
    ['export', async (rest) => (await import('./export.ts')).exportCommand(rest)],
    ['replay', async (rest) => (await import('./replay.ts')).replayCommand(rest)],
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
