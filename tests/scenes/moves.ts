import { DEGREE } from '../../src/core/angle.ts';
import { facing } from '../../src/core/pose.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { GROUND_M, worldFromHeights } from './worlds.ts';

export const SLOT = { cannon: 0, mortar: 1, charge: 2, mine: 3 };
export const AHEAD = { throttle: 1 };
export const dig = (degrees, throttle = 1) => ({ throttle, dig: true, digPitch: degrees * DEGREE });

/** Tank 0 presses a button for one tick and lets go, then holds the rest of the order for `seconds`. */
export function press(scene, button, order = {}, seconds = 0) {
  scene.step({ ...order, [button]: true });
  scene.step(order);
  scene.run(seconds, order);
}

/** A volume between two corners in metres. */
export function block([x0, y0, z0], [x1, y1, z1]) {
  const halfSize = vec3((x1 - x0) / 2, (y1 - y0) / 2, (z1 - z0) / 2);
  return {
    shape: 'box',
    position: vec3(x0 + halfSize.x, y0 + halfSize.y, z0 + halfSize.z),
    rotation: facing(0),
    halfSize,
  };
}

export function hollow(world, from, to) {
  applyEdit(world, { kind: 'carve', volume: block(from, to), resistanceM: 0 });
  return world;
}

export function filled(world, from, to, voxel) {
  applyEdit(world, { kind: 'fill', volume: block(from, to), voxel });
  return world;
}

/** Sheer, 13 m deep, from z = 50. */
export const gorge = (widthM = 30) => worldFromHeights((_, z) => (z > 50 && z < 50 + widthM ? 3 : GROUND_M));

/** Sloping banks, and up to 4 m of water between z = 53 and z = 75. */
export const river = () =>
  worldFromHeights((_, z) => Math.min(GROUND_M, 10 + Math.max(0, Math.abs(z - 64) - 5) * 0.7), { waterLevelM: 14 });

/** How many solid voxels a flood fill from the world's floor does not reach. */
export function floatingVoxels(world) {
  const { x: width, y: height, z: depth } = world.size;
  const reached = new Uint8Array(width * height * depth);
  const stack = [];
  let count = 0;
  const visit = (x, y, z) => {
    const index = (z * width + x) * height + y;
    if (!world.isSolid(x, y, z) || reached[index]) return;
    reached[index] = 1;
    count++;
    stack.push(x, y, z);
  };
  for (let i = 0; i < width * depth; i++) visit(i % width, 0, Math.floor(i / width));
  while (stack.length > 0) {
    const [z, y, x] = [stack.pop(), stack.pop(), stack.pop()];
    for (const step of [-1, 1]) {
      visit(x + step, y, z);
      visit(x, y + step, z);
      visit(x, y, z + step);
    }
  }
  return world.chunks.reduce((sum, chunk) => sum + chunk.solidCount, 0) - count;
}
