import { KIT_IDS, KITS } from '../../src/content/kits.ts';
import { SKILL_IDS } from '../../src/content/modes.ts';
import { VOXEL } from '../../src/content/palette.ts';
import { TICK_S, ticks } from '../../src/content/units.ts';
import { TURN } from '../../src/core/angle.ts';
import { facing } from '../../src/core/pose.ts';
import { pick, type RandomStream, randomBetween, randomStream } from '../../src/core/random.ts';
import { addScaled, direction, flatDistance, type Vec3, vec3 } from '../../src/core/vec3.ts';
import { Match } from '../../src/match/match.ts';
import type { MatchSetup } from '../../src/protocol/setup.ts';
import { surfaceHeight } from '../../src/voxel/columns.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import type { VoxelWorld } from '../../src/voxel/world.ts';
import { GROUND_M, worldFromHeights } from './worlds.ts';

export const PREDICAMENTS = ['walled in', 'in a pit', 'across a gorge'] as const;
export type Predicament = (typeof PREDICAMENTS)[number];

const SIZE = vec3(192, 64, 192);
const MIDDLE = vec3(48, GROUND_M, 48);
/** The bot and its goal lie this far to each side of the middle. */
const HALF_WAY_M = 30;
const ARRIVAL_M = 8;
const ALLOWED_S = 60;

function makeWorld(predicament: Predicament, chance: RandomStream, start: Vec3, yaw: number): VoxelWorld {
  const between = (min: number, max: number): number => randomBetween(chance, min, max);
  const [swellM, phase] = [between(0, 1.5), between(0, TURN)];
  const landM = (x: number, z: number): number => GROUND_M + swellM * Math.sin(x / 11 + phase) * Math.cos(z / 13);
  const options = { size: SIZE, voxel: pick(chance, [VOXEL.sand, VOXEL.soil, VOXEL.clay, VOXEL.rock]) };
  /** From a bank too steep to drive to a sheer face. */
  const steepness = between(1.5, 8);
  if (predicament === 'in a pit') {
    const [radiusM, depthM] = [between(4.5, 10), between(3, 11)];
    const sunkM = (x: number, z: number): number =>
      Math.min(depthM, Math.max(0, depthM - steepness * (Math.hypot(x - start.x, z - start.z) - radiusM)));
    return worldFromHeights((x, z) => landM(x, z) - sunkM(x, z), options);
  }
  if (predicament === 'across a gorge') {
    const across = direction(yaw + between(-0.5, 0.5));
    const [halfWidthM, depthM, bendM] = [between(5, 14), between(6, 14), between(0, 3)];
    const sunkM = (x: number, z: number): number => {
      const offM = (x - MIDDLE.x) * across.x + (z - MIDDLE.z) * across.z + bendM * Math.sin((x + z) / 17 + phase);
      return Math.min(depthM, Math.max(0, steepness * (halfWidthM - Math.abs(offM))));
    };
    const waterLevelM = pick(chance, [0, GROUND_M - 3]);
    return worldFromHeights((x, z) => landM(x, z) - sunkM(x, z), { ...options, waterLevelM });
  }
  const world = worldFromHeights(landM, options);
  const [sides, radiusM, thicknessM, heightM] = [
    pick(chance, [4, 5, 8]),
    between(5, 12),
    between(1, 5),
    between(4, 10),
  ];
  const voxel = pick(chance, [VOXEL.packedEarth, VOXEL.rock, VOXEL.deck, VOXEL.concrete]);
  for (let side = 0; side < sides; side++) {
    const sideYaw = phase + (side * TURN) / sides;
    const position = addScaled(start, direction(sideYaw), radiusM + thicknessM / 2);
    const halfSize = vec3((radiusM + thicknessM) * Math.tan(TURN / 2 / sides), heightM, thicknessM / 2);
    applyEdit(world, { kind: 'fill', volume: { shape: 'box', position, rotation: facing(sideYaw), halfSize }, voxel });
  }
  return world;
}

/** One bot of any kit, drive and skill. The only other start is its goal, to which it patrols. */
function predicamentSetup(predicament: Predicament, seed: number): MatchSetup {
  const chance = randomStream(seed, predicament);
  const yaw = randomBetween(chance, 0, TURN);
  const spots = [-HALF_WAY_M, HALF_WAY_M].map((metres) => addScaled(MIDDLE, direction(yaw), metres));
  const world = makeWorld(predicament, chance, spots[0], yaw);
  const starts = spots.map(({ x, z }) => ({
    position: vec3(x, surfaceHeight(world, Math.floor(x * 2), Math.floor(z * 2)) / 2, z),
    yaw: randomBetween(chance, 0, TURN),
  }));
  const drive = pick(chance, ['tracks', 'tracks', 'wheels', 'hover'] as const);
  const loadout = { ...KITS[pick(chance, KIT_IDS)].loadout, drive };
  const roster = [{ name: 'Bot', team: 0, skill: pick(chance, SKILL_IDS), loadout }];
  return { map: { name: predicament, world: world.snapshot(), starts }, mode: 'skirmish', seed, roster };
}

/** Whether the bot reaches its goal alive within a minute. */
export async function playPredicament(
  predicament: Predicament,
  seed: number,
  onTick?: (match: Match) => void,
): Promise<{ hasArrived: boolean; longestStuckS: number }> {
  const setup = predicamentSetup(predicament, seed);
  const match = await Match.create(setup);
  const [crew] = match.state.crews;
  const goal = setup.map.starts[1].position;
  const isThere = (): boolean =>
    crew.tank !== null && flatDistance(crew.tank.position, goal) < ARRIVAL_M && crew.tank.position.y > goal.y - 3;
  while (crew.deaths === 0 && !isThere() && match.tick < ticks(ALLOWED_S)) {
    match.step();
    onTick?.(match);
  }
  match.dispose();
  return { hasArrived: isThere(), longestStuckS: crew.record.longestStuckTicks * TICK_S };
}
