import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { menuSound } from '../../audio/menuSound.ts';
import { MODES } from '../../content/modes.ts';
import { type CourseId, TEACHING } from '../../content/training.ts';
import { TICK_S } from '../../content/units.ts';
import { settings } from '../../platform/settings.ts';
import type { MenuEntry } from '../../ui/menu/menuButton.tsx';
import { DEFAULT_CHOICES } from '../../ui/setup/battleChoices.ts';
import { CourseOverlay } from '../../ui/training/courseOverlay.tsx';
import { TriumphScreen } from '../../ui/training/triumphScreen.tsx';
import type { BattleSession } from '../battle/battleSession.ts';
import type { Seat } from '../battle/seat.ts';
import { freshSeed } from '../battleOrder.ts';
import type { Feature, Flow } from '../flow/flow.ts';
import { openingShot, TRIUMPH_SHOT } from './cameraShots.ts';
import { castOf, LESSONS } from './courses.ts';
import { Newcomer } from './newcomer.ts';
import { Tutor } from './tutor.ts';

const ENDINGS: Readonly<Record<CourseId, { headline: string; moral: string }>> = {
  debut: { headline: 'From below!', moral: 'The ground is your weapon. Now try it on tanks that move.' },
  training: { headline: 'Ready for battle', moral: 'Every hill is a tunnel, and every gorge a road.' },
};

interface Run {
  readonly course: CourseId;
  readonly session: BattleSession;
  readonly seat: Seat;
  readonly tutor: Tutor;
}

/** The first Play's sortie, and the title's Training. */
export class TrainingFeature implements Feature {
  private readonly newcomer = new Newcomer();
  /** The camera is showing the gorge, until the pupil acts. */
  private readonly isOpening = signal(false);
  private readonly run = signal<Run | null>(null);

  constructor(private readonly flow: Flow) {}

  titleEntries(): MenuEntry[] {
    const onPress = (): void => this.open('training');
    return [{ label: MODES.training.name, note: 'Six short lessons', icon: 'training', sound: 'start', onPress }];
  }

  ownPlay(): Pick<MenuEntry, 'note' | 'onPress'> | null {
    return this.newcomer.isNew ? { note: MODES.debut.name, onPress: () => this.open('debut') } : null;
  }

  readonly Overlay = (): JSX.Element | null => {
    const run = this.run.value;
    if (this.flow.screen.value.name !== 'battle' || !run || run.session !== this.flow.host.battle?.session) return null;
    const device = run.seat.hud.signals.device.value;
    const briefing = this.isOpening.value ? MODES[run.course].goal : null;
    return (
      <CourseOverlay
        progress={run.tutor.progress.value}
        briefing={briefing}
        device={device}
        onSkip={() => this.skip(run)}
      />
    );
  };

  private open(course: CourseId): void {
    const map = { kind: 'shipped', id: 'range' } as const;
    this.run.value = null;
    this.flow.host.open(
      { map, mode: course, seed: 1, hour: null, roster: castOf(course), stations: ['any'] },
      {
        pauseEntries: () => this.courseEntries(course),
        drawn: (session) => this.follow(this.run.peek() ?? this.begin(course, session)),
        finished: () => this.showTriumph(),
        quit: () => this.quit(),
      },
    );
  }

  private begin(course: CourseId, session: BattleSession): Run {
    const [seat] = session.seats;
    const tutor = new Tutor(LESSONS[course], seat.pilot);
    seat.hud.script = tutor;
    seat.hud.publish(seat.view);
    tutor.progress.subscribe(({ remark }) => {
      if (remark?.tone === 'praise') menuSound(tutor.endTick === null ? 'buy' : 'victory', settings.peek().volumes);
    });
    this.newcomer.initiate();
    this.isOpening.value = course === 'debut';
    this.run.value = { course, session, seat, tutor };
    return this.run.value;
  }

  private follow({ tutor: { endTick, deeds }, session, seat }: Run): void {
    const { rig } = session.viewport.renderer;
    if (this.isOpening.peek()) {
      const { throttle, fire, dig, build } = seat.pilot.intent;
      const share = session.view.tick / TEACHING.openingTicks;
      const goesOn = share < 1 && throttle === 0 && !fire && !dig && !build;
      rig.place(goesOn ? openingShot(settings.peek().reducedMotion ? 0 : share) : null);
      this.isOpening.value = goesOn;
    }
    if (endTick === null) return;
    if (deeds.hasUndermined) rig.place(TRIUMPH_SHOT);
    if (!deeds.hasUndermined || session.view.tick - endTick >= TEACHING.triumphTicks) this.flow.host.finish();
  }

  private courseEntries(course: CourseId): MenuEntry[] {
    const skip = (): void => this.skip(this.run.peek() as Run);
    return [
      { label: course === 'debut' ? 'Skip to a skirmish' : 'Skip this lesson', icon: 'hurry', onPress: skip },
      { label: 'Restart', icon: 'restart', onPress: () => this.open(course) },
    ];
  }

  private skip({ course, tutor, seat }: Run): void {
    if (course === 'debut') {
      this.playSkirmish();
      return;
    }
    tutor.skipLesson();
    seat.hud.publish(seat.view);
    this.flow.host.resume();
  }

  private showTriumph(): void {
    const { course, tutor, session } = this.run.peek() as Run;
    const view = (
      <TriumphScreen
        {...ENDINGS[course]}
        caption={MODES[course].name}
        lessons={tutor.progress.peek().lessons}
        playedS={Math.round((tutor.endTick ?? session.view.tick) * TICK_S)}
        onPlay={() => this.playSkirmish()}
        onBack={() => this.quit()}
      />
    );
    this.run.value = null;
    this.flow.screen.value = { name: 'results', view };
  }

  private playSkirmish(): void {
    this.run.value = null;
    this.flow.play({ choices: DEFAULT_CHOICES, seed: freshSeed() });
  }

  private quit(): void {
    this.run.value = null;
    this.flow.showTitle();
  }
}
