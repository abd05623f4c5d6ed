import { createNoise2D } from 'simplex-noise';
import { TURN } from '../../../src/core/angle.ts';
import { random, randomStream } from '../../../src/core/random.ts';
import { smoothstep } from '../../../src/core/scalar.ts';
import { addScaled, direction, flatDistance, vec3 } from '../../../src/core/vec3.ts';
import type { BattleMap } from '../../../src/protocol/setup.ts';
import { worldFromHeights } from '../../../tests/scenes/worlds.ts';

const SIZE = vec3(256, 64, 256);
const MIDDLE = vec3(64, 16, 64);
/** Opposite starts come in pairs, so that any two tanks face each other across the middle. */
const START_TURNS = [0, 4, 2, 6, 1, 5, 3, 7].map((eighths) => eighths / 8);
const START_RING_M = 48;
const LEVEL_M = { within: 6, fadesBy: 16 };

/** From a plain that hides nothing to hills that hide a tank at every turn. */
const HILL_HEIGHTS_M = [1, 2.5, 3.5, 4.5];
const HILL_WIDTH_M = 48;

function arena(seed: number, index: number): BattleMap {
  const stream = randomStream(seed, `arena ${index}`);
  const noise = createNoise2D(() => random(stream));
  const firstYaw = TURN * random(stream);
  const starts = START_TURNS.map((turns) => {
    const yaw = firstYaw + turns * TURN;
    return { position: addScaled(MIDDLE, direction(yaw), -START_RING_M), yaw };
  });
  const heightM = (x: number, z: number): number => {
    const nearestM = Math.min(...starts.map(({ position }) => flatDistance(position, vec3(x, 0, z))));
    const hillM = HILL_HEIGHTS_M[index % HILL_HEIGHTS_M.length] * noise(x / HILL_WIDTH_M, z / HILL_WIDTH_M);
    return MIDDLE.y + hillM * smoothstep(LEVEL_M.within, LEVEL_M.fadesBy, nearestM);
  };
  return { name: `Arena ${index}`, world: worldFromHeights(heightM, { size: SIZE }).snapshot(), starts };
}

/** Squares of 128 m of dry soil. They are small so that a duel is cheap. */
export function makeArenas(seed: number): BattleMap[] {
  return Array.from({ length: 3 * HILL_HEIGHTS_M.length }, (_, index) => arena(seed, index));
}
