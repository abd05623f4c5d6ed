import { renderUnicodeCompact } from 'uqr';
import { InputError } from '../core/inputError.ts';
import { parseArguments, wholeNumberOption } from './arguments.ts';
import { printJson } from './output.ts';
import { type RunningServer, serveFolder } from './server.ts';

const DEFAULT_HOST = '127.0.0.1';
const DEFAULT_PORT = 8420;
const EVERY_HOST = '0.0.0.0';
/** The code's light squares are drawn as blocks, so it reads only as white on black, whatever the terminal's colours. */
const WHITE_ON_BLACK = { start: '\x1b[97;40m', end: '\x1b[0m' };

const HELP = `Overburden, a tank game for the browser in which the ground is the weapon.

Usage: overburden [COMMAND] [OPTIONS]

Commands, each with its own --help:
  serve      serve the game and print its URL (the default)
  list       show the maps, modes, weapons and parts
  match      play a match of bots with no page, and report on it
  inspect    read a heightmap, a .vox or a map, and say what it holds
  import     make a playable map of a heightmap or a .vox
  export     write a map for other programs
  replay     play a recording again, and check it

Options of serve:
  --port N   the port, or 0 for any (default ${DEFAULT_PORT}, or any if that is taken)
  --host [H] the address to listen on (default ${DEFAULT_HOST}). Alone, or as ${EVERY_HOST}, it lets
             other devices in, and prints their URL and a QR code for a tablet
  --json     print the URL as JSON`;

export async function serveCommand(args: string[], builtPage: () => string): Promise<void> {
  const isBareHost = (arg: string, at: number): boolean => arg === '--host' && (args[at + 1] ?? '-').startsWith('-');
  const spelt = args.map((arg, at) => (isBareHost(arg, at) ? `--host=${EVERY_HOST}` : arg));
  const { values } = parseArguments(spelt, {
    port: { type: 'string' },
    host: { type: 'string', default: DEFAULT_HOST },
  });
  if (values.help) return console.log(HELP);
  const port = values.port === undefined ? undefined : wholeNumberOption('port', values.port, 0, 65_535);
  // Node would take an empty host to mean every address.
  if (values.host.trim() === '') throw new InputError('--host must not be empty.');
  const { url, lanUrls } = await listen(builtPage(), values.host, port);
  if (values.json) printJson({ url, lanUrls });
  else console.log(`Overburden is at ${url}\nOpen it in a browser. Ctrl+C stops the server.${invitation(lanUrls)}`);
}

/** What is printed for a tablet on the same network. */
export function invitation([likeliest, ...others]: readonly string[]): string {
  if (!likeliest) return '';
  const rows = renderUnicodeCompact(likeliest, { border: 3 }).split('\n');
  const code = process.stdout.isTTY ? rows.map((row) => WHITE_ON_BLACK.start + row + WHITE_ON_BLACK.end) : rows;
  const alternatives = others.map((url) => `Or, on another of this machine's networks: ${url}`);
  return ['\n', `On a tablet on the same network, open ${likeliest} or scan this:`, ...code, ...alternatives].join(
    '\n',
  );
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
