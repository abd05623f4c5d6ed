import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { menuSound } from '../../audio/menuSound.ts';
import { MODES } from '../../content/modes.ts';
import { type CourseId, TEACHING } from '../../content/training.ts';
import { TICK_S } from '../../content/units.ts';
import { add, vec3 } from '../../core/vec3.ts';
import { settings } from '../../platform/settings.ts';
import type { MenuEntry } from '../../ui/menu/menuButton.tsx';
import { DEFAULT_CHOICES } from '../../ui/setup/battleChoices.ts';
import { CourseOverlay } from '../../ui/training/courseOverlay.tsx';
import { TriumphScreen } from '../../ui/training/triumphScreen.tsx';
import type { BattleSession, Seat } from '../battle/battleSession.ts';
import { freshSeed } from '../battleOrder.ts';
import type { Feature, Flow } from '../flow/flow.ts';
import { castOf, LESSONS } from './courses.ts';
import { BUNKER_AT } from './deeds.ts';
import { Newcomer } from './newcomer.ts';
import { Tutor } from './tutor.ts';

/** The pupil is in a tunnel when the charge goes off, so the camera cuts to the bunker. */
const TRIUMPH_SHOT = { eye: add(BUNKER_AT, vec3(13, 6, 23)), target: add(BUNKER_AT, vec3(0, 1, 0)) };

const ENDINGS: Readonly<Record<CourseId, { headline: string; moral: string }>> = {
  debut: { headline: 'From below!', moral: 'The ground is your weapon. Three recruits are waiting, and they move.' },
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
  private readonly run = signal<Run | null>(null);

  constructor(private readonly flow: Flow) {}

  titleEntries(): MenuEntry[] {
    const onPress = (): void => this.open('training');
    return [{ label: MODES.training.name, note: 'Six short lessons', icon: 'training', sound: 'start', onPress }];
  }

  takesPlay(): boolean {
    const { isNew } = this.newcomer;
    if (isNew) this.open('debut');
    return isNew;
  }

  readonly Overlay = (): JSX.Element | null => {
    const run = this.run.value;
    if (this.flow.screen.value.name !== 'battle' || !run || run.session !== this.flow.host.battle?.session) return null;
    const device = run.seat.hud.signals.device.value;
    return <CourseOverlay progress={run.tutor.progress.value} device={device} onSkip={() => this.skip(run)} />;
  };

  private open(course: CourseId): void {
    const map = { kind: 'shipped', id: 'range' } as const;
    this.run.value = null;
    this.flow.host.open(
      { map, mode: course, seed: 1, hour: null, roster: castOf(course), stations: ['any'] },
      {
        pauseEntries: () => this.pauseEntries(course),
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
    this.run.value = { course, session, seat, tutor };
    return this.run.value;
  }

  private follow({ tutor: { endTick, deeds }, session }: Run): void {
    if (endTick === null) return;
    if (deeds.hasUndermined) session.viewport.renderer.rig.place(TRIUMPH_SHOT);
    if (!deeds.hasUndermined || session.view.tick - endTick >= TEACHING.triumphTicks) this.flow.host.finish();
  }

  private pauseEntries(course: CourseId): MenuEntry[] {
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
