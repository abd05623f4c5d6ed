import { signal } from '@preact/signals';
import { SUSPENDING } from '../../content/power.ts';
import { ticks } from '../../content/units.ts';
import type { BattleHeader, BattleOrigin } from '../../formats/suspendedBattle.ts';
import { randomId } from '../../platform/randomId.ts';
import { entrantsOf } from '../../protocol/setup.ts';
import type { BattleSaving, BattleSavingState } from '../../ui/screens/battleSaving.tsx';
import type { BattleSession } from '../battle/battleSession.ts';
import { type BattlePlan, startHourOf } from '../flow/battlePlan.ts';
import { packMap } from '../mapFiles.ts';
import type { BattleShelf } from './battleShelf.ts';

/** Decides when one battle is saved. Its worker does the writing, so the page never stalls for it. */
export class BattleKeeper implements BattleSaving {
  readonly state = signal<BattleSavingState>('saving');
  readonly refusal: BattleSaving['refusal'];
  readonly id: string;
  /** Settles when the latest save has committed or failed. */
  settled: Promise<void> = Promise.resolve();
  private readonly header: BattleHeader;
  private prepared: Promise<void> | null = null;
  private dueTick: number;

  constructor(
    private readonly session: BattleSession,
    private readonly plan: BattlePlan,
    origin: BattleOrigin,
    readonly shelf: BattleShelf,
  ) {
    const { map, mode, seed, roster } = session.setup;
    this.header = {
      ...{ origin, mapName: map.name, mode, seed, roster: entrantsOf(roster) },
      ...{ hour: startHourOf(plan), stations: plan.stations, visit: location.search },
    };
    this.id = plan.recalled?.id ?? randomId();
    this.refusal = shelf.refusal;
    this.dueTick = session.view.tick + ticks(SUSPENDING.firstAfterS);
    // Now, since handing over the map would cost a frame of play. A failure is met again by the first save.
    this.prepare().catch(() => {});
  }

  /** After each frame: for a tab that is killed without warning. */
  keepUp(): void {
    const { tick } = this.session.view;
    if (tick < this.dueTick) return;
    this.dueTick = tick + ticks(SUSPENDING.everyS);
    this.save(false);
  }

  /** For a battle that has stopped, which has time for the exact state too. */
  suspend(): void {
    this.save(true);
  }

  replace(): void {
    void this.shelf.clear().then(() => this.suspend());
  }

  /** The battle is over, so there is nothing to go back to. */
  discard(): void {
    void this.shelf.clear(this.id);
  }

  private prepare(): Promise<void> {
    const { setup, client } = this.session;
    const handOver = async (): Promise<void> => {
      const packing = this.plan.recalled?.ground ?? packMap(setup.map);
      const [ground] = await Promise.all([packing, this.shelf.look()]);
      await client.keepAs({ header: this.header, id: this.id, ground });
    };
    this.prepared ??= handOver().catch((error) => {
      this.prepared = null;
      throw error;
    });
    return this.prepared;
  }

  private save(isExact: boolean): void {
    const write = async (): Promise<BattleSavingState> => {
      await this.prepare();
      if (this.refusal.peek()) return 'barred';
      await this.session.client.save(isExact);
      return 'saved';
    };
    this.state.value = 'saving';
    // The player may quit before a large map has been packed.
    const settled = this.session.client
      .outlive(write())
      .catch((): BattleSavingState => 'failed')
      .then((state) => {
        if (settled === this.settled) this.state.value = state;
      });
    this.settled = settled;
  }
}
