import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** True if the file `output` is missing, or older than any of the files and folders `inputs`. */
export function isStale(output, inputs) {
  const madeMs = statSync(output, { throwIfNoEntry: false })?.mtimeMs;
  return madeMs === undefined || inputs.some((input) => changedSince(input, madeMs));
}

function changedSince(path, timeMs) {
  const stats = statSync(path);
  if (stats.mtimeMs > timeMs) return true;
  return stats.isDirectory() && readdirSync(path).some((name) => changedSince(join(path, name), timeMs));
}
