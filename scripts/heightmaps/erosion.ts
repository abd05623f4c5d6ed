import { random, randomStream } from '../../src/core/random.ts';
import { length2d, lerp } from '../../src/core/scalar.ts';
import { blurred, type Ground, valueBetweenCells } from '../../src/terrain/grid.ts';

const DROPS_PER_ROUND = 9000;
const ROUNDS = 14;
const DROP_LIFE_STEPS = 70;
const INERTIA = 0.35;
/** How much earth a drop can hold, for each metre that it falls in a step. */
const CAPACITY = 2.4;
const PICK_UP = 0.25;
const SETTLE = 0.12;

/**
 * Hydraulic erosion: raindrops run downhill, take up earth where they speed up and drop it where they slow down,
 * which cuts gullies in slopes and spreads fans under them. What a round of drops moved is blurred before it is
 * applied, as anything narrower than a track would only be noise.
 */
export function erode(ground: Ground, seed: number): void {
  const stream = randomStream(seed, 'rain');
  for (let round = 0; round < ROUNDS; round++) {
    const moved = { ...ground, values: new Float32Array(ground.values.length) };
    for (let drop = 0; drop < DROPS_PER_ROUND; drop++) {
      runDrop(ground, moved.values, random(stream) * (ground.width - 1), random(stream) * (ground.height - 1));
    }
    blurred(blurred(moved, 2), 2).values.forEach((changeM, column) => {
      ground.values[column] += changeM;
    });
  }
}

function runDrop(ground: Ground, movedM: Float32Array, startX: number, startZ: number): void {
  const heightAt = (x: number, z: number): number => valueBetweenCells(ground, x, z);
  let [x, z, headingX, headingZ, carriedM] = [startX, startZ, 0, 0, 0];
  for (let step = 0; step < DROP_LIFE_STEPS; step++) {
    headingX = lerp(heightAt(x - 1, z) - heightAt(x + 1, z), headingX, INERTIA);
    headingZ = lerp(heightAt(x, z - 1) - heightAt(x, z + 1), headingZ, INERTIA);
    const speed = length2d(headingX, headingZ);
    if (speed < 1e-4) return;
    const nextX = x + headingX / speed;
    const nextZ = z + headingZ / speed;
    if (nextX < 0 || nextZ < 0 || nextX > ground.width - 1 || nextZ > ground.height - 1) return;
    // A cliff is rock, and gives no more than a steep slope does.
    const fallM = Math.min(0.3, Math.max(0, heightAt(x, z) - heightAt(nextX, nextZ)));
    const spareM = CAPACITY * fallM * (1 - step / DROP_LIFE_STEPS) - carriedM;
    const takenM = spareM * (spareM > 0 ? PICK_UP : SETTLE);
    movedM[Math.round(z) * ground.width + Math.round(x)] -= takenM;
    carriedM += takenM;
    [x, z] = [nextX, nextZ];
  }
}
