import { PROP } from '../content/earthworks.ts';
import { VOXEL_M } from '../content/units.ts';
import type { Box } from '../core/box.ts';
import { facing } from '../core/pose.ts';
import { atHeight, distance, type Vec3, vec3 } from '../core/vec3.ts';
import { floorBelow } from '../voxel/columns.ts';
import { pillarsBetween } from '../voxel/structure/pillars.ts';
import { cellOf, type VoxelWorld } from '../voxel/world.ts';

/** A post from the ground up to an overhang. `from` is its foot and `to` its head. */
interface Post {
  readonly kind: 'prop' | 'pier';
  readonly from: Vec3;
  readonly to: Vec3;
  readonly box: Box;
}

/** A timber prop for a roof whose underside is aimed at, or a pier for a deck. null if the aim is on neither. */
export function findPost(world: VoxelWorld, tankPosition: Vec3, aim: Vec3): Post | null {
  if (distance(tankPosition, aim) > PROP.reachM) return null;
  const { x, y, z } = cellOf(aim);
  const overhang = pillarsBetween(world, x, z, y - 1, y + 2).find((pillar) => pillar.bottom > 0);
  if (!overhang) return null;
  const material = world.materialOf(world.voxel(x, overhang.bottom, z));
  const isUnderside = Math.abs(aim.y - overhang.bottom * VOXEL_M) < VOXEL_M / 2;
  if (material.crushable || !(isUnderside || material.isDeck)) return null;
  const kind = material.isDeck ? 'pier' : 'prop';
  const halfWidthM = PROP.widthM[kind] / 2;
  const to = vec3(
    Math.round(aim.x / VOXEL_M) * VOXEL_M,
    overhang.bottom * VOXEL_M,
    Math.round(aim.z / VOXEL_M) * VOXEL_M,
  );
  const from = atHeight(to, floorBelow(world, x, overhang.bottom - 1, z) * VOXEL_M);
  // It runs a metre into the roof and the floor, to meet both where they slope.
  const halfSize = vec3(halfWidthM, (to.y - from.y) / 2 + 1, halfWidthM);
  const position = atHeight(to, (from.y + to.y) / 2 - (kind === 'pier' ? 0.5 : 0));
  return { kind, from, to, box: { position, rotation: facing(0), halfSize } };
}
