import { CAST, POSTS, TEACHING, WAYPOINTS } from '../../../content/training.ts';
import type { WeaponId } from '../../../content/weapons.ts';
import { flatDistance } from '../../../core/vec3.ts';
import { onRange } from '../../../rules/rangeGround.ts';
import { tankCentre } from '../../../rules/tankGeometry.ts';
import type { Lesson } from '../../hud/hudPresenter.ts';
import { byTouch, driveTo, shootAt, signAt, take } from '../guidance.ts';
import type { LessonPlan, Moment } from '../lessonPlan.ts';

const FIRING_POINT = onRange(WAYPOINTS[1]);
/** From farther off than this, a target may be out of reach or show another side. */
const STRAYED_M = 16;

function markOn({ view }: Moment, id: number): Lesson['mark'] {
  const target = view.tanks.find((tank) => tank.id === id);
  return target ? { position: tankCentre(target), label: 'This one' } : signAt(onRange(POSTS[id].at), 'This one');
}

function backToFiringPoint(moment: Moment, withinM = STRAYED_M): Lesson | null {
  if (flatDistance(moment.own.position, FIRING_POINT) <= withinM) return null;
  return driveTo(moment, FIRING_POINT, 'Drive to the firing point');
}

function shoot(weapon: WeaponId, id: number, text: string): (moment: Moment) => Lesson {
  return (moment) => backToFiringPoint(moment) ?? shootAt(moment, weapon, markOn(moment, id), text);
}

function lob(moment: Moment): Lesson {
  const { gaze, aim } = moment.pilot;
  const mark = markOn(moment, CAST.coveredTarget);
  const isTracked = gaze.tracked?.id === CAST.coveredTarget;
  const isTooNear = isTracked && aim?.shot.status === 'tooNear';
  const first = backToFiringPoint(moment) ?? take(moment, 'mortar') ?? (isTooNear && backToFiringPoint(moment, 0));
  if (first) return first;
  if (isTracked) return { controls: ['fire'], text: 'Lob a shell over the wall', mark };
  return byTouch(moment)
    ? { controls: ['nextTarget'], text: 'Tap the hidden target to track it', mark }
    : { controls: ['aim', 'nextTarget'], text: 'Track the hidden target', mark };
}

export const SHOOTING: LessonPlan = {
  name: 'Shoot',
  icon: 'cannon',
  steps: () => [
    {
      guide: shoot('cannon', CAST.frontTarget, 'Hit the tank that faces you'),
      isDone: ({ deeds }) => deeds.hits.some(({ tank }) => tank === CAST.frontTarget),
      praise: { text: 'Hit!', aside: 'but a front takes five of those' },
    },
    {
      guide: shoot('cannon', CAST.sideTarget, 'Destroy the one that shows its side'),
      isDone: ({ deeds }) => deeds.hits.some(({ tank, isKill }) => tank === CAST.sideTarget && isKill),
      praise: { text: 'Sides and rear are thin', aside: 'keep your own front to the enemy' },
    },
    {
      guide: lob,
      isDone: ({ deeds }) => deeds.hits.some(({ tank, cause }) => tank === CAST.coveredTarget && cause === 'mortar'),
      praise: { text: 'Right over the top!' },
    },
    {
      guide: shoot('lance', CAST.frontTarget, 'Hold Fire, and watch your energy drain'),
      isDone: ({ own }) => own.energyShare < TEACHING.drainedShare,
      praise: { text: 'Energy comes back by itself', aside: 'every turret glows with what it has left' },
    },
  ],
};
