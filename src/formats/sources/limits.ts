import { MAX_FILE_MB, MAX_SOURCE_SIDE } from '../../content/importing.ts';
import { InputError } from '../../core/inputError.ts';

/** Needs only the size, so that a huge file is refused before it is read. */
export function checkFileSize(name: string, byteCount: number): void {
  if (byteCount === 0) throw new InputError(`${name} is empty.`);
  if (byteCount > MAX_FILE_MB * 1e6) {
    throw new InputError(
      `${name} is too large: it is ${Math.ceil(byteCount / 1e6)} MB, and the limit is ${MAX_FILE_MB} MB.`,
    );
  }
}

/** Every reader calls this with what the header claims, before it makes room for the samples. */
export function checkSampleCount(name: string, width: number, height: number): void {
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    throw damaged(name, 'its header gives it no pixels');
  }
  if (width * height > MAX_SOURCE_SIDE * MAX_SOURCE_SIDE) {
    throw new InputError(
      `${name} is too large: it has ${width} × ${height} samples, and the limit is as many as ` +
        `${MAX_SOURCE_SIDE} × ${MAX_SOURCE_SIDE}. Crop it or scale it down.`,
    );
  }
}

export function damaged(name: string, why: string, cause?: unknown): InputError {
  return new InputError(`${name} is damaged: ${why}. Download or export it again.`, { cause });
}

export function truncated(name: string, why = 'it stops before its end'): InputError {
  return new InputError(`${name} is truncated: ${why}. Download or export it again.`);
}
