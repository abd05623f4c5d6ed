import type { WeaponId } from '../../content/weapons.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { headingOf } from '../../core/pose.ts';
import { addScaled, subtract, UP, type Vec3, yawOf } from '../../core/vec3.ts';
import { borePitch } from '../../rules/digging.ts';
import { depthOnRangeM } from '../../rules/rangeGround.ts';
import type { Hint, Situation, Tip } from '../../ui/hud/hintState.ts';
import { hintWording } from '../../ui/hud/hintWording.ts';
import { ITEMS } from '../../ui/wording.ts';
import type { Lesson } from '../hud/hudPresenter.ts';
import type { Moment } from './lessonPlan.ts';

/** Deeper than a shell's crater. */
export const IN_THE_GROUND_M = 2;
/** A place to drive to is marked this high over it. */
const SIGN_M = 2;
const OFF_COURSE = 30 * DEGREE;
const TROUBLES: readonly Hint['kind'][] = ['stuck', 'inPit', 'leavingPit', 'drowning', 'givingWay'];

export function signAt(ground: Vec3, label: string): Lesson['mark'] {
  return { position: addScaled(ground, UP, SIGN_M), label };
}

export function byTouch({ pilot }: Moment): boolean {
  return pilot.controls.device === 'touch';
}

/** The coach's own words for something. */
export function coachSays({ pilot }: Moment, kind: Tip | Situation): Lesson {
  return hintWording({ kind }, pilot.controls.device, pilot.gaze.isOverhead);
}

export function isOffCourse({ own }: Moment, place: Vec3, limit = OFF_COURSE): boolean {
  return Math.abs(wrapAngle(yawOf(subtract(place, own.position)) - headingOf(own))) > limit;
}

function stopDigging(moment: Moment): Lesson | null {
  if (!moment.pilot.intent.dig) return null;
  return { controls: ['dig'], text: byTouch(moment) ? 'Tap Dig to stop the drill' : 'Let go of Dig' };
}

export function digAside(moment: Moment): string {
  if (!byTouch(moment)) return 'keep both held';
  return moment.pilot.intent.dig ? 'push the stick' : 'tap Dig, and push the stick';
}

/** Back to the surface, for a pupil who has dug down where there was no call to. */
export function climbOut(moment: Moment): Lesson | null {
  if (depthOnRangeM(moment.own.position) < IN_THE_GROUND_M) return null;
  return moment.pilot.intent.dig && borePitch(moment.pilot.intent.digPitch) > 0
    ? { controls: ['dig', 'forward'], text: 'Keep digging up' }
    : { controls: ['dig', 'forward', 'aimUp'], text: 'Look up, and dig your way out' };
}

/** Over the surface, after getting the tank out of any trouble that it is in. */
export function driveTo(moment: Moment, place: Vec3, text: string, label = 'Here'): Lesson {
  const { coached, crew } = moment;
  if (coached && TROUBLES.includes(coached.kind)) return coachSays(moment, coached.kind as Situation);
  const isDrillIdle = crew.gradePitch === null || byTouch(moment);
  const first = climbOut(moment) ?? (isDrillIdle && crew.depthM === 0 ? stopDigging(moment) : null);
  return first ?? { controls: ['drive'], text, mark: signAt(place, label) };
}

export function take({ pilot }: Moment, item: WeaponId): Lesson | null {
  return pilot.weaponId === item ? null : { controls: [{ item }], text: `Take the ${ITEMS[item].name.toLowerCase()}` };
}

export function shootAt(moment: Moment, item: WeaponId, mark: Lesson['mark'], text: string): Lesson {
  const aside = byTouch(moment)
    ? item === 'lance'
      ? 'drag from Fire to aim'
      : 'drag from Fire, and let go'
    : undefined;
  return take(moment, item) ?? { controls: ['aim', 'fire'], text, aside, mark };
}
