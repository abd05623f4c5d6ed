import { HULL_BOX } from '../../content/tankShape.ts';
import type { PlantedToolId } from '../../content/tools.ts';
import { toWorld } from '../../core/pose.ts';
import { addScaled, DOWN, UP, type Vec3 } from '../../core/vec3.ts';
import { figuresOf } from '../../rules/figures.ts';
import { castRay } from '../../voxel/ray.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Device, Tank } from '../state.ts';
import { plant } from '../weapons/devices.ts';
import { gapToHullM, hullsBut } from '../weapons/hits.ts';

const LONGEST_DROP_M = 4;
/** A beacon is buried unless there is this much room over it. */
const HEADROOM_M = 2.6;
/** A tank arrives just off the ground. */
const ARRIVAL_M = 0.3;

/** Lets a tool down to the ground from a point in hull space. Returns false if there is none near. */
export function plantTool(field: Battlefield, tank: Tank, tool: PlantedToolId, chute: Vec3): boolean {
  const ground = castRay(field.world, toWorld(tank, chute), DOWN, LONGEST_DROP_M);
  if (ground) plant(field, tool, tank.id, ground.point, UP);
  return ground !== null;
}

export function plantBeacon(field: Battlefield, tank: Tank): boolean {
  tank.arms.beaconRotation = tank.rotation;
  return plantTool(field, tank, 'teleport', UP);
}

/** Returns false while another hull stands on the beacon. One that has been buried is lost. */
export function recall(field: Battlefield, tank: Tank, beacon: Device): boolean {
  const { world, state, physics } = field;
  const to = addScaled(beacon.position, UP, ARRIVAL_M);
  if (hullsBut(state, tank).some((hull) => gapToHullM(hull, to) < HULL_BOX.halfSize.z)) return false;
  state.devices = state.devices.filter((device) => device !== beacon);
  if (castRay(world, to, UP, HEADROOM_M)) return false;
  field.events.push({ type: 'teleported', tank: tank.id, from: tank.position, to });
  physics.remove(tank);
  Object.assign(
    tank,
    physics.addHull({ position: to, rotation: tank.arms.beaconRotation }, figuresOf(tank.loadout).massKg),
  );
  tank.fallSpeedMps = 0;
  tank.grade = null;
  return true;
}
