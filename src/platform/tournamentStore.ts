import { putParts, readFrom, writeTo } from './database.ts';
import { randomId } from './randomId.ts';

const DATABASE = 'overburden.tournament';
/** Changes with every write, so that a tab can tell that another has written since it looked. */
const STAMP = 'stamp';

/** `ground` is the player's own map, unscarred; `scars` is the battlefield as the last round left it. */
type PartName = 'save' | 'ground' | 'scars';
/** A part that is left out stays as it is, and null removes it. */
export type PartChanges = Partial<Record<PartName, string | Uint8Array | null>>;

export interface StoredParts extends Readonly<Record<PartName, unknown>> {
  readonly stamp: unknown;
}

/** Parts that aren't there are undefined. Rejects if storage is denied. */
export async function readParts(): Promise<StoredParts> {
  const [stamp, save, ground, scars] = await readFrom(DATABASE, [STAMP, 'save', 'ground', 'scars']);
  return { stamp, save, ground, scars };
}

/**
 * Writes all the changes or none, and gives the new stamp once they have committed. Gives null, and writes nothing, if
 * the stamp is no longer `seenStamp`. Rejects if storage is full or denied.
 */
export function writeParts(seenStamp: unknown, changes: PartChanges): Promise<string | null> {
  return writeTo(DATABASE, async (transaction) => {
    if ((await transaction.store.get(STAMP)) !== seenStamp) return null;
    const stamp = randomId();
    await putParts(transaction, { ...changes, [STAMP]: stamp });
    return stamp;
  });
}
