import { FIRST_SOLID } from '../../content/palette.ts';
import type { Weapon } from '../../content/weapons/weapon.ts';
import { WEAPONS, type WeaponId } from '../../content/weapons.ts';
import { facing, toWorld } from '../../core/pose.ts';
import { clamp, smoothstep } from '../../core/scalar.ts';
import {
  addScaled,
  atHeight,
  dot,
  flatDistance,
  leftOf,
  mix,
  normalize,
  pitchOf,
  subtract,
  UP,
  type Vec3,
  vec3,
  yawOf,
  ZERO,
} from '../../core/vec3.ts';
import type { Impact, ShotForecast } from '../../rules/ballistics.ts';
import { surfaceOverM } from '../../rules/cover.ts';
import { levelHeading } from '../../rules/flight/rolling.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { GUIDE_COLOURS } from './guideColours.ts';
import type { Lines } from './pen.ts';
import { drapedHeightM, drapedRing, levelRing } from './rings.ts';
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
/** A path has struck something where the cosine of its turn in one tick is under this. */
const KINK = 0.9;
const MOST_BOUNCE_MARKS = 4;
const WALL_STEPS = 12;

/** A small ring that lies on the face where a charge or a mine will stick. */
function stickingRing({ point, normal }: Impact<unknown>): Vec3[] {
  const face = { position: point, rotation: facing(yawOf(normal), pitchOf(normal)) };
  return levelRing(ZERO, STICKING_RADIUS_M).map(({ x, z }) => toWorld(face, vec3(x, z, 0)));
}

function kinksOf(path: readonly Vec3[]): Vec3[] {
  const leg = (to: number): Vec3 => normalize(subtract(path[to], path[to - 1]));
  return path.filter((_, index) => index > 0 && index < path.length - 1 && dot(leg(index), leg(index + 1)) < KINK);
}

/** The outline of a wall that is thrown up across `heading`. */
function wallOutline(world: VoxelWorld, middle: Vec3, heading: Vec3, halfLengthM: number, heightM: number): Vec3[] {
  const foot = Array.from({ length: WALL_STEPS + 1 }, (_, step) => {
    const point = addScaled(middle, leftOf(heading), halfLengthM * ((2 * step) / WALL_STEPS - 1));
    return atHeight(point, drapedHeightM(world, point));
  });
  return [...foot, ...foot.map((point) => addScaled(point, UP, heightM)).reverse(), foot[0]];
}

/** The ground that one press covers. */
function outlinesOf(world: VoxelWorld, weapon: Weapon, path: readonly Vec3[], { point }: Impact<unknown>): Vec3[][] {
  const { flight, trigger, effect, pattern, blast, areaM = blast.craterRadiusM } = weapon;
  const heading = levelHeading(subtract(point, path[0]));
  if (effect?.kind === 'wall') return [wallOutline(world, point, heading, areaM, effect.heightM)];
  let bursts = [point];
  if (trigger.kind === 'hop') bursts = [...kinksOf(path), path[path.length - 1]];
  if (flight.kind === 'burrow' || trigger.kind === 'delve')
    bursts = [atHeight(point, surfaceOverM(world, point) ?? point.y)];
  if (pattern?.kind === 'walk') {
    const { count, stepM } = pattern;
    const rangeM = flatDistance(path[0], point);
    bursts = Array.from({ length: count }, (_, shell) => {
      const wantedM = rangeM + (shell - (count - 1) / 2) * stepM;
      return addScaled(point, heading, clamp(wantedM, weapon.minRangeM, weapon.maxRangeM) - rangeM);
    });
  }
  return bursts.map((burst) => drapedRing(world, burst, areaM));
}

/**
 * A dotted arc, with a mark at each bounce and a ring round each burst. Rings are broken when the shell won't land on
 * the aim. `xRay` draws the part of the path that is in the ground.
 */
export function drawLob(
  pen: Lines,
  xRay: Lines,
  world: VoxelWorld,
  shot: ShotForecast<unknown>,
  id: WeaponId,
  timeS: number,
): void {
  const colour = COLOUR_BY_STATUS[shot.status];
  const { path, impact } = shot;
  const weapon = WEAPONS[id];
  const sticks = 'armingTicks' in weapon.trigger && !weapon.areaM;
  const dots = sticks ? Math.min(TOSS_DOTS, Math.ceil(path.length / 2)) : ARC_DOTS;
  for (let index = 0; index < dots; index++) {
    const share = (index + ((timeS * DOTS_PER_S) % 1)) / dots;
    const place = share * (path.length - 1);
    const point = mix(path[Math.floor(place)], path[Math.ceil(place)], place % 1);
    const lines = world.voxelAt(point) >= FIRST_SOLID ? xRay : pen;
    lines.line(point, point, { colour, width: 0.009, opacity: 0.9 * smoothstep(0, 0.12, share) });
  }
  const ink = { colour, width: 0.007, opacity: 1 };
  if (weapon.trigger.kind === 'bounce') {
    for (const kink of kinksOf(path).slice(0, MOST_BOUNCE_MARKS)) pen.line(kink, kink, { ...ink, width: 0.018 });
  }
  if (!impact) return;
  for (const outline of sticks ? [stickingRing(impact)] : outlinesOf(world, weapon, path, impact)) {
    if (shot.status === 'clear') pen.path(outline, ink);
    else drawDashed(pen, outline, ink, 3);
  }
  pen.line(impact.point, impact.point, { ...ink, width: 0.011 });
}
