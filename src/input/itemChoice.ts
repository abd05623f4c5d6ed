import { ITEM_REST_S } from '../content/controls.ts';
import { LOADOUT } from '../content/weapons.ts';
import type { ControlSample } from './controls.ts';

/** Which weapon is Fire's and which tool is Tool's. Items are numbered along the bar: weapons, then tools. */
export class ItemChoice {
  weaponSlot = 0;
  toolSlot = 0;
  /** The item last chosen, from which Next item goes on. */
  item = 0;
  /** As they were before the present run of steps, which leaves alone what it only passes over. */
  private kept = { weaponSlot: 0, toolSlot: 0 };
  private restS = 0;

  constructor(private readonly toolCount: number) {}

  update({ slot, slotSteps, fire, tool }: ControlSample, dtS: number): void {
    const count = LOADOUT.length + this.toolCount;
    if (slot !== null && slot < count) {
      this.keep();
      this.moveTo(slot);
      this.keep();
    }
    if (slotSteps !== 0) this.moveTo((((this.item + slotSteps) % count) + count) % count);
    this.restS += dtS;
    if (this.restS >= ITEM_REST_S || fire || tool) this.keep();
  }

  private moveTo(item: number): void {
    const isWeapon = item < LOADOUT.length;
    this.item = item;
    this.weaponSlot = isWeapon ? item : this.kept.weaponSlot;
    this.toolSlot = isWeapon ? this.kept.toolSlot : item - LOADOUT.length;
    this.restS = 0;
  }

  private keep(): void {
    this.kept = { weaponSlot: this.weaponSlot, toolSlot: this.toolSlot };
  }
}
