import { ITEM_REST_S } from '../content/controls.ts';
import type { Loadout } from '../content/kits.ts';
import type { ControlSample } from './controlSample.ts';

type Bar = Pick<Loadout, 'weapons' | 'tools'>;

/** Which weapon is Fire's and which tool is Tool's. Items are numbered along the bar: weapons, then tools. */
export class ItemChoice {
  weaponSlot = 0;
  toolSlot = 0;
  /** The item last chosen, from which Next item goes on. */
  item = 0;
  /** As they were before the present run of steps, which leaves alone what it only passes over. */
  private kept = { weaponSlot: 0, toolSlot: 0 };
  private restS = 0;

  constructor(private bar: Bar) {}

  /** A refit or a crate has changed what the tank carries. What is still there stays chosen, and otherwise its place does. */
  carry(bar: Bar): void {
    const before = this.bar;
    this.bar = bar;
    if (String([before.weapons, before.tools]) === String([bar.weapons, bar.tools])) return;
    const slotIn = (now: readonly string[], was: string, slot: number): number =>
      now.includes(was) ? now.indexOf(was) : slot < now.length ? slot : 0;
    this.weaponSlot = slotIn(bar.weapons, before.weapons[this.weaponSlot], this.weaponSlot);
    this.toolSlot = slotIn(bar.tools, before.tools[this.toolSlot], this.toolSlot);
    this.item = this.weaponSlot;
    this.keep();
  }

  update({ slot, slotSteps, fire, tool }: ControlSample, dtS: number): void {
    const count = this.bar.weapons.length + this.bar.tools.length;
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
    const isWeapon = item < this.bar.weapons.length;
    this.item = item;
    this.weaponSlot = isWeapon ? item : this.kept.weaponSlot;
    this.toolSlot = isWeapon ? this.kept.toolSlot : item - this.bar.weapons.length;
    this.restS = 0;
  }

  private keep(): void {
    this.kept = { weaponSlot: this.weaponSlot, toolSlot: this.toolSlot };
  }
}
