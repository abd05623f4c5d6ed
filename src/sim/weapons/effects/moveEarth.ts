import type { Material } from '../../../content/materials.ts';
import { AIR } from '../../../content/palette.ts';
import { distance, mix, vec3 } from '../../../core/vec3.ts';
import { isInsideTank, TANK_RADIUS_M } from '../../../rules/tankGeometry.ts';
import { boundsOf, type Volume } from '../../../voxel/volume.ts';
import { centreM, forEachRun } from '../../../voxel/volumeRuns.ts';
import { type Battlefield, editTerrain } from '../../battlefield.ts';
import { allChassis } from '../../state.ts';

/** Writes `voxel` into those of a volume's cells that pass a test. */
function rewrite(
  field: Battlefield,
  by: number,
  volume: Volume,
  voxel: number,
  isWanted: (x: number, y: number, z: number) => boolean,
): void {
  const runs: number[] = [];
  forEachRun(field.world, volume, voxel === AIR ? 'ground' : 'all', (x, z, fromY, toY) => {
    let start = fromY;
    for (let y = fromY; y <= toY; y++) {
      if (y < toY && isWanted(x, y, z)) continue;
      if (y > start) runs.push(x, z, start, y);
      start = y + 1;
    }
  });
  if (runs.length > 0) editTerrain(field, { kind: 'runs', runs, voxel }, by);
}

/** Removes only some materials from a volume, and never bedrock. */
export function dissolve(
  field: Battlefield,
  by: number,
  volume: Volume,
  isTaken: (material: Material, x: number, z: number) => boolean,
): void {
  const { world } = field;
  rewrite(field, by, volume, AIR, (x, y, z) => {
    if (!world.isSolid(x, y, z)) return false;
    const material = world.materialOf(world.voxel(x, y, z));
    return material.hardness < Infinity && isTaken(material, x, z);
  });
}

/** Fills a volume with earth, around any hull in it. */
export function pour(field: Battlefield, by: number, volume: Volume, voxel: number): void {
  const { min, max } = boundsOf(volume);
  const hulls = allChassis(field.state).filter(
    ({ position }) => distance(position, mix(min, max, 0.5)) < distance(min, max) / 2 + TANK_RADIUS_M,
  );
  rewrite(
    field,
    by,
    volume,
    voxel,
    (x, y, z) =>
      !field.world.isSolid(x, y, z) &&
      !hulls.some((hull) => isInsideTank(hull, vec3(centreM(x), centreM(y), centreM(z)))),
  );
}
