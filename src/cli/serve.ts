import { InputError } from '../core/inputError.ts';
import { parseArguments, wholeNumberOption } from './arguments.ts';
import { printJson } from './output.ts';
import { type RunningServer, serveFolder } from './server.ts';

const DEFAULT_HOST = '127.0.0.1';
const DEFAULT_PORT = 8420;

const HELP = `Overburden, a tank game for the browser in which the ground is the weapon.

Usage: overburden [COMMAND] [OPTIONS]

Commands, each with its own --help:
  serve      serve the game and print its URL (the default)
  list       show the maps, modes, weapons and parts
  match      play a match of bots with no page, and report on it

Options of serve:
  --port N   the port, or 0 for any (default ${DEFAULT_PORT}, or any if that is taken)
  --host H   the address to listen on (default ${DEFAULT_HOST}; 0.0.0.0 lets other devices in)
  --json     print the URL as JSON`;

export async function serveCommand(args: string[], builtPage: () => string): Promise<void> {
  const { values } = parseArguments(args, {
    port: { type: 'string' },
    host: { type: 'string', default: DEFAULT_HOST },
  });
  if (values.help) return console.log(HELP);
  const port = values.port === undefined ? undefined : wholeNumberOption('port', values.port, 0, 65_535);
  // Node would take an empty host to mean every address.
  if (values.host.trim() === '') throw new InputError('--host must not be empty.');
  const { url } = await listen(builtPage(), values.host, port);
  if (values.json) printJson({ url });
  else console.log(`Overburden is at ${url}\nOpen it in a browser. Ctrl+C stops the server.`);
}

async function listen(folder: string, host: string, port: number | undefined): Promise<RunningServer> {
  try {
    return await serveFolder(folder, host, port ?? DEFAULT_PORT);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' && port === undefined) return listen(folder, host, 0);
    if (code === 'EADDRINUSE') throw new InputError(`Port ${port} is in use. Choose another with --port.`);
    if (code === 'EACCES') throw new InputError(`This user may not listen on port ${port ?? DEFAULT_PORT}.`);
    if (code) throw new InputError(`--host "${host}" is not an address of this machine (${code}).`);
    throw cause;
  }
}
