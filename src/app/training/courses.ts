import { BARE_LOADOUT } from '../../content/kits.ts';
import { COURSES, type CourseId } from '../../content/training.ts';
import type { Entrant } from '../../protocol/setup.ts';
import type { LessonPlan } from './lessonPlan.ts';
import { BOOSTING } from './lessons/boosting.ts';
import { BRIDGING } from './lessons/bridging.ts';
import { BUNKER_SHOT } from './lessons/bunkerShot.ts';
import { DRILLING } from './lessons/drilling.ts';
import { DRIVING } from './lessons/driving.ts';
import { SHOOTING } from './lessons/shooting.ts';
import { UNDERMINING } from './lessons/undermining.ts';

export const LESSONS: Readonly<Record<CourseId, readonly LessonPlan[]>> = {
  debut: [BUNKER_SHOT, BRIDGING, UNDERMINING],
  training: [DRIVING, SHOOTING, DRILLING, BOOSTING, BRIDGING, UNDERMINING],
};

/** Nobody commands it. */
const TARGET: Entrant = { name: 'Target', team: 1, skill: null, loadout: BARE_LOADOUT };

/** In the order of `CAST`. */
export function castOf(course: CourseId): Entrant[] {
  return [
    { name: 'You', team: 0, skill: null, loadout: COURSES[course].loadout },
    { name: 'Recruit', team: 1, skill: 'recruit', loadout: BARE_LOADOUT },
    ...(course === 'training' ? [TARGET, TARGET, TARGET] : []),
  ];
}
