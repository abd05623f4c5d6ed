import type { CrewView, TankView, TeamView } from '../../protocol/view.ts';
import type { Hint } from '../../ui/hud/hintState.ts';
import type { IconName } from '../../ui/icon.tsx';
import type { Remark } from '../../ui/training/progress.ts';
import type { Pilot } from '../battle/pilot.ts';
import type { ChargeOutlook } from '../hud/chargeOutlook.ts';
import type { Lesson } from '../hud/hudPresenter.ts';
import type { Deeds } from './deeds.ts';

/** What a step may go by. */
export interface Moment {
  readonly view: TeamView;
  readonly pilot: Pilot;
  /** While it is dead, as it last was. */
  readonly own: TankView;
  readonly crew: CrewView;
  readonly charge: ChargeOutlook;
  readonly coached: Hint | null;
  readonly deeds: Deeds;
}

export interface Step {
  /** The one thing to do next, from wherever the pupil has got to. */
  guide(moment: Moment): Lesson;
  isDone(moment: Moment): boolean;
  readonly praise: Omit<Remark, 'tone'>;
}

export interface LessonPlan {
  readonly name: string;
  readonly icon: IconName;
  /** Made afresh for each battle, since a step may remember things. */
  steps(): readonly Step[];
}
