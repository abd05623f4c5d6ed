import { Pilot } from '../../src/app/battle/pilot.ts';
import { HudPresenter } from '../../src/app/hud/hudPresenter.ts';
import { castOf, LESSONS } from '../../src/app/training/courses.ts';
import { Tutor } from '../../src/app/training/tutor.ts';
import { loadMap } from '../../src/cli/loadMap.ts';
import { TICK_S, ticks } from '../../src/content/units.ts';
import { wrapAngle } from '../../src/core/angle.ts';
import { headingOf } from '../../src/core/pose.ts';
import { addScaled, direction, UP } from '../../src/core/vec3.ts';
import { Controls } from '../../src/input/controls.ts';
import { LocalPlay } from '../../src/match/localPlay.ts';
import { Match } from '../../src/match/match.ts';
import { eyeHeightM, obey } from '../scenes/pupil.ts';

const STRIDE_TICKS = 6;
const TAPPED = ['build', 'tool', 'nextTarget'];
const map = await loadMap('range', 1);

/** A course on a real match, played through a captured mouse's controls and read through the HUD. */
export async function onCourse(course) {
  const match = await Match.create({ map, mode: course, seed: 1, roster: castOf(course) });
  const play = new LocalPlay(match, [0]);
  const view = () => match.viewFor(0);
  const controls = new Controls('mouse');
  controls.mouseCaptured = true;
  const depthM = () => view().crews[0].depthM;
  const lens = {
    ray: () => ({
      origin: addScaled(pilot.lastAlive.position, UP, eyeHeightM(depthM())),
      direction: direction(pilot.gaze.look.yaw, pilot.gaze.look.pitch),
    }),
    project: () => ({ x: 0.5, y: 0.5, inFront: true }),
    sizePx: () => ({ x: 800, y: 600 }),
    overheadYaw: () => null,
  };
  const pilot = new Pilot(0, controls, lens, match.world, view(), course);
  const presenter = new HudPresenter(pilot, match.setup, view());
  const tutor = new Tutor(LESSONS[course], pilot);
  presenter.script = tutor;
  const events = [];
  /** Every prompt and remark, in order. */
  const said = [];
  const prompt = () => presenter.signals.hint.value?.wording ?? null;

  function hold(seconds, actions = []) {
    for (const action of actions) controls.hold(action, action);
    for (let done = 0; done < ticks(seconds); done += STRIDE_TICKS) {
      pilot.readControls(view(), STRIDE_TICKS * TICK_S);
      pilot.takeAim(view());
      play.setIntent(0, pilot.intent);
      for (let tick = 0; tick < Math.min(STRIDE_TICKS, ticks(seconds) - done); tick++) {
        const frame = play.step();
        events.push(...frame.events);
        presenter.hear(frame.tick, frame.events);
      }
      presenter.publish(view());
      for (const text of [tutor.progress.value.remark?.text, prompt()?.text])
        if (text && !said.slice(-2).includes(text)) said.push(text);
      for (const action of TAPPED) controls.release(action);
    }
    for (const action of actions) controls.release(action);
  }

  function look({ yaw = pilot.gaze.look.yaw, pitch }) {
    controls.drag(wrapAngle(pilot.gaze.look.yaw - yaw), pilot.gaze.look.pitch - pitch);
  }

  /** Does as the prompts say until the course ends, or one matches `until`. A slow pupil notices each new one late, and stops to read it. */
  function follow({ until = /^$/, lateS = 0, readingS = 0, limitS = 180 } = {}) {
    let read = null;
    let held = [];
    while (tutor.endTick === null && match.tick < ticks(limitS) && !until.test(prompt()?.text)) {
      if (readingS > 0 && prompt()?.text !== read) {
        hold(lateS, held);
        hold(readingS);
      }
      read = prompt()?.text;
      const { position } = pilot.lastAlive;
      const player = { position: Object.values(position), heading: headingOf(pilot.lastAlive), depth: depthM() };
      const move = obey({ ...player, prompt: prompt(), look: pilot.gaze.look }, 24);
      held = move.held.filter((action) => ['forward', 'reverse', 'dig'].includes(action));
      look(move.look);
      if (move.item) controls.chooseSlot(view().crews[0].loadout.weapons.indexOf(move.item));
      const isLoaded = pilot.aim?.isLoaded || pilot.aim?.isFollowUp || pilot.weaponId === 'lance';
      hold(move.ticks * TICK_S, isLoaded ? move.held : move.held.filter((action) => action !== 'fire'));
    }
  }

  hold(0.2);
  return { match, pilot, controls, tutor, events, said, prompt, hold, look, follow };
}
