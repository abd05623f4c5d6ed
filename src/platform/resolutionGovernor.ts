import { ADAPTING, type Allowance } from '../content/power.ts';

/** Finds the highest resolution at which frames come on time. A page can see that they are late, but not how early. */
export class ResolutionGovernor {
  /** The share of the resolution to draw, along one side. */
  scale = 1;
  private spell: number[] = [];
  private goodSpells = 0;
  private patienceSpells: number = ADAPTING.patienceSpells.least;
  private isTrying = false;
  /** How long frames took when the resolution began to fall. */
  private fellFromS = Infinity;
  /** A pace that fewer pixels did nothing for: a slow display, or a busy processor. */
  private acceptedS = 0;

  constructor(readonly allowance: Allowance) {}

  /** Call with the length of every frame. */
  note(dtS: number): void {
    const { spell } = this;
    spell.push(dtS);
    if (spell.length < ADAPTING.spell.frames || spell.reduce((sum, each) => sum + each) < ADAPTING.spell.lengthS)
      return;
    this.spell = [];
    const frameS = spell.sort((a, b) => a - b)[spell.length >> 1];
    const goalS = 1 / Math.min(ADAPTING.goalFps, this.allowance.capFps);
    this.acceptedS = Math.min(this.acceptedS, frameS);
    if (frameS > Math.max(goalS, this.acceptedS) * ADAPTING.lateShare) this.fall(frameS);
    else this.rise();
  }

  private fall(frameS: number): void {
    const { leastScale } = this.allowance;
    if (this.isTrying) this.patienceSpells = Math.min(2 * this.patienceSpells, ADAPTING.patienceSpells.most);
    this.isTrying = false;
    this.goodSpells = 0;
    if (this.scale === 1) this.fellFromS = frameS;
    if (this.scale > leastScale) {
      this.scale = Math.max(leastScale, this.scale * ADAPTING.stepShare);
      return;
    }
    if (frameS > this.fellFromS * ADAPTING.worthwhileShare) {
      this.acceptedS = frameS;
      this.scale = 1;
    }
    // Judged once: a later, heavier scene says nothing of what the fall was worth.
    this.fellFromS = Infinity;
  }

  private rise(): void {
    if (this.isTrying && this.goodSpells > 0) {
      this.isTrying = false;
      this.patienceSpells = ADAPTING.patienceSpells.least;
    }
    this.fellFromS = Infinity;
    if (++this.goodSpells < this.patienceSpells || this.scale === 1) return;
    this.scale = Math.min(1, this.scale / ADAPTING.stepShare);
    this.isTrying = true;
    this.goodSpells = 0;
  }
}
