import { DRILL } from '../../../content/earthworks.ts';
import { CAST, SAFETY, TEACHING } from '../../../content/training.ts';
import { DEGREE, tan } from '../../../core/angle.ts';
import { addScaled, direction, flatDistance, subtract, UP, type Vec3, vec3, yawOf } from '../../../core/vec3.ts';
import type { TankView } from '../../../protocol/view.ts';
import { RESTING_LOOK_PITCH } from '../../../render/camera/look.ts';
import { borePitch } from '../../../rules/digging.ts';
import { depthOnRangeM } from '../../../rules/rangeGround.ts';
import { tankCentre } from '../../../rules/tankGeometry.ts';
import type { Lesson } from '../../hud/hudPresenter.ts';
import { BUNKER_AT, SUNK_M } from '../deeds.ts';
import { coachSays, digAside, driveTo, isOffCourse, shootAt, signAt, take } from '../guidance.ts';
import type { LessonPlan, Moment, Step } from '../lessonPlan.ts';
import { crossGorge, isAcross } from './bridging.ts';

const { leastDepthM, mostDepthM, underM, startM } = TEACHING.sap;
/** About where the camera turns, over the tracks. */
const EYE_M = 4.2;
/** A descent has to reach its depth this far short of the recruit. Backing up goes on until there is `ample`. */
const ROOM_M = { least: 4, ample: 11 };
const ROOF_AHEAD_M = 4.5;
const BEHIND = 100 * DEGREE;

/** A mark toward the recruit, at the look that digs at `slope`. */
function lookMark({ own }: Moment, target: Vec3, slope: number, label: string): Lesson['mark'] {
  const gapM = flatDistance(own.position, target);
  const level = addScaled(own.position, direction(yawOf(subtract(target, own.position))), gapM);
  return { position: addScaled(level, UP, EYE_M + gapM * tan(slope + RESTING_LOOK_PITCH)), label };
}

function withChargeOut(moment: Moment): Lesson {
  const { state } = moment.charge;
  if (state === 'tooClose') return coachSays(moment, 'backOff');
  if (state === 'arming') return { text: 'Arming…' };
  const spent: Lesson = { controls: ['fire'], text: 'That one won’t kill', aside: 'set it off, and try again' };
  return take(moment, 'charge') ?? (state === 'lethal' ? coachSays(moment, 'setOff') : spent);
}

function underIt(moment: Moment, target: Vec3): Lesson {
  const { own, crew, pilot, view } = moment;
  if (pilot.weaponId !== 'charge') return { controls: [{ item: 'charge' }], text: 'Stop! Take the charge' };
  if (view.shells.some(({ weapon }) => weapon === 'charge')) return coachSays(moment, 'backOff');
  if (crew.reloadTicks[pilot.intent.weaponSlot] > 0) return { text: 'Readying another charge…' };
  const toward = addScaled(own.position, direction(yawOf(subtract(target, own.position))), ROOF_AHEAD_M);
  const mark = { position: addScaled(toward, UP, DRILL.boreHeightM + 1), label: 'Roof' };
  return { ...coachSays(moment, 'aimAtRoof'), mark };
}

function descend(moment: Moment, target: Vec3): Lesson {
  const { intent } = moment.pilot;
  const mark = lookMark(moment, target, -DRILL.maxPitch, 'Look here');
  if (borePitch(intent.digPitch) > -DRILL.maxPitch / 2 && intent.dig)
    return { controls: ['dig', 'aimDown'], text: 'Look down as you dig', mark };
  if (isOffCourse(moment, target)) return { controls: ['dig', 'drive'], text: 'Steer for the mark', mark };
  return intent.dig
    ? { controls: ['dig', 'forward'], text: 'Keep digging down', mark }
    : { controls: ['dig', 'forward', 'aimDown'], text: 'Look down, and dig', aside: digAside(moment), mark };
}

function tunnelOn(moment: Moment, target: Vec3): Lesson {
  const { intent } = moment.pilot;
  if (depthOnRangeM(moment.own.position) > mostDepthM) {
    const mark = lookMark(moment, target, DRILL.maxPitch, 'Look here');
    return { controls: ['dig', 'forward', 'aimUp'], text: 'Too deep: dig up', mark };
  }
  const mark = lookMark(moment, target, 0, 'Under here');
  const pitch = borePitch(intent.digPitch);
  if (pitch !== 0) return { controls: ['dig', pitch < 0 ? 'aimUp' : 'aimDown'], text: 'Level out', mark };
  return isOffCourse(moment, target)
    ? { controls: ['dig', 'drive'], text: 'Steer for the mark', mark }
    : { controls: ['dig', 'forward'], text: 'Tunnel under the bunker', mark };
}

function awaitRelief(moment: Moment): Lesson {
  return flatDistance(moment.own.position, BUNKER_AT) < SAFETY.reliefClearM + 1
    ? { controls: ['reverse'], text: 'Back away from the bunker' }
    : { text: 'Another recruit is moving in…' };
}

function sap(): Step {
  let isBackingUp = false;
  const approach = (moment: Moment, { position: target }: TankView): Lesson => {
    const { own, crew } = moment;
    const depthM = depthOnRangeM(own.position);
    const gapM = flatDistance(own.position, target);
    const roomM = gapM - (leastDepthM - depthM) / tan(DRILL.maxPitch);
    const isPast = isOffCourse(moment, target, BEHIND);
    isBackingUp =
      (depthM < leastDepthM || isBackingUp) && !isPast && roomM < (isBackingUp ? ROOM_M.ample : ROOM_M.least);
    if (isBackingUp) return { controls: ['reverse'], text: 'Too shallow: back up', aside: 'then dig down again' };
    if (depthM < leastDepthM) {
      if (depthM > SUNK_M || (roomM >= ROOM_M.least && !isOffCourse(moment, target))) return descend(moment, target);
      if (roomM >= ROOM_M.least)
        return { controls: ['drive'], text: 'Face the bunker', mark: signAt(target, 'Bunker') };
      return driveTo(moment, vec3(BUNKER_AT.x, BUNKER_AT.y, BUNKER_AT.z + startM), 'Start from farther back');
    }
    // Under a roof that has fallen in, there is nothing to stick a charge to.
    if (gapM <= underM && depthM <= mostDepthM && !isPast && crew.depthM > 0) return underIt(moment, target);
    if (!isPast) return tunnelOn(moment, target);
    return { controls: ['reverse'], text: 'You’ve passed it: back up', mark: signAt(target, 'Bunker') };
  };
  return {
    guide(moment) {
      if (moment.charge.state !== null) return withChargeOut(moment);
      if (!isAcross(moment)) return crossGorge(moment);
      const recruit = moment.view.tanks.find(({ id }) => id === CAST.recruit);
      if (!recruit) return awaitRelief(moment);
      if (depthOnRangeM(recruit.position) > SUNK_M && moment.pilot.aim?.onEnemy)
        return shootAt(moment, 'cannon', { position: tankCentre(recruit), label: 'Recruit' }, 'It fell in! Finish it');
      const isPlaceable = moment.charge.doomed.length > 0;
      return isPlaceable ? coachSays(moment, 'placeCharge') : approach(moment, recruit);
    },
    isDone: ({ deeds }) => deeds.hasUndermined,
    praise: { text: 'From below!' },
  };
}

export const UNDERMINING: LessonPlan = { name: 'Undermine', icon: 'charge', steps: () => [sap()] };
