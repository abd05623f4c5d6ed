import { BUNKER } from '../../../content/objectives.ts';
import { addScaled, UP } from '../../../core/vec3.ts';
import { sideOfGorge } from '../../../rules/rangeGround.ts';
import { BUNKER_AT } from '../deeds.ts';
import { climbOut, shootAt } from '../guidance.ts';
import type { LessonPlan } from '../lessonPlan.ts';

/** Over the slit. */
const MARK = { position: addScaled(BUNKER_AT, UP, BUNKER.heightM), label: 'Bunker' };

export const BUNKER_SHOT: LessonPlan = {
  name: 'Shoot',
  icon: 'cannon',
  steps: () => [
    {
      guide: (moment) => climbOut(moment) ?? shootAt(moment, 'cannon', MARK, 'Shoot the bunker'),
      // Whoever has crossed without a shot is not sent back for it.
      isDone: ({ deeds, own }) => deeds.hasShelledBunker || sideOfGorge(own.position) === 'far',
      praise: { text: 'Concrete shrugs off shells', aside: 'but its floor is only earth…' },
    },
  ],
};
