import { fileURLToPath } from 'node:url';

/** The absolute form of a path given from the top of the project. */
export function fromRoot(path) {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}
