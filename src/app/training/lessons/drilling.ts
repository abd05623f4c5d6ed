import { RANGE_SPOTS } from '../../../content/maps/range.ts';
import { TEACHING } from '../../../content/training.ts';
import { flatDistance, type Vec3 } from '../../../core/vec3.ts';
import { borePitch } from '../../../rules/digging.ts';
import { depthOnRangeM, onRange } from '../../../rules/rangeGround.ts';
import type { Lesson } from '../../hud/hudPresenter.ts';
import { climbOut, digAside, driveTo, IN_THE_GROUND_M, isOffCourse, signAt } from '../guidance.ts';
import type { LessonPlan, Moment, Step } from '../lessonPlan.ts';

const HILL = onRange(RANGE_SPOTS.hillTop);

function levelTheDrill({ pilot: { intent } }: Moment): Lesson | null {
  const pitch = intent.dig ? borePitch(intent.digPitch) : 0;
  if (pitch === 0) return null;
  return { controls: [pitch > 0 ? 'aimDown' : 'aimUp'], text: 'Level out', aside: 'the drill follows your look' };
}

function toTheHill(moment: Moment): Lesson {
  const { position } = moment.own;
  if (-depthOnRangeM(position) > 2 * IN_THE_GROUND_M)
    return driveTo(moment, onRange(RANGE_SPOTS.hillFoot), 'Go back down to its foot');
  if (flatDistance(position, HILL) > TEACHING.hill.withinM || isOffCourse(moment, HILL))
    return driveTo(moment, HILL, 'Drive at the hill', 'Hill');
  const mark = signAt(HILL, 'Through here');
  const dig: Lesson = { controls: ['dig', 'forward'], text: 'Dig through the hill', aside: digAside(moment), mark };
  return levelTheDrill(moment) ?? dig;
}

function tunnel(): Step {
  let entry: Vec3 | null = null;
  let longestM = 0;
  return {
    guide(moment) {
      const onward: Lesson = { controls: ['dig', 'forward'], text: 'Keep digging' };
      return climbOut(moment) ?? (entry ? (levelTheDrill(moment) ?? onward) : toTheHill(moment));
    },
    isDone({ own: { position }, crew }) {
      entry = crew.depthM > 0 ? (entry ?? position) : null;
      if (entry) longestM = Math.max(longestM, flatDistance(entry, position));
      return !entry && longestM >= TEACHING.hill.tunnelM && depthOnRangeM(position) < IN_THE_GROUND_M;
    },
    praise: { text: 'Daylight!', aside: 'what you dig out, you can build with' },
  };
}

export const DRILLING: LessonPlan = { name: 'Drill', icon: 'dig', steps: () => [tunnel()] };
