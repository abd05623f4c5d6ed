import { KITS } from '../../src/content/kits.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { LocalPlay } from '../../src/match/localPlay.ts';
import { rosterOf } from '../../src/match/roster.ts';
import { IDLE_INTENT } from '../../src/protocol/command.ts';
import { NO_CHANGES } from '../../src/protocol/recording.ts';
import { GROUND_M, worldFromHeights } from './worlds.ts';

const startAt = (x, z) => ({ position: vec3(x, GROUND_M, z), yaw: 0 });
let field = null;

/** A small field with a pond in its middle, from x = 40 to 56 m. */
export function pondField() {
  const isPond = (x, z) => Math.abs(x - 48) < 8 && Math.abs(z - 48) < 8;
  field ??= {
    name: 'Pond',
    world: worldFromHeights((x, z) => (isPond(x, z) ? 9 : GROUND_M), {
      size: vec3(192, 64, 192),
      waterLevelM: 14,
    }).snapshot(),
    starts: [12, 36, 60, 84].flatMap((x) => [8, 28, 68, 88].map((z) => startAt(x, z))),
    goals: [startAt(16, 48), startAt(80, 48)],
  };
  return field;
}

export function pondSetup(mode, players, bots) {
  const roster = rosterOf({ mode, players: new Array(players).fill('raider'), bots, skills: ['ace'] });
  return { map: pondField(), mode, seed: 5, roster };
}

/** The players change kits, and then weave, dig and fire. It depends on the tick alone. */
export function playScripted(match, recorder, tanks, ticks) {
  const play = new LocalPlay(match, tanks, recorder);
  for (let left = ticks; left > 0; left--) {
    const { tick } = match;
    for (const tank of tanks) {
      const refit = tick === 2 ? KITS.gunner.loadout : undefined;
      const aim = vec3(30 + tick / 20, GROUND_M - 1, 40 - tank);
      const order = {
        throttle: 1,
        steer: ((tick >> 5) % 3) - 1,
        dig: tick % 200 > 120,
        digPitch: -0.4,
        fire: tick % 50 === 9,
      };
      play.setIntent(tank, { ...IDLE_INTENT, ...order, aim, refit });
    }
    play.step();
  }
}

export function replayOf(recording, more = {}) {
  const battles = [{ ...recording, changes: NO_CHANGES }];
  return { rules: 'unbuilt', mapName: 'Pond', hour: 15, ground: { id: 'valley', seed: 1 }, battles, ...more };
}
