import { signal } from '@preact/signals';
import { InputError } from '../../core/inputError.ts';
import { decodeBattle, SUSPENDED_NAME, type SuspendedBattle, scarredWorld } from '../../formats/suspendedBattle.ts';
import type { StationId } from '../../input/stations.ts';
import { clearBattle, readBattle, type Slot } from '../../platform/battleStore.ts';
import { refusalOf } from '../../platform/refusal.ts';
import { isStation } from '../../ui/setup/party.ts';
import type { BattlePlan } from '../flow/battlePlan.ts';
import { unpackMap } from '../mapFiles.ts';

/** The one battle that is suspended in a slot. */
export class BattleShelf {
  /** As of the last look. At most one of these two is there. */
  readonly battle = signal<SuspendedBattle | null>(null);
  readonly refusal = signal<string | null>(null);
  /** Damage to the map shows only when it is opened, and stands for as long as the same save is there. */
  private refused: { readonly save: unknown; readonly why: string } | null = null;
  private clearing: Promise<unknown> = Promise.resolve();

  constructor(readonly slot: Slot) {}

  /** Storage that can't be read holds nothing. The first write says that it is denied. */
  async look(): Promise<SuspendedBattle | null> {
    await this.clearing;
    const [save] = await readBattle(this.slot, ['save']).catch(() => []);
    try {
      const isRefused = this.refused !== null && this.refused.save === save;
      this.show(save === undefined || isRefused ? null : decodeBattle(save), isRefused ? this.refused?.why : null);
    } catch (error) {
      this.show(null, refusalOf(error));
    }
    return this.battle.value;
  }

  /** null if there is none, or if it is refused. */
  async recall(): Promise<{ battle: SuspendedBattle; plan: BattlePlan } | null> {
    const names = ['id', 'save', 'ground', 'scars', 'exact'] as const;
    const [id, save, ground, scars, exact] = await readBattle(this.slot, names).catch(() => []);
    try {
      if (save === undefined) return this.show(null, null);
      const battle = decodeBattle(save);
      const { mode, seed, roster, hour, stations, outline } = battle;
      if (!(ground instanceof Uint8Array) || !stations.every(isStation))
        throw new InputError(`${SUSPENDED_NAME} is damaged.`);
      const map = await unpackMap(`${SUSPENDED_NAME}’s map`, ground);
      const recalled = { id: String(id), ground, world: scarredWorld(battle, map.world, scars), outline, exact };
      const seats = stations as readonly StationId[];
      return { battle, plan: { map: { kind: 'ready', map }, mode, seed, roster, hour, stations: seats, recalled } };
    } catch (error) {
      this.refused = { save, why: refusalOf(error) };
      return this.show(null, this.refused.why);
    }
  }

  /** With an `id`, only if it is that battle. Where storage is denied there is nothing to clear. */
  async clear(id?: string): Promise<void> {
    this.clearing = clearBattle(this.slot, id).catch(() => {});
    await this.look();
  }

  private show<Battle extends SuspendedBattle | null>(battle: Battle, refusal: string | null = null): Battle {
    this.battle.value = battle;
    this.refusal.value = refusal;
    return battle;
  }
}
