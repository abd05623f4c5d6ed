import { KIT_IDS, KITS, type Loadout } from '../content/kits.ts';
import type { CrewView, TankView } from '../protocol/view.ts';
import { isSameLoadout } from '../rules/loadout.ts';
import type { ControlSample } from './controls.ts';

/** The picking of a ready loadout: while waiting to respawn, and at the very start, before the tank has done anything. */
export class KitChoice {
  phase: 'closed' | 'opening' | 'waiting' = 'closed';
  /** An index into `KIT_IDS`; -1 for a loadout that is no kit. */
  chosen = -1;
  /** What to ask the match for, until it has agreed. */
  wanted: Loadout | undefined;
  private hasBegun = false;

  constructor(private readonly isAllowed: boolean) {}

  /** A living tank needs its digits and Next item for its weapons, so it steps with Track, while there is nothing to track. */
  update(sample: ControlSample, crew: CrewView, own: TankView | undefined, hasTargets: boolean): void {
    const { slot, slotSteps, nextTarget, kit } = sample;
    this.hasBegun ||= !own?.protected || sample.fire || sample.dig || sample.build;
    this.phase = !this.isAllowed ? 'closed' : !own ? 'waiting' : this.hasBegun ? 'closed' : 'opening';
    if (this.phase === 'closed' || (this.wanted && isSameLoadout(this.wanted, crew.nextLoadout)))
      this.wanted = undefined;
    if (this.phase === 'closed') return;
    const loadout = this.wanted ?? crew.nextLoadout;
    this.chosen = KIT_IDS.findIndex((id) => isSameLoadout(KITS[id].loadout, loadout));
    const steps = (own ? 0 : slotSteps) + Number(nextTarget && !hasTargets);
    const picked =
      kit ?? (own ? null : slot) ?? (steps === 0 ? null : (this.chosen + steps + KIT_IDS.length) % KIT_IDS.length);
    if (picked === null || !KIT_IDS[picked]) return;
    this.chosen = picked;
    this.wanted = KITS[KIT_IDS[picked]].loadout;
  }
}
