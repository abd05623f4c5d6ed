import { KIT_IDS, KITS, type Loadout } from '../content/kits.ts';
import { REFIT_OPENING_TICKS } from '../content/modes.ts';
import { FULL_HEALTH } from '../content/tank.ts';
import type { CrewView, TankView } from '../protocol/view.ts';
import { isSameLoadout } from '../rules/loadout.ts';
import type { ControlSample } from './controlSample.ts';

/** The picking of a ready loadout: while waiting to respawn, and at the very start, before the tank has done anything. */
export class KitChoice {
  phase: 'closed' | 'opening' | 'waiting' = 'closed';
  /** An index into `KIT_IDS`; -1 for a loadout that is no kit. */
  chosen = -1;
  /** What to ask the match for, until it has agreed. */
  wanted: Loadout | undefined;
  private hasBegun = false;

  constructor(private readonly isAllowed: boolean) {}

  /** A living tank needs its digits and Next item for its weapons, so they pick kits only while it is dead. */
  update(sample: ControlSample, crew: CrewView, own: TankView | undefined, tick: number): void {
    const { slot, slotSteps, nextKit, kit } = sample;
    const isUnhurt = own?.health === FULL_HEALTH;
    this.hasBegun ||=
      !isUnhurt ||
      tick >= REFIT_OPENING_TICKS ||
      sample.throttle !== 0 ||
      sample.stick !== null ||
      sample.fire ||
      sample.dig ||
      sample.build;
    this.phase = !this.isAllowed ? 'closed' : !own ? 'waiting' : this.hasBegun ? 'closed' : 'opening';
    if (this.phase === 'closed' || (this.wanted && isSameLoadout(this.wanted, crew.nextLoadout)))
      this.wanted = undefined;
    if (this.phase === 'closed') return;
    const loadout = this.wanted ?? crew.nextLoadout;
    this.chosen = KIT_IDS.findIndex((id) => isSameLoadout(KITS[id].loadout, loadout));
    const steps = (own ? 0 : slotSteps) + Number(nextKit);
    const picked =
      kit ?? (own ? null : slot) ?? (steps === 0 ? null : (this.chosen + steps + KIT_IDS.length) % KIT_IDS.length);
    if (picked === null || !KIT_IDS[picked]) return;
    this.chosen = picked;
    this.wanted = KITS[KIT_IDS[picked]].loadout;
  }
}
