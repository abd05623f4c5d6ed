import { TEACHING, WAYPOINTS } from '../../../content/training.ts';
import { flatDistance, type Vec3 } from '../../../core/vec3.ts';
import { onRange } from '../../../rules/rangeGround.ts';
import { driveTo } from '../guidance.ts';
import type { LessonPlan, Step } from '../lessonPlan.ts';

function leg(place: Vec3, text: string, praise: Step['praise']): Step {
  return {
    guide: (moment) => driveTo(moment, place, text),
    isDone: ({ own }) => flatDistance(own.position, place) < TEACHING.arrivalM,
    praise,
  };
}

export const DRIVING: LessonPlan = {
  name: 'Drive',
  icon: 'tracks',
  steps: () => [
    leg(onRange(WAYPOINTS[0]), 'Drive to the mark', { text: 'Rolling!' }),
    leg(onRange(WAYPOINTS[1]), 'Turn, and stop at the next', { text: 'You can drive' }),
  ],
};
