import { signal } from '@preact/signals';
import { CAST, TEACHING } from '../../content/training.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { TeamView } from '../../protocol/view.ts';
import { needsWinch } from '../../rules/rangeGround.ts';
import type { Hint } from '../../ui/hud/hintState.ts';
import type { Progress, Remark } from '../../ui/training/progress.ts';
import type { Pilot } from '../battle/pilot.ts';
import type { ChargeOutlook } from '../hud/chargeOutlook.ts';
import type { Lesson, Script } from '../hud/hudPresenter.ts';
import { Deeds } from './deeds.ts';
import type { LessonPlan, Moment, Step } from './lessonPlan.ts';

const SETBACKS = {
  winched: { tone: 'setback', text: 'Winched out', aside: 'no harm done' },
  died: { tone: 'setback', text: 'Here’s a fresh tank', aside: 'carry on' },
  relieved: { tone: 'setback', text: 'Good shooting! But another moves in', aside: 'get that one from below' },
} as const satisfies Record<string, Remark>;

/** Takes a pupil through lessons, a step at a time. */
export class Tutor implements Script {
  readonly progress = signal<Progress>({ lessons: [], remark: null });
  /** When the last step was done or skipped. */
  endTick: number | null = null;
  readonly deeds = new Deeds();
  /** Those that are left, in order. */
  private steps: { readonly lesson: LessonPlan; readonly step: Step }[];
  private readonly skipped = new Set<LessonPlan>();
  private remarkTick = 0;
  private hasDied = false;
  private tick = 0;

  constructor(
    private readonly lessons: readonly LessonPlan[],
    private readonly pilot: Pilot,
  ) {
    this.steps = lessons.flatMap((lesson) => lesson.steps().map((step) => ({ lesson, step })));
    this.announce(null);
  }

  skipLesson(): void {
    const lesson = this.steps.at(0)?.lesson;
    if (!lesson) return;
    this.skipped.add(lesson);
    this.steps = this.steps.filter((left) => left.lesson !== lesson);
    this.announce(null);
  }

  hear(tick: number, events: readonly MatchEvent[]): void {
    this.tick = tick;
    for (const event of events) {
      this.deeds.hear(tick, event, this.pilot.lastAlive.position);
      if (event.type === 'killed' && event.victim === CAST.pupil) this.hasDied = true;
      if (event.type === 'killed' && event.victim === CAST.recruit && !this.deeds.hasUndermined)
        this.announce(SETBACKS.relieved);
      if (event.type === 'spawned' && event.tank === CAST.pupil) {
        this.announce(this.hasDied ? SETBACKS.died : SETBACKS.winched);
        this.hasDied = false;
      }
    }
  }

  lessonAt(view: TeamView, charge: ChargeOutlook, coached: Hint | null): Lesson {
    const { pilot, deeds } = this;
    const own = pilot.ownTank(view) ?? pilot.lastAlive;
    const moment: Moment = { view, pilot, own, crew: pilot.ownCrew(view), charge, coached, deeds };
    while (this.steps[0]?.step.isDone(moment)) {
      const [{ step }] = this.steps.splice(0, 1);
      this.announce({ tone: 'praise', ...step.praise });
    }
    if (this.steps.length === 0) return { text: 'Well done' };
    if (this.progress.peek().remark && this.tick - this.remarkTick > TEACHING.remarkTicks) this.announce(null);
    if (needsWinch(own.position)) return { tone: 'warning', text: 'Hold on', aside: 'the winch is coming' };
    return this.steps[0].step.guide(moment);
  }

  private announce(remark: Remark | null): void {
    const { steps } = this;
    if (steps.length === 0) this.endTick ??= this.tick;
    this.remarkTick = this.tick;
    const stateOf = (lesson: LessonPlan): Progress['lessons'][number]['state'] => {
      if (lesson === steps[0]?.lesson) return 'now';
      if (steps.some((left) => left.lesson === lesson)) return 'ahead';
      return this.skipped.has(lesson) ? 'skipped' : 'done';
    };
    const lessons = this.lessons.map((lesson) => ({ name: lesson.name, icon: lesson.icon, state: stateOf(lesson) }));
    this.progress.value = { lessons, remark };
  }
}
