import { Pilot } from '../../src/app/battle/pilot.ts';
import { HudPresenter } from '../../src/app/hud/hudPresenter.ts';
import { TICK_S, ticks } from '../../src/content/units.ts';
import { addScaled, direction, UP } from '../../src/core/vec3.ts';
import { Controls } from '../../src/input/controls.ts';
import { encodeCommand, IDLE_INTENT } from '../../src/protocol/command.ts';
import { OverheadCamera } from '../../src/render/camera/overheadCamera.ts';
import { arena } from './arena.ts';

/** Tank 0 of a real match, played through its controls and seen through its HUD, from its turret or from overhead. */
export async function seated(world, spots, floorM?, { device = 'keyboard', isOverhead = false, ...rules } = {}) {
  const scene = await arena(world, spots, rules);
  if (floorM) scene.sink(0, floorM);
  const view = () => scene.match.viewFor(0);
  const controls = new Controls(device);
  const overhead = new OverheadCamera({ reducedMotion: false });
  overhead.setAspect(4 / 3);
  overhead.advance(view(), [0], 0);
  const fromTurret = () => ({
    origin: addScaled(pilot.lastAlive.position, UP, 3.5),
    direction: direction(pilot.gaze.look.yaw, pilot.gaze.look.pitch),
  });
  const lens = {
    ray: (at) => (isOverhead ? overhead.aimRay(at.x, at.y) : fromTurret()),
    project: (point) => (isOverhead ? overhead.project(point) : { x: 0.5, y: 0.5, inFront: true }),
    sizePx: () => ({ x: 800, y: 600 }),
    overheadYaw: () => (isOverhead ? overhead.yaw : null),
  };
  controls.keepsCursor = isOverhead;
  const pilot = new Pilot(0, controls, lens, scene.world, view(), scene.match.setup.mode);
  const presenter = new HudPresenter(pilot, scene.match.setup, view());
  const hold = (seconds, actions = [], enemyOrder = {}) => {
    for (const action of actions) controls.hold(action, action);
    for (let tick = 0; tick < ticks(seconds); tick++) {
      pilot.readControls(view(), TICK_S);
      overhead.advance(view(), [0], TICK_S);
      pilot.takeAim(view());
      // The arena gives no orders to the dead, who can still ask for a refit.
      const events = scene.tank()
        ? scene.step(pilot.intent, enemyOrder)
        : scene.match.step([encodeCommand(scene.match.tick + 1, 0, { ...IDLE_INTENT, ...pilot.intent })]).events;
      pilot.hear(events);
      presenter.hear(scene.match.tick, events);
      presenter.publish(view());
    }
    for (const action of actions) controls.release(action);
  };
  const hud = presenter.signals;
  return { scene, controls, pilot, presenter, lens, hold, hud, hint: () => hud.hint.value?.kind };
}
