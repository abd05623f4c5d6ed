import { VOXEL_M } from '../../content/units.ts';
import type { WeaponId } from '../../content/weapons.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { TURN } from '../../core/angle.ts';
import { smoothstep } from '../../core/scalar.ts';
import { add, addScaled, direction, mix, type Vec3, vec3 } from '../../core/vec3.ts';
import type { ShotForecast } from '../../rules/ballistics.ts';
import { floorHeightM } from '../../voxel/columns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { GUIDE_COLOURS } from './guideColours.ts';
import type { Pen } from './pen.ts';

const COLOUR_BY_STATUS: Record<ShotForecast<unknown>['status'], number> = {
  clear: GUIDE_COLOURS.ready,
  blocked: GUIDE_COLOURS.refused,
  tooFar: GUIDE_COLOURS.outOfReach,
  tooNear: GUIDE_COLOURS.outOfReach,
  angle: GUIDE_COLOURS.outOfReach,
};
const ARC_DOTS = 44;
const DOTS_PER_S = 1.5;
const RING_POINTS = 48;
/** The ring follows the ground within this height of the landing. */
const DRAPE_M = 3;

function ringAround(world: VoxelWorld, centre: Vec3, radiusM: number): Vec3[] {
  const points = Array.from({ length: RING_POINTS }, (_, index) =>
    addScaled(centre, direction((TURN * index) / RING_POINTS), radiusM),
  );
  const heights = points.map((point) =>
    Math.max(centre.y - DRAPE_M, floorHeightM(world, add(point, vec3(0, DRAPE_M, 0)))),
  );
  const heightNear = (index: number): number =>
    [-2, -1, 0, 1, 2].reduce((sum, step) => sum + heights[(index + step + RING_POINTS) % RING_POINTS] / 5, 0);
  const ring = points.map(({ x, z }, index) => vec3(x, heightNear(index) + VOXEL_M / 2, z));
  return [...ring, ring[0]];
}

/** A dotted arc, and a ring as wide as the crater. The ring is broken when the shell won't land on the aim. */
export function drawLob(
  pen: Pen,
  world: VoxelWorld,
  shot: ShotForecast<unknown>,
  weapon: WeaponId,
  timeS: number,
): void {
  const colour = COLOUR_BY_STATUS[shot.status];
  const { path, impact } = shot;
  for (let dot = 0; dot < ARC_DOTS; dot++) {
    const share = (dot + ((timeS * DOTS_PER_S) % 1)) / ARC_DOTS;
    const place = share * (path.length - 1);
    const point = mix(path[Math.floor(place)], path[Math.ceil(place)], place % 1);
    pen.line(point, point, { colour, width: 0.009, opacity: 0.9 * smoothstep(0, 0.12, share) });
  }
  if (!impact) return;
  const ink = { colour, width: 0.007, opacity: 1 };
  const ring = ringAround(world, impact.point, WEAPONS[weapon].blast.craterRadiusM);
  if (shot.status === 'clear') pen.path(ring, ink);
  else for (let start = 0; start < RING_POINTS; start += 6) pen.path(ring.slice(start, start + 4), ink);
  pen.line(impact.point, impact.point, { ...ink, width: 0.011 });
}
