import { VOXEL } from '../../../content/palette.ts';
import { VOXEL_M } from '../../../content/units.ts';
import type { EffectOf } from '../../../content/weapons/weapon.ts';
import { facing } from '../../../core/pose.ts';
import { addScaled, atHeight, DOWN, leftOf, UP, vec3, yawOf } from '../../../core/vec3.ts';
import { floorHeightM } from '../../../voxel/columns.ts';
import type { Battlefield } from '../../battlefield.ts';
import type { Zone } from '../armsState.ts';
import { progressOf } from '../openZone.ts';
import { pour } from './moveEarth.ts';

/** A mound's ball is sunk by this share of its radius, which leaves a dome. */
const SUNK = 0.25;
const WALL_PIECE_M = 1.5;
const FOOTING_M = 1.5;

export function raiseMound(field: Battlefield, zone: Zone): void {
  const radius = zone.radiusM * Math.sqrt(progressOf(zone));
  pour(field, zone.by, { shape: 'sphere', centre: addScaled(zone.position, DOWN, radius * SUNK), radius }, VOXEL.soil);
}

/** It grows from the middle both ways, over the lie of the land, but not up a cliff or down one. */
export function raiseWall(field: Battlefield, zone: Zone, { heightM, thicknessM }: EffectOf<'wall'>): void {
  const { position, along, radiusM, by } = zone;
  for (; zone.done < radiusM * progressOf(zone); zone.done += WALL_PIECE_M) {
    for (const side of [-1, 1]) {
      const middle = addScaled(position, leftOf(along), side * (zone.done + WALL_PIECE_M / 2));
      const floorM = floorHeightM(field.world, addScaled(middle, UP, heightM));
      if (Math.abs(floorM - position.y) > heightM + zone.done / 2) continue;
      const halfSize = vec3(WALL_PIECE_M / 2 + VOXEL_M / 2, (heightM + FOOTING_M) / 2, thicknessM / 2);
      const centre = atHeight(middle, floorM + heightM - halfSize.y);
      pour(field, by, { shape: 'box', position: centre, rotation: facing(yawOf(along)), halfSize }, VOXEL.packedEarth);
    }
  }
}
