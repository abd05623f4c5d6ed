import { RANGE_SPOTS } from '../../../content/maps/range.ts';
import { TOOLS } from '../../../content/tools.ts';
import { onRange } from '../../../rules/rangeGround.ts';
import { driveTo, isOffCourse, signAt } from '../guidance.ts';
import type { LessonPlan } from '../lessonPlan.ts';

/** Along the gorge and not toward it, so that the burst ends on firm ground. */
const FINISH = onRange(RANGE_SPOTS.player);

export const BOOSTING: LessonPlan = {
  name: 'Tool',
  icon: 'boost',
  steps: () => [
    {
      guide: (moment) =>
        isOffCourse(moment, FINISH) || moment.pilot.intent.dig
          ? driveTo(moment, FINISH, 'Turn round, and head back')
          : { controls: ['forward', 'tool'], text: `${TOOLS.boost.name}!`, mark: signAt(FINISH, 'Here') },
      isDone: ({ deeds }) => deeds.hasUsedTool,
      praise: { text: 'Hold tight!', aside: 'every kit has its own tools' },
    },
  ],
};
