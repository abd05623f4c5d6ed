import { DRILL } from '../../../content/earthworks.ts';
import { HULL_BOX, MOUNTS, TURRET_PIVOT } from '../../../content/tankShape.ts';
import { TICK_S } from '../../../content/units.ts';
import { facing, toWorld } from '../../../core/pose.ts';
import { addScaled, DOWN, length, normalize, pitchOf, type Vec3, vec3, yawOf } from '../../../core/vec3.ts';
import { type Battlefield, editTerrain } from '../../battlefield.ts';
import type { Shell } from '../../state.ts';

const CUT_EVERY_TICKS = 5;
const CUT_LENGTH_M = 2.4;
/** A borer flies at the height of the gun, and its floor starts from the hull's nose. */
const GUN_HEIGHT_M = TURRET_PIVOT.y + MOUNTS.gun.pivot.y;
const NOSE_M = HULL_BOX.halfSize.z - TURRET_PIVOT.z - MOUNTS.gun.pivot.z;

/** The stretch of tunnel at a borer, as wide and high as a drill's. */
export function cutTunnel(field: Battlefield, shell: Shell): void {
  const { position, velocity, ageTicks, by } = shell;
  if (ageTicks % CUT_EVERY_TICKS !== 0 || ageTicks * TICK_S * length(velocity) < NOSE_M) return;
  const along = normalize(velocity);
  const floor = addScaled(position, DOWN, GUN_HEIGHT_M + along.y * NOSE_M);
  const rotation = facing(yawOf(along), pitchOf(along));
  const halfSize = vec3(DRILL.boreWidthM / 2, DRILL.boreHeightM / 2, CUT_LENGTH_M / 2);
  const centre = toWorld({ position: floor, rotation }, vec3(0, halfSize.y, halfSize.z / 2));
  const count = editTerrain(
    field,
    { kind: 'carve', volume: { shape: 'box', position: centre, rotation, halfSize }, resistanceM: 0 },
    by,
  );
  shell.stage = count > 0 ? 'burrowing' : 'flying';
}

/** Sheer, with a round bottom. Hard ground gives a narrower one. */
export function openPit(field: Battlefield, by: number, mouth: Vec3, radiusM: number, depthM: number): void {
  const volume = {
    shape: 'capsule',
    from: mouth,
    to: addScaled(mouth, DOWN, depthM - radiusM),
    radius: radiusM,
  } as const;
  editTerrain(field, { kind: 'carve', volume, resistanceM: radiusM / 2 }, by);
}
