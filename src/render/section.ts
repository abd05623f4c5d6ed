import { CUTAWAY_CUT } from '../content/replays.ts';
import type { Box } from '../core/box.ts';
import { facing, toLocal } from '../core/pose.ts';
import { add, addScaled, atHeight, direction, type Vec3, vec3 } from '../core/vec3.ts';
import type { TeamView } from '../protocol/view.ts';
import { boundsOf } from '../voxel/volume.ts';
import { cellOf, type VoxelWorld } from '../voxel/world.ts';
import type { Cut } from './shownGround.ts';

/** Things this near to the face of a cut still have ground under them. */
const LEDGE_M = 3;

/** The ground to take out, up to the sky, so that a camera that looks along `lookYaw` sees a slice through `floor`. */
export function sectionThrough(world: VoxelWorld, floor: Vec3, lookYaw: number): Box {
  const { halfLengthM, depthM, faceM, underM, squareWithin } = CUTAWAY_CUT;
  const square = (Math.round(lookYaw / (Math.PI / 2)) * Math.PI) / 2;
  const yaw = Math.abs(square - lookYaw) < squareWithin ? square : lookYaw;
  const bottomM = Math.max(1, floor.y - underM);
  const halfHeightM = (world.sizeM.y - bottomM) / 2;
  const middle = addScaled(floor, direction(yaw), -faceM - depthM / 2);
  const halfSize = vec3(halfLengthM, halfHeightM, depthM / 2);
  return { position: atHeight(middle, bottomM + halfHeightM), rotation: facing(yaw), halfSize };
}

export function cutOf(section: Box): Cut {
  const within = { shape: 'box', ...section } as const;
  const { min, max } = boundsOf(within);
  return { min: cellOf(min), max: add(cellOf(max), vec3(1, 1, 1)), within };
}

/** Leaves out what stood on the ground that is cut away, and would hang in the air. */
export function withoutCut(view: TeamView, section: Box): TeamView {
  const stands = ({ position }: { position: Vec3 }): boolean => {
    const { x, z } = toLocal(section, position);
    return Math.abs(x) > section.halfSize.x || z < -section.halfSize.z || z > section.halfSize.z - LEDGE_M;
  };
  const { tanks, wrecks, sentries, cores, crates, pads, devices } = view;
  return {
    ...view,
    ...{ tanks: tanks.filter(stands), wrecks: wrecks.filter(stands), sentries: sentries.filter(stands) },
    ...{ cores: cores.filter(stands), crates: crates.filter(stands), pads: pads.filter(stands) },
    devices: devices.filter(stands),
  };
}
