import { type Angle, DIRECTOR } from '../../content/cameras.ts';
import type { Comfort } from '../../content/quality.ts';
import { wrapAngle } from '../../core/angle.ts';
import { headingOf } from '../../core/pose.ts';
import { clamp } from '../../core/scalar.ts';
import { addScaled, atHeight, direction, distance, mix, subtract, UP, type Vec3, yawOf } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { TankView, TeamView } from '../../protocol/view.ts';
import { hasLineOfSight } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { ease, easedShare } from './easing.ts';
import { Eye } from './eye.ts';
import { joltOf } from './jolts.ts';
import { lowestEyeM } from './surroundings.ts';

/** The camera looks at, and for, a point this far over the tracks. */
const TURRET_M = 2.6;
const FELT_SHARE = 0.4;

interface Take {
  readonly tank: number;
  readonly life: number;
  readonly angle: Angle;
  /** From the tank toward its foe, as the shot began. */
  readonly axisYaw: number;
  /** 1 or -1. */
  readonly side: number;
  readonly liftM: number;
}

/** A spectator's camera. It cuts from fight to fight, and picks angles from which the tank can be seen. */
export class Director extends Eye {
  /** How much each tank has lately fired and been hit. */
  private readonly heat = new Map<number, number>();
  private running: { take: Take; focus: Vec3; goal: Vec3; floorM: number; ageS: number; lostS: number } | null = null;
  private cuts = 0;
  /** As on the title, and not in a replay. */
  isBesideMenu = true;

  constructor(
    private readonly world: VoxelWorld,
    private readonly comfort: Pick<Comfort, 'reducedMotion'>,
  ) {
    super();
  }

  get tank(): number | undefined {
    return this.running?.take.tank;
  }

  jump(): void {
    this.running = null;
  }

  feel(event: MatchEvent): void {
    if ((event.type === 'fired' || event.type === 'damaged') && event.tank !== null) {
      this.heat.set(event.tank, (this.heat.get(event.tank) ?? 0) + 1);
    }
    if (!this.running || this.comfort.reducedMotion) return;
    this.shake.add(FELT_SHARE * joltOf(event, this.running.take.tank, this.position));
  }

  advance(view: TeamView, dtS: number): void {
    for (const [tank, heat] of this.heat) this.heat.set(tank, ease(heat, 0, dtS, DIRECTOR.heatS));
    if (!this.running || this.running.ageS > DIRECTOR.shotS || this.running.lostS > DIRECTOR.lingerS) this.cut(view);
    const { running } = this;
    if (!running) return;
    const { take } = running;
    const tank = view.tanks.find(({ id, life }) => id === take.tank && life === take.life);
    running.ageS += dtS;
    // The lead makes up for most of the easing's lag. When the tank dies, the camera settles on its wreck.
    running.goal = tank ? addScaled(tank.position, atHeight(tank.velocity, 0), DIRECTOR.leadS) : running.goal;
    running.focus = mix(running.focus, running.goal, easedShare(dtS, DIRECTOR.followS));
    const spot = this.spotFor(take, running.focus, running.ageS);
    running.floorM = ease(running.floorM, this.floorUnder(spot), dtS, DIRECTOR.followS / 2);
    const eye = atHeight(spot, Math.max(spot.y, running.floorM));
    running.lostS = tank && this.sees(eye, tank.position) ? 0 : running.lostS + dtS;
    const target = addScaled(addScaled(running.focus, UP, TURRET_M), direction(take.axisYaw), take.angle.leadM);
    this.shake.advance(dtS);
    this.lookAt(eye, target, take.angle.fieldOfView);
    if (this.isBesideMenu && this.steady.aspect > 1) this.clearMenu(running.focus, take.angle.fieldOfView);
  }

  /** The title's menu covers the left of a wide picture, so the camera turns until its tank is to the right. */
  private clearMenu(tank: Vec3, fieldOfView: number): void {
    const { position, look } = this;
    const halfWidth = Math.tan(fieldOfView / 2) * this.steady.aspect;
    const [least, usual, most] = DIRECTOR.rightShares.map((share) => Math.atan(share * halfWidth));
    const tankYaw = yawOf(subtract(tank, position));
    this.stand(position, { ...look, yaw: tankYaw + clamp(wrapAngle(look.yaw - tankYaw) + usual, least, most) });
  }

  private cut(view: TeamView): void {
    const inTheOpen = view.tanks.filter(({ position }) =>
      this.sees(addScaled(position, UP, this.world.sizeM.y), position),
    );
    const tanks = inTheOpen.length > 0 ? inTheOpen : view.tanks;
    const foeOf = (tank: TankView): TankView | undefined =>
      view.tanks
        .filter(({ team }) => team !== tank.team)
        .sort((a, b) => distance(a.position, tank.position) - distance(b.position, tank.position))[0];
    // With nothing to choose between them, the one nearest to a fight.
    const worth = (tank: TankView): number =>
      (this.heat.get(tank.id) ?? 0) + 1 / (1 + distance(tank.position, foeOf(tank)?.position ?? tank.position));
    const [tank] = tanks.toSorted((a, b) => worth(b) - worth(a));
    if (!tank) return;
    const foe = foeOf(tank);
    const axisYaw = foe ? yawOf(subtract(foe.position, tank.position)) : headingOf(tank);
    const angle = DIRECTOR.angles[this.comfort.reducedMotion ? 0 : this.cuts++ % DIRECTOR.angles.length];
    const takes = Array.from({ length: 2 * DIRECTOR.lifts }, (_, index): Take => {
      const liftM = Math.floor(index / 2) * DIRECTOR.liftM;
      return { tank: tank.id, life: tank.life, angle, axisYaw, side: (index + this.cuts) % 2 ? 1 : -1, liftM };
    });
    const staysClear = (take: Take): boolean =>
      [0, 0.5, 1].every((share) => this.sees(this.spotFor(take, tank.position, share * DIRECTOR.shotS), tank.position));
    const take = takes.find(staysClear) ?? takes[takes.length - 1];
    const floorM = this.floorUnder(this.spotFor(take, tank.position, 0));
    this.running = { take, focus: tank.position, goal: tank.position, floorM, ageS: 0, lostS: 0 };
  }

  private spotFor({ angle, axisYaw, side, liftM }: Take, focus: Vec3, ageS: number): Vec3 {
    const around = angle.around + (this.comfort.reducedMotion ? 0 : angle.swingPerS * ageS);
    return addScaled(addScaled(focus, direction(axisYaw + side * around), -angle.distanceM), UP, angle.heightM + liftM);
  }

  /** The lowest that the camera may be there. */
  private floorUnder(spot: Vec3): number {
    return lowestEyeM(this.world, spot, DIRECTOR.aboveGroundM);
  }

  private sees(eye: Vec3, tank: Vec3): boolean {
    return hasLineOfSight(this.world, addScaled(tank, UP, TURRET_M), eye);
  }
}
