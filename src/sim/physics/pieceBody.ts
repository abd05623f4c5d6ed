import { ColliderDesc, RigidBodyDesc, type World } from '@dimforge/rapier3d-deterministic-compat';
import { VOXEL_M } from '../../content/units.ts';
import type { Pose } from '../../core/pose.ts';
import { forEachVoxel, type Lump, lumpVoxel } from '../../voxel/structure/lump.ts';
import { COLLISION_GROUPS } from './collisionGroups.ts';

/** Toward the eight corners and the six faces of a cube. */
const BEARINGS = [
  ...[-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].map((z) => [x, y, z]))),
  ...[-1, 1].flatMap((sign) => [
    [sign, 0, 0],
    [0, sign, 0],
    [0, 0, sign],
  ]),
];
/** In voxels past the outermost centres, which gives even a flat lump's hull some body. */
const MARGIN = 0.3;
/** The hull is narrower than the lump, so a piece slips out of the hole that it was cut from. */
const NARROWING = 0.82;

/** The lump's outermost point along each bearing, about its middle. */
function outline(lump: Lump): Float32Array {
  const farthest = new Float64Array(BEARINGS.length).fill(-Infinity);
  const points = new Float32Array(3 * BEARINGS.length);
  const { size } = lump;
  forEachVoxel(lump, (x, y, z) => {
    if (lumpVoxel(lump, x, y - 1, z) && lumpVoxel(lump, x, y + 1, z)) return;
    for (let i = 0; i < BEARINGS.length; i++) {
      const bearing = BEARINGS[i];
      const along = x * bearing[0] + y * bearing[1] + z * bearing[2];
      if (along <= farthest[i]) continue;
      farthest[i] = along;
      points[3 * i] = (x + 0.5 + bearing[0] * MARGIN - size.x / 2) * VOXEL_M * NARROWING;
      points[3 * i + 1] = (y + 0.5 + bearing[1] * MARGIN - size.y / 2) * VOXEL_M;
      points[3 * i + 2] = (z + 0.5 + bearing[2] * MARGIN - size.z / 2) * VOXEL_M * NARROWING;
    }
  });
  return points;
}

/** Returns the body's handle. The pose is that of the middle of the lump's block. */
export function createPieceBody(physics: World, { position, rotation }: Pose, lump: Lump, massKg: number): number {
  const body = physics.createRigidBody(
    RigidBodyDesc.dynamic()
      .setTranslation(position.x, position.y, position.z)
      .setRotation(rotation)
      .setAngularDamping(0.4)
      .setCanSleep(false),
  );
  const hull = ColliderDesc.convexHull(outline(lump)) as ColliderDesc;
  physics.createCollider(hull.setMass(massKg).setFriction(0.9).setCollisionGroups(COLLISION_GROUPS.piece), body);
  body.recomputeMassPropertiesFromColliders();
  return body.handle;
}
