import { InputError } from '../core/inputError.ts';

/** A heightmap may have as many pixels as a square of this side, in any shape. */
export const MAX_HEIGHTMAP_SIDE = 4097;
const MAX_FILE_MB = 128;

/** Needs only the size, so that a huge file is refused before it is read. */
export function checkFileSize(name: string, byteCount: number): void {
  if (byteCount === 0) throw new InputError(`${name} is empty.`);
  if (byteCount > MAX_FILE_MB * 1e6) {
    throw new InputError(
      `${name} is too large: it is ${Math.ceil(byteCount / 1e6)} MB, and the limit is ${MAX_FILE_MB} MB.`,
    );
  }
}
