import { WATCHING } from '../../content/controls.ts';
import type { ControlSample } from '../../input/controlSample.ts';
import type { CrewView, TankView, TeamView } from '../../protocol/view.ts';

/** A player who is out for good follows a living tank. Next item picks another, and Fire hurries the round on. */
export class Watch {
  isOut = false;
  followed: TankView | null = null;
  hurries = false;
  private outS = 0;
  private wasFiring = false;

  update(
    { fire, slotSteps, nextTarget, tap }: ControlSample,
    view: TeamView,
    crew: CrewView,
    killer: number | null,
    dtS: number,
  ): void {
    const isPress = fire && !this.wasFiring;
    this.wasFiring = fire;
    this.isOut = crew.respawnTicks === Infinity;
    this.outS = this.isOut ? this.outS + dtS : 0;
    if (this.outS < WATCHING.afterS) return;
    if (isPress) this.hurries = !this.hurries;
    const { tanks } = view;
    const last = this.followed;
    const at = tanks.findIndex(({ id }) => id === (last?.id ?? killer));
    const steps = slotSteps + Number(nextTarget || tap !== null);
    this.followed = tanks.at((Math.max(0, at) + steps) % tanks.length) ?? last;
  }
}
