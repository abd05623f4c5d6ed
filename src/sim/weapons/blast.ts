import { WATER } from '../../content/palette.ts';
import { VOXEL_M } from '../../content/units.ts';
import { type Blast, WEAPONS } from '../../content/weapons.ts';
import { closestPointInBox } from '../../core/box.ts';
import {
  add,
  addScaled,
  distance,
  mix,
  normalize,
  scale,
  subtract,
  UP,
  type Vec3,
  vec3,
  ZERO,
} from '../../core/vec3.ts';
import type { Impact } from '../../rules/ballistics.ts';
import { hullBox, TANK_RADIUS_M, tankCentre, turretBox } from '../../rules/tankGeometry.ts';
import type { Edit } from '../../voxel/edit.ts';
import { castRay, hasLineOfSight } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { type Battlefield, editTerrain } from '../battlefield.ts';
import { applyImpulse } from '../physics/impulse.ts';
import { allChassis, isTank, type Shell, type Tank, type Wreck } from '../state.ts';
import { hurt } from '../tank/damage.ts';

/** The fireball's middle stands this far off the ground, so that one step of a slope is no shield. */
const BURST_HEIGHT_M = 0.9;
/** At 1, the hardest breakable material would just escape a dent. */
const HARDNESS_EFFECT = 0.85;
/** A blast in a crater reaches this far past its own rim, so the crater widens as it deepens and stays a bowl. */
const WIDENING = 1.35;
const SLOPE_SAMPLES = [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5].map((voxels) => voxels * VOXEL_M);

/** Which way the ground faces at a point, as a slope and not as the steps that it is made of. */
function slopeNormal(world: VoxelWorld, point: Vec3, back: Vec3): Vec3 {
  let away = ZERO;
  for (const x of SLOPE_SAMPLES) {
    for (const y of SLOPE_SAMPLES) {
      for (const z of SLOPE_SAMPLES) {
        if (world.voxelAt(add(point, vec3(x, y, z))) > WATER) away = subtract(away, vec3(x, y, z));
      }
    }
  }
  return normalize(add(away, back));
}

/** A bowl: the cap of a large sphere that rests in the ground, cut off a little past its rim. */
function crater({ craterRadiusM, craterDepthM }: Blast, point: Vec3, normal: Vec3): Edit {
  const radius = (craterRadiusM * craterRadiusM + craterDepthM * craterDepthM) / (2 * craterDepthM);
  return {
    kind: 'carve',
    volume: { shape: 'sphere', centre: addScaled(point, normal, radius - craterDepthM), radius },
    within: { shape: 'sphere', centre: point, radius: craterRadiusM * WIDENING },
    resistanceM: craterDepthM * HARDNESS_EFFECT,
  };
}

/** The share of a blast's force that reaches a hull, after distance and whatever ground lies between. */
function exposure(world: VoxelWorld, chassis: Tank | Wreck, point: Vec3, burst: Vec3, reachM: number): number {
  if (distance(chassis.position, point) > reachM + TANK_RADIUS_M) return 0;
  const hull = hullBox(chassis);
  const gapM = Math.min(...[hull, turretBox(chassis)].map((box) => distance(closestPointInBox(box, point), point)));
  const centre = tankCentre(chassis);
  const spots = [mix(closestPointInBox(hull, burst), centre, 0.2), centre, turretBox(chassis).position];
  const inSight = spots.filter((spot) => hasLineOfSight(world, burst, spot)).length;
  return Math.max(0, 1 - gapM / reachM) * (inSight / spots.length);
}

/** `back` points the way that the shell came. A tank that was hit is shoved here, but its damage is the hit's. */
export function explode(field: Battlefield, shell: Shell, impact: Impact<Tank | Wreck>, back: Vec3): void {
  const { world, state } = field;
  const { point } = impact;
  const { blast } = WEAPONS[shell.weapon];
  const normal = impact.tank ? back : slopeNormal(world, point, back);
  const clearOfGround = addScaled(point, back, 0.05);
  const roomM = castRay(world, clearOfGround, normal, BURST_HEIGHT_M)?.distanceM ?? BURST_HEIGHT_M;
  const burst = addScaled(clearOfGround, normal, roomM * 0.95);
  const voxel = world.voxelAt(burst) === WATER ? WATER : impact.voxel;
  field.events.push({ type: 'blast', by: shell.by, weapon: shell.weapon, position: point, normal, voxel });

  // Before the crater is cut: ground that a blast destroys has still taken its force.
  for (const chassis of allChassis(state)) {
    const wasHit = chassis === impact.tank;
    const share = wasHit ? 1 : exposure(world, chassis, point, burst, blast.reachM);
    if (share === 0) continue;
    const centre = tankCentre(chassis);
    const shove = normalize(addScaled(normalize(subtract(centre, point)), UP, 0.5));
    applyImpulse(
      chassis,
      scale(shove, blast.shoveMps * share),
      mix(centre, closestPointInBox(hullBox(chassis), point), 0.2),
    );
    if (wasHit || !isTank(chassis)) continue;
    hurt(field, chassis, {
      by: shell.by,
      cause: shell.weapon,
      amount: blast.damage * share,
      from: point,
      facing: null,
    });
  }
  if (editTerrain(field, crater(blast, point, impact.tank ? UP : normal)) > 0) state.craters++;
}
