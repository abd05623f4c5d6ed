import { loadMap } from '../../src/cli/loadMap.ts';
import { DEFAULT_MAP } from '../../src/content/maps.ts';
import { ticks } from '../../src/content/units.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { Match } from '../../src/match/match.ts';
import { skirmishRoster } from '../../src/match/roster.ts';
import { footingM, isTooDeep, traceGround } from '../../src/nav/footing.ts';
import { SIDE_STEPS } from '../../src/voxel/structure/pillars.ts';
import type { VoxelWorld } from '../../src/voxel/world.ts';
import type { Benchmark } from './row.ts';

const SPACING_M = 4;
const ALLOWED_LOSS_PERCENT = 15;

/** The largest set of surface points between which the bots' rule of footing lets a tank drive both ways. */
function mainland(world: VoxelWorld): Set<number> {
  const width = world.sizeM.x / SPACING_M;
  const points = Array.from({ length: (width * world.sizeM.z) / SPACING_M }, (_, index) => {
    const [x, z] = [index % width, Math.floor(index / width)].map((cell) => (cell + 0.5) * SPACING_M);
    return vec3(x, footingM(world, x, world.sizeM.y, z), z);
  });
  const leadsTo = (from: number, to: number, stepX: number, stepZ: number): boolean => {
    const { obstacle, floorsM } = traceGround(world, points[from], vec3(stepX, 0, stepZ), SPACING_M);
    const end = points[to];
    return obstacle === null && floorsM[SPACING_M] === end.y && !isTooDeep(world, end.x, end.y, end.z);
  };
  const placed = new Set<number>();
  let largest = new Set<number>();
  for (let first = 0; first < points.length; first++) {
    if (placed.has(first)) continue;
    const region = new Set([first]);
    for (const here of region) {
      placed.add(here);
      for (const [stepX, stepZ] of SIDE_STEPS) {
        const next = here + stepX + stepZ * width;
        if (leadsTo(here, next, stepX, stepZ) && leadsTo(next, here, -stepX, -stepZ)) region.add(next);
      }
    }
    if (region.size > largest.size) largest = region;
  }
  return largest;
}

/** The battle goes on past the skirmish's end, to the full ten minutes. */
export const SCAR_BENCHMARK: Benchmark = {
  name: 'scars',
  async measure(seed) {
    const map = await loadMap(DEFAULT_MAP, seed);
    const match = await Match.create({ map, mode: 'skirmish', seed, roster: skirmishRoster(0, 8, ['regular']) });
    const before = [...mainland(match.world)];
    while (match.tick < ticks(600)) match.step();
    const after = mainland(match.world);
    const note = `8 bots for ten minutes: ${match.state.craters} craters, ${match.state.kills.length} kills`;
    match.dispose();
    const ours = (100 * before.filter((point) => !after.has(point)).length) / before.length;
    return { unit: '% of drivable land lost', ours, peer: ALLOWED_LOSS_PERCENT, peerName: 'the most allowed', note };
  },
};
