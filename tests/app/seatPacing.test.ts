import { expect, test } from 'vitest';
import { Seat } from '../../src/app/battle/seat.ts';
import { seated } from '../scenes/seat.ts';
import { flatWorld } from '../scenes/worlds.ts';

/** Each frame's tank has as many points of health as its tick, so the HUD tells how old its panels are. */
async function framesAt(ticks, isPaced) {
  const { scene, pilot } = await seated(flatWorld(), [[64, 64]]);
  const view = scene.match.viewFor(0);
  const seat = new Seat(pilot, scene.match.setup, scene.world, view, [], {});
  return ticks.map((tick) => {
    seat.view = { ...view, tick, tanks: view.tanks.map((tank) => ({ ...tank, health: tick })) };
    seat.publish(isPaced);
    const { hud, instruments } = seat.display;
    return { panels: tick - hud.health.value, map: tick - instruments.map.value.view.tick };
  });
}

test('at a tick a frame the panels and the minimap take turns', async () => {
  const frames = await framesAt([10, 11, 12, 13, 14, 15], true);
  expect(frames.slice(1).map(({ panels, map }) => panels + map)).toEqual([1, 1, 1, 1, 1]);
});

test.each([
  ['in slow frames', [10, 12, 14, 17], true],
  ['in a picture that stands still', [10, 11, 12, 13], false],
])('neither lags %s', async (_, ticks, isPaced) => {
  expect(await framesAt(ticks, isPaced)).toEqual(ticks.map(() => ({ panels: 0, map: 0 })));
});
