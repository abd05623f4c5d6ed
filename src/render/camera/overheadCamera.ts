import { OVERHEAD } from '../../content/cameras.ts';
import type { Comfort } from '../../content/quality.ts';
import { headingOf } from '../../core/pose.ts';
import {
  add,
  addScaled,
  cross,
  direction,
  dot,
  flatDistance,
  limitLength,
  mix,
  scale,
  subtract,
  type Vec3,
  ZERO,
} from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { TeamView } from '../../protocol/view.ts';
import { ease, easedShare } from './easing.ts';
import { Eye } from './eye.ts';
import { joltOf } from './jolts.ts';

const SLOPE = Math.tan(OVERHEAD.fieldOfView / 2);

interface Subject {
  readonly position: Vec3;
  readonly roomM: number;
}

/** One camera over all the local tanks and the enemies near them. It never turns, so up stays up. */
export class OverheadCamera extends Eye {
  /** The way that is up on the screen: the first tank's heading at the start. */
  yaw = 0;
  /** Of a dead tank, where it fell. */
  private readonly places = new Map<number, Vec3>();
  private focus: Vec3 | null = null;
  private distanceM = 0;

  constructor(private readonly comfort: Pick<Comfort, 'reducedMotion'>) {
    super();
    this.shake.slideFactor = OVERHEAD.slideFactor;
  }

  feel(event: MatchEvent): void {
    if (this.comfort.reducedMotion) return;
    for (const [tank, place] of this.places) this.shake.add(joltOf(event, tank, place) / this.places.size);
  }

  advance(view: TeamView, tanks: readonly number[], dtS: number, zoom = 1): void {
    const own = view.tanks.filter(({ id }) => tanks.includes(id));
    if (!this.focus && own.length > 0) this.yaw = headingOf(own[0]);
    for (const { id, position } of own) this.places.set(id, position);
    for (const id of this.places.keys()) if (!tanks.includes(id)) this.places.delete(id);
    const places = [...this.places.values()];
    if (places.length === 0) return;
    const near = view.tanks.filter(
      ({ seen, team, position }) =>
        seen && own.some((tank) => tank.team !== team && flatDistance(tank.position, position) < OVERHEAD.enemyM),
    );
    const locals = places.map((position) => ({ position, roomM: OVERHEAD.roomM.own }));
    const subjects = [...locals, ...near.map(({ position }) => ({ position, roomM: OVERHEAD.roomM.enemy }))];
    const home = this.middleOf(locals);
    const middle = add(home, limitLength(subtract(this.middleOf(subjects), home), OVERHEAD.leanM));
    const stepS = this.focus ? dtS : Infinity;
    const focus = mix(this.focus ?? ZERO, middle, easedShare(stepS, OVERHEAD.followS));
    const wantedM = Math.max(OVERHEAD.nearestM, this.distanceToShow(subjects, focus));
    const zoomS = wantedM > this.distanceM ? OVERHEAD.zoomOutS : OVERHEAD.zoomInS;
    // However it lags, no local tank leaves the picture.
    const leastM = this.distanceToShow(
      places.map((position) => ({ position, roomM: 0 })),
      focus,
    );
    this.distanceM = Math.max(leastM, ease(this.distanceM, wantedM, stepS, zoomS));
    this.focus = focus;
    this.shake.advance(dtS);
    const { forward, up } = this.axes();
    const liftShare = this.places.size > 1 ? OVERHEAD.shared.liftShare : 0;
    const awayM = Math.max(leastM, this.distanceM / zoom);
    const target = addScaled(focus, up, -liftShare * SLOPE * awayM);
    this.lookAt(addScaled(target, forward, -awayM), target, OVERHEAD.fieldOfView);
  }

  private axes(): { forward: Vec3; right: Vec3; up: Vec3 } {
    const forward = direction(this.yaw, OVERHEAD.pitch);
    const right = direction(this.yaw - Math.PI / 2);
    return { forward, right, up: cross(right, forward) };
  }

  private middleOf(subjects: readonly Subject[]): Vec3 {
    const along = (axis: Vec3): Vec3 => {
      const ends = subjects.flatMap(({ position, roomM }) => [
        dot(position, axis) - roomM,
        dot(position, axis) + roomM,
      ]);
      return scale(axis, (Math.min(...ends) + Math.max(...ends)) / 2);
    };
    return Object.values(this.axes()).reduce((sum, axis) => addScaled(sum, along(axis), 1), ZERO);
  }

  private distanceToShow(subjects: readonly Subject[], focus: Vec3): number {
    const { forward, right, up } = this.axes();
    const clearShareY = this.places.size > 1 ? OVERHEAD.shared.clearShareY : OVERHEAD.clearShare.y;
    const needs = subjects.map(({ position, roomM }) => {
      const offset = subtract(position, focus);
      const forWidthM = (Math.abs(dot(offset, right)) + roomM) / (SLOPE * this.steady.aspect * OVERHEAD.clearShare.x);
      const forHeightM = (Math.abs(dot(offset, up)) + roomM) / (SLOPE * clearShareY);
      return Math.max(forWidthM, forHeightM) - dot(offset, forward);
    });
    return Math.max(...needs);
  }
}
