import { AIMING, OVERHEAD_AIM } from '../../content/controls.ts';
import { wrapAngle } from '../../core/angle.ts';
import { clamp, lerp } from '../../core/scalar.ts';
import { addScaled, atHeight, DOWN, direction, flatDistance, subtract, UP, type Vec3, yawOf } from '../../core/vec3.ts';
import type { ControlSample } from '../../input/controlSample.ts';
import type { TankView } from '../../protocol/view.ts';
import type { Ray } from '../../render/camera/eye.ts';
import { floorHeightM } from '../../voxel/columns.ts';
import { castRay } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { AimingScene } from './aimAssist.ts';
import { turretTop } from './targeting.ts';

interface Bearings {
  readonly yaw: number;
  readonly screenYaw: number;
  readonly cursorRay: Ray | null;
}

/** What a player aims at under the overhead camera: a spot on the ground, at a bearing and a range from the tank. */
export class AimSpot {
  /** The way that a gamepad's stick last pointed. */
  stickYaw = 0;
  private rangeM: number = OVERHEAD_AIM.startM;

  constructor(private readonly world: VoxelWorld) {}

  /** A cursor or a stick points at it, a thumb drags it, and keys swing it and push it out. Returns its bearing. */
  steer(sample: ControlSample, own: TankView, { yaw, screenYaw, cursorRay }: Bearings, dtS: number): number {
    const { nearestM, farthestM, metresPerRadian, stickRate } = OVERHEAD_AIM;
    const { aimPush, turn } = sample;
    if (cursorRay) {
      const { origin, direction: along } = cursorRay;
      const levelM = (own.position.y - origin.y) / along.y;
      return this.moveTo(
        own,
        addScaled(origin, along, castRay(this.world, origin, along, 2 * AIMING.farM)?.distanceM ?? levelM),
      );
    }
    if (sample.dig) return yaw;
    if (aimPush) {
      const share = 1 - Math.exp(-stickRate * dtS);
      const wantedM = lerp(nearestM, farthestM, Math.hypot(aimPush.x, aimPush.y));
      this.stickYaw = screenYaw + Math.atan2(-aimPush.x, -aimPush.y);
      // A stick that is let go passes through every lesser push, so the range comes in slowly.
      this.rangeM = lerp(this.rangeM, wantedM, wantedM > this.rangeM ? share : share / 5);
      return wrapAngle(yaw + wrapAngle(this.stickYaw - yaw) * share);
    }
    if (sample.lookFollowsHull) {
      this.rangeM = clamp(this.rangeM + turn.pitch * metresPerRadian, nearestM, farthestM);
      return wrapAngle(yaw + turn.yaw);
    }
    const raised = addScaled(this.pointFrom(own, yaw), direction(screenYaw), turn.pitch * metresPerRadian);
    const dragged = this.moveTo(own, addScaled(raised, direction(screenYaw + Math.PI / 2), turn.yaw * metresPerRadian));
    this.rangeM = clamp(this.rangeM, nearestM, farthestM);
    return dragged;
  }

  /** Returns its bearing. */
  moveTo(own: TankView, point: Vec3): number {
    this.rangeM = flatDistance(point, own.position);
    return yawOf(subtract(point, own.position));
  }

  pointFrom(own: TankView, yaw: number): Vec3 {
    const over = atHeight(addScaled(own.position, direction(yaw), this.rangeM), this.world.sizeM.y - 1);
    return atHeight(over, floorHeightM(this.world, over));
  }

  /** In a tunnel a gun is laid level, since the spot is out of its sight. A charge still goes to the roof under the spot. */
  rayTo({ own, weapon, depthM }: AimingScene, yaw: number, cursorRay: Ray | null): Ray {
    if (depthM > 0 && weapon.trigger.kind !== 'remote') {
      return { origin: addScaled(turretTop(own), DOWN, 0.5), direction: direction(yaw) };
    }
    // From part of the way down, since a far camera may be beyond an aim's reach.
    if (cursorRay) {
      const skipM = Math.max(0, (this.world.sizeM.y - cursorRay.origin.y) / cursorRay.direction.y);
      return { ...cursorRay, origin: addScaled(cursorRay.origin, cursorRay.direction, skipM) };
    }
    return { origin: addScaled(this.pointFrom(own, yaw), UP, OVERHEAD_AIM.nearestM), direction: DOWN };
  }
}
