import { WEAPONS, type WeaponId } from '../../content/weapons.ts';
import { facing, toWorld } from '../../core/pose.ts';
import { smoothstep } from '../../core/scalar.ts';
import { mix, pitchOf, type Vec3, vec3, yawOf, ZERO } from '../../core/vec3.ts';
import type { Impact, ShotForecast } from '../../rules/ballistics.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { GUIDE_COLOURS } from './guideColours.ts';
import type { Pen } from './pen.ts';
import { drapedRing, levelRing } from './rings.ts';
import { drawDashed } from './shapes.ts';

const COLOUR_BY_STATUS: Record<ShotForecast<unknown>['status'], number> = {
  clear: GUIDE_COLOURS.ready,
  blocked: GUIDE_COLOURS.refused,
  tooFar: GUIDE_COLOURS.outOfReach,
  tooNear: GUIDE_COLOURS.outOfReach,
  angle: GUIDE_COLOURS.outOfReach,
};
const ARC_DOTS = 44;
const TOSS_DOTS = 16;
const DOTS_PER_S = 1.5;
const STICKING_RADIUS_M = 0.9;

/** A small ring that lies on the face where a charge or a mine will stick. */
function stickingRing({ point, normal }: Impact<unknown>): Vec3[] {
  const face = { position: point, rotation: facing(yawOf(normal), pitchOf(normal)) };
  return levelRing(ZERO, STICKING_RADIUS_M).map(({ x, z }) => toWorld(face, vec3(x, z, 0)));
}

/** A dotted arc, and a ring where it ends. The ring is broken when the shell won't land on the aim. */
export function drawLob(
  pen: Pen,
  world: VoxelWorld,
  shot: ShotForecast<unknown>,
  weapon: WeaponId,
  timeS: number,
): void {
  const colour = COLOUR_BY_STATUS[shot.status];
  const { path, impact } = shot;
  const { trigger, areaM, blast } = WEAPONS[weapon];
  const sticks = 'armingTicks' in trigger && !areaM;
  const dots = sticks ? Math.min(TOSS_DOTS, Math.ceil(path.length / 2)) : ARC_DOTS;
  for (let dot = 0; dot < dots; dot++) {
    const share = (dot + ((timeS * DOTS_PER_S) % 1)) / dots;
    const place = share * (path.length - 1);
    const point = mix(path[Math.floor(place)], path[Math.ceil(place)], place % 1);
    pen.line(point, point, { colour, width: 0.009, opacity: 0.9 * smoothstep(0, 0.12, share) });
  }
  if (!impact) return;
  const ink = { colour, width: 0.007, opacity: 1 };
  const ring = sticks ? stickingRing(impact) : drapedRing(world, impact.point, areaM ?? blast.craterRadiusM);
  if (shot.status === 'clear') pen.path(ring, ink);
  else drawDashed(pen, ring, ink, 3);
  pen.line(impact.point, impact.point, { ...ink, width: 0.011 });
}
