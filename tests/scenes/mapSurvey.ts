import { addScaled, direction, flatDistance, mix, type Vec3 } from '../../src/core/vec3.ts';
import type { BattleMap } from '../../src/protocol/setup.ts';
import { firstAbove, floorHeightM, surfaceHeight } from '../../src/voxel/columns.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';

// Measures finished maps from their voxels, without the generator's own idea of what is drivable.

/** The lowest floor at a column with room for a tank over it, in metres: under spans, and through trees. */
function groundM(world: VoxelWorld, xM: number, zM: number) {
  const [x, z] = [Math.floor(xM * 2), Math.floor(zM * 2)];
  let floor = firstAbove(world, x, 0, z, 'empty');
  for (let y = floor; y < floor + 6; y++) {
    if (world.isSolid(x, y, z) && !world.isCrushable(world.voxel(x, y, z))) floor = y + 1;
  }
  return floor / 2;
}

/** Returns how far a tank drives from `from` to a point, in metres; Infinity where it can't. */
export function drivingDistances(world: VoxelWorld, from: Vec3) {
  const { x: width, z: depth } = world.sizeM;
  const heightsM = Float32Array.from({ length: width * depth }, (_, i) =>
    groundM(world, i % width, Math.floor(i / width)),
  );
  // Across the 4 m around a place: under 33° of slope, and no deep water.
  const fits = (cell: number) => {
    const [west, east, north, south] = [-2, 2, -2 * width, 2 * width].map((offset) => heightsM[cell + offset]);
    const isOnMap = cell % width >= 2 && cell % width < width - 2;
    const lowestM = Math.min(west, east, north, south);
    const isSmooth = Math.abs(heightsM[cell] - (west + east + north + south) / 4) <= 0.75;
    return (
      isOnMap && isSmooth && Math.hypot(east - west, south - north) <= 2.6 && lowestM >= world.waterLevel / 2 - 1.2
    );
  };
  const cellOf = (point: Vec3) => Math.floor(point.z) * width + Math.floor(point.x);
  const steps = new Float32Array(width * depth).fill(Infinity);
  const queue = [cellOf(from)];
  steps[queue[0]] = 0;
  for (const cell of queue) {
    // Diagonal steps on every other ring make the front an octagon, which is within 12% of a circle.
    const diagonals = steps[cell] % 2 === 0 ? [] : [-width - 1, -width + 1, width - 1, width + 1];
    for (const offset of [-1, 1, -width, width, ...diagonals]) {
      if (steps[cell + offset] !== Infinity || !fits(cell + offset)) continue;
      steps[cell + offset] = steps[cell] + 1;
      queue.push(cell + offset);
    }
  }
  return (point: Vec3) => steps[cellOf(point)];
}

/** Whether the ground is at one height out to a radius, with nothing standing on it or over it. */
export function isLevelAndOpen(world: VoxelWorld, position: Vec3, radiusM: number) {
  const places = Array.from({ length: 96 }, (_, i) => addScaled(position, direction(i), (((i % 4) + 1) * radiusM) / 4));
  return places.every((point) => floorHeightM(world, { ...point, y: world.sizeM.y }) === position.y);
}

/** What is wrong with a map's starts and goals. */
export function startFaults(map: BattleMap) {
  if (!map.goals) return ['no goals'];
  const world = new VoxelWorld(map.world);
  const distanceM = drivingDistances(world, map.starts[0].position);
  const faults = map.starts.length < 24 ? [`only ${map.starts.length} starts`] : [];
  map.starts.forEach(({ position }, index) => {
    if (!isLevelAndOpen(world, position, 3.8)) faults.push(`start ${index} is not level and open`);
    if (position.y <= world.waterLevel / 2) faults.push(`start ${index} is wet`);
    if (distanceM(position) === Infinity) faults.push(`start ${index} is cut off`);
  });
  map.goals.forEach(({ position }, side) => {
    const homes = map.starts.map((start) => flatDistance(start.position, position)).filter((apartM) => apartM < 55);
    if (!isLevelAndOpen(world, position, 13.5)) faults.push(`goal ${side} is not level and open`);
    if (distanceM(position) === Infinity) faults.push(`goal ${side} is cut off`);
    if (homes.length < 3) faults.push(`goal ${side} has only ${homes.length} starts near it`);
    if (Math.min(...homes) < 20) faults.push(`goal ${side} has a start on it`);
  });
  const apartM = flatDistance(map.goals[0].position, map.goals[1].position);
  if (apartM < 110 || apartM > 170) faults.push(`the goals are ${apartM} m apart`);
  return faults;
}

/** How deep the dry ground under a point is, down to the first that is slow to drill. */
export function softEarthM(world: VoxelWorld, { x, y, z }: Vec3) {
  let depth = 0;
  const isSoft = (voxel: number) => voxel > 1 && world.materialOf(voxel).drillSpeed >= 0.4;
  while (
    y * 2 - depth > world.waterLevel &&
    isSoft(world.voxel(Math.floor(x * 2), y * 2 - 1 - depth, Math.floor(z * 2)))
  )
    depth++;
  return depth / 2;
}

/** The ground's height at each half metre along a line. */
export function profile(world: VoxelWorld, from: Vec3, to: Vec3) {
  const steps = Math.round(flatDistance(from, to) * 2);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const { x, z } = mix(from, to, step / steps);
    return groundM(world, x, z);
  });
}

type Cell = [number, number, number];

/** How many solid voxels have no chain of faces to the floor. */
export function floatingVoxels(world: VoxelWorld) {
  const loose = new Set();
  const keyOf = (x: number, y: number, z: number) => (z * world.size.x + x) * world.size.y + y;
  const hanging: Cell[] = [];
  for (let z = 0; z < world.size.z; z++) {
    for (let x = 0; x < world.size.x; x++) {
      let cy = 0;
      while (world.solidWord(x, cy, z) === -1) cy++;
      const word = world.solidWord(x, cy, z);
      const firstGap = cy * 32 + 31 - Math.clz32(~word & (word + 1));
      for (let y = surfaceHeight(world, x, z) - 1; y > firstGap; y--) {
        if (world.isSolid(x, y, z)) hanging.push([x, y, z]);
      }
    }
  }
  for (const voxel of hanging) loose.add(keyOf(...voxel));
  const around = ([x, y, z]: Cell): Cell[] => [
    [x - 1, y, z],
    [x + 1, y, z],
    [x, y - 1, z],
    [x, y + 1, z],
    [x, y, z - 1],
    [x, y, z + 1],
  ];
  const held = hanging.filter((voxel) =>
    around(voxel).some((next) => world.isSolid(...next) && !loose.has(keyOf(...next))),
  );
  for (const voxel of held) loose.delete(keyOf(...voxel));
  for (const voxel of held) held.push(...around(voxel).filter((next) => loose.delete(keyOf(...next))));
  return loose.size;
}
