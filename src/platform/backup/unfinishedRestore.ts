/** Outside the prefix of records, so that no backup holds it. */
const KEY = 'overburden-restoring';

/** Leaves a note while `restore` works. Only a tab that is killed meanwhile leaves it behind. */
export async function whileRestoring(fileName: string, restore: () => Promise<void>): Promise<void> {
  localStorage.setItem(KEY, fileName);
  await restore().finally(() => localStorage.removeItem(KEY));
}

/** What to tell the player, once, if a restore was cut short. */
export function takeUnfinishedRestore(): string | null {
  try {
    const fileName = localStorage.getItem(KEY);
    localStorage.removeItem(KEY);
    return (
      fileName &&
      `Restoring ${fileName} has not finished, so part of it may be missing. Unless another tab is still at it, restore it again from Settings → Backup.`
    );
  } catch {
    // Where storage is forbidden, nothing was being restored.
    return null;
  }
}
