import type { BattleOrigin } from '../formats/suspendedBattle.ts';
import { type DatabaseName, putParts, readFrom, writeTo } from './database.ts';

/** A single battle and a tournament's round are kept apart, so that neither replaces the other. */
export type Slot = BattleOrigin['kind'];

interface BattleParts {
  /** Tells one battle from another, so that its ground is written only once. */
  readonly id: string;
  readonly ground: Uint8Array;
  readonly save: string;
  readonly scars: Uint8Array;
  /** null for none. */
  readonly exact: unknown;
}

function nameOf(slot: Slot): DatabaseName {
  return `overburden.suspended.${slot}`;
}

/** A part that isn't there is undefined. Rejects if storage is denied. */
export function readBattle(slot: Slot, names: readonly (keyof BattleParts)[]): Promise<unknown[]> {
  return readFrom(nameOf(slot), names);
}

/** Writes all or nothing, and resolves once that has committed. Of two tabs, the last to write has the slot. */
export function writeBattle(slot: Slot, { ground, ...changing }: BattleParts): Promise<unknown> {
  return writeTo(nameOf(slot), async (transaction) => {
    const isKnown = (await transaction.store.get('id')) === changing.id;
    return putParts(transaction, isKnown ? changing : { ground, ...changing });
  });
}

/** With an `id`, only if that battle still has the slot. */
export function clearBattle(slot: Slot, id?: string): Promise<unknown> {
  return writeTo(
    nameOf(slot),
    async ({ store }) => (id === undefined || (await store.get('id')) === id) && store.clear(),
  );
}
