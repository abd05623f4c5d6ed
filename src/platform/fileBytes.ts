import { InputError } from '../core/inputError.ts';
import { checkFileSize } from '../formats/sources/limits.ts';

/** Of a file that was dropped or picked. Rejects with an InputError if it is empty, too large or out of reach. */
export async function bytesOf(file: File, checkSize = checkFileSize): Promise<Uint8Array> {
  checkSize(file.name, file.size);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (cause) {
    throw new InputError(`${file.name} can’t be read: it is a folder, or it has moved or changed.`, { cause });
  }
}
