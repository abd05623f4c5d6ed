import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const IS_WINDOWS = process.platform === 'win32';

/** The browser that the environment's `variable` names, or else the first that starts of `names` on PATH and `others`. */
export function findBrowser(variable, names, others = []) {
  const { [variable]: named, PATH = '' } = process.env;
  if (named) {
    if (!works(named)) throw new Error(`${variable} is ${named}, which is not a browser that starts.`);
    return named;
  }
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return [...onPath, ...others].find(works);
}

/** Ubuntu's browsers can be stubs that only point to a snap. On Windows, --version would open a window. */
function works(path) {
  return existsSync(path) && (IS_WINDOWS || spawnSync(path, ['--version']).status === 0);
}

/** Does nothing where there is no apt, or no right to use it. */
export function installByApt(name) {
  // sudo -n fails at once where it would ask for a password.
  const aptGet = [
    ...(process.getuid?.() === 0 ? [] : ['sudo', '-n']),
    'env',
    'DEBIAN_FRONTEND=noninteractive',
    'apt-get',
  ];
  if (spawnSync(aptGet[0], [...aptGet.slice(1), '--version']).status !== 0) return;
  console.error(`Installing ${name} with apt…`);
  run([...aptGet, 'update', '-qq']);
  run([...aptGet, 'install', '-qq', '--yes', '--no-install-recommends', name]);
}

export function run([program, ...args]) {
  spawnSync(program, args, { stdio: ['ignore', 'inherit', 'inherit'] });
}
