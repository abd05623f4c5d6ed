import { BACKUP_EXTENSION, decodeBackup, encodeBackup } from '../../formats/backupFile.ts';
import { checkFileSize } from '../../formats/sources/limits.ts';
import { bytesOf } from '../fileBytes.ts';
import { planRestore, type RestoreStep } from './restorePlan.ts';
import { changeStoredData, readStoredData } from './storedData.ts';
import { whileRestoring } from './unfinishedRestore.ts';

/** A backup that has been read and compared with what is here. Nothing has been written yet. */
export interface Restoration {
  readonly madeAt: number;
  readonly steps: readonly RestoreStep[];
  /** All of these steps, or none. */
  take(steps: readonly RestoreStep[]): Promise<void>;
}

/** Everything that is stored, as it is: what is damaged or newer too. */
export async function makeBackup(): Promise<File> {
  const now = new Date();
  const pieces = encodeBackup({ madeAt: now.getTime(), places: await readStoredData() }) as Uint8Array<ArrayBuffer>[];
  const file = new File(pieces, `Overburden ${now.toISOString().slice(0, 10)}${BACKUP_EXTENSION}`, {
    type: 'application/octet-stream',
  });
  // It could never be read back.
  checkFileSize('The backup', file.size);
  return file;
}

/** Rejects with an InputError that names what is wrong with the file. */
export async function openBackup(file: File): Promise<Restoration> {
  const backup = decodeBackup(file.name, await bytesOf(file));
  const here = await readStoredData();
  return {
    madeAt: backup.madeAt,
    steps: planRestore(file.name, backup, here),
    take: (steps) =>
      whileRestoring(file.name, () =>
        changeStoredData(
          steps.flatMap(({ changes }) => changes),
          here,
        ),
      ),
  };
}
