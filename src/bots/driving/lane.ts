import { WATER } from '../../content/palette.ts';
import { HULL_BOX } from '../../content/tankShape.ts';
import { WEAPON_IDS, WEAPONS } from '../../content/weapons.ts';
import { type Pose, toLocal } from '../../core/pose.ts';
import { addScaled, direction, distance, dot, leftOf, subtract, type Vec3, vec3 } from '../../core/vec3.ts';
import { type Obstacle, rideHeightM, traceGround } from '../../nav/footing.ts';
import { mobilityOf } from '../../nav/traveller.ts';
import type { DeviceView } from '../../protocol/view.ts';
import { TANK_RADIUS_M } from '../../rules/tankGeometry.ts';
import type { Situation } from '../situation.ts';

export const NOSE_M = HULL_BOX.halfSize.z;
/** Half the hull's width, and a little to spare. */
const FLANK_M = HULL_BOX.halfSize.x + 0.45;
const FLANKS_M = [FLANK_M, -FLANK_M];
/** Ground beside the lane's middle that is higher or lower than this would catch or drop a track. */
const FLANK_STEP_M = 1.25;
/** Over two metres. */
const STEEP_RISE_M = 0.75;
/** Room for the hull's corners to swing as it turns. */
const MINE_BERTH_M = TANK_RADIUS_M + WEAPONS.mine.trigger.radiusM;
const MINES = new Set<string>(WEAPON_IDS.filter((id) => WEAPONS[id].trigger.kind === 'proximity'));
const NARROW_M = 4;
const FACE_M = 7;
const BRINK_M = 8;

/** A tank's width of ground, straight out from the bot. */
export interface Lane {
  readonly yaw: number;
  /** From the tank's middle to the obstacle, or the whole length looked at. */
  readonly clearM: number;
  /** The height of the ground there. */
  readonly endYM: number;
  readonly obstacle: Obstacle | Pose | DeviceView | null;
  /** 0 to 1: how much of it has a wall or a drop at a track. */
  readonly scraping: number;
  /** 0 to 1: how much of it is steep or under water, and so slow. */
  readonly toil: number;
}

export function surveyLane(situation: Situation, yaw: number, lengthM: number): Lane {
  const { world, self, others, wrecks, sentries, devices, view } = situation;
  const along = direction(yaw);
  const left = leftOf(along);
  const mobility = mobilityOf(self.loadout);
  const ground = traceGround(world, self.position, along, lengthM, mobility);
  const isAhead = ({ position }: { position: Vec3 }): boolean =>
    distance(position, self.position) < lengthM + 2 * NOSE_M && dot(subtract(position, self.position), along) > 0;
  const hulls: Pose[] = [];
  for (const group of [others, wrecks, sentries, view.cores])
    for (const hull of group) if (isAhead(hull)) hulls.push(hull);
  const mines = devices.filter((device) => MINES.has(device.kind) && device.team !== self.team && isAhead(device));
  let scrapes = 0;
  let toils = 0;
  const laneTo = (metre: number, obstacle: Lane['obstacle']): Lane => ({
    yaw,
    clearM: metre,
    endYM: ground.floorsM[metre],
    obstacle,
    scraping: Math.min(1, scrapes / lengthM),
    toil: toils / lengthM,
  });
  for (let metre = 2; metre <= ground.lengthM; metre++) {
    const x = self.position.x + along.x * metre;
    const z = self.position.z + along.z * metre;
    const floorM = ground.floorsM[metre];
    const middle = vec3(x, floorM, z);
    const blocker =
      hulls.find((hull) => touches(hull, middle)) ??
      mines.find(({ position }) => distance(position, middle) < MINE_BERTH_M);
    if (blocker) return laneTo(metre, blocker);
    const isSteep = Math.abs(floorM - ground.floorsM[metre - 2]) > STEEP_RISE_M;
    if (isSteep || world.voxelAt(middle) === WATER) toils++;
    for (const sideM of FLANKS_M) {
      const flankM = rideHeightM(world, mobility, x + left.x * sideM, floorM, z + left.z * sideM);
      if (Math.abs(flankM - floorM) > FLANK_STEP_M) scrapes++;
    }
  }
  return laneTo(ground.lengthM, ground.obstacle);
}

function touches(hull: Pose, laneMiddle: Vec3): boolean {
  const { x, y, z } = toLocal(hull, laneMiddle);
  const { halfSize } = HULL_BOX;
  return Math.abs(x) < halfSize.x + FLANK_M && Math.abs(z) < halfSize.z + FLANK_M && Math.abs(y) < NOSE_M;
}

/** A tank, a wreck, a fixture or a mine, rather than the ground. */
export function endsAtHull({ obstacle }: Lane): boolean {
  return obstacle !== null && typeof obstacle === 'object';
}

/** Where on a lane to stop: nose to a wall, but well back from a brink, over which a shell could shove the tank. */
export function laneEnd({ self }: Situation, lane: Lane): Vec3 {
  const shortM = lane.obstacle === 'drop' || lane.obstacle === 'water' ? BRINK_M : NOSE_M;
  const { x, z } = addScaled(self.position, direction(lane.yaw), Math.max(0, lane.clearM - shortM));
  return vec3(x, lane.endYM, z);
}

/** A drill that stopped now would leave the tank in a dead end. */
export function facesWall({ world, self, heading }: Situation): boolean {
  return traceGround(world, self.position, direction(heading), FACE_M).obstacle === 'wall';
}

/** In a tunnel or on a bridge, where there is no room to turn round or to pass. */
export function isInNarrows({ world, self, heading }: Situation): boolean {
  const sideways = leftOf(direction(heading));
  const roomM = (side: Vec3): number => traceGround(world, self.position, side, 2 * NARROW_M).lengthM;
  return roomM(sideways) + roomM(vec3(-sideways.x, 0, -sideways.z)) < 2 * NARROW_M;
}
