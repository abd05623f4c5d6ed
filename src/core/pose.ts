import { cos, sin } from './angle.ts';
import { add, FORWARD, subtract, type Vec3, vec3, yawOf } from './vec3.ts';

export interface Quat {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly w: number;
}

export interface Pose {
  readonly position: Vec3;
  readonly rotation: Quat;
}

/** The rotation that points +z along `direction(yaw, pitch)`, with no roll. */
export function facing(yaw: number, pitch = 0): Quat {
  const sinYaw = sin(yaw / 2);
  const cosYaw = cos(yaw / 2);
  const sinPitch = sin(pitch / 2);
  const cosPitch = cos(pitch / 2);
  return { x: -cosYaw * sinPitch, y: sinYaw * cosPitch, z: sinYaw * sinPitch, w: cosYaw * cosPitch };
}

/** `inner` first, then `outer`. */
export function compose(outer: Quat, inner: Quat): Quat {
  return {
    x: outer.w * inner.x + outer.x * inner.w + outer.y * inner.z - outer.z * inner.y,
    y: outer.w * inner.y - outer.x * inner.z + outer.y * inner.w + outer.z * inner.x,
    z: outer.w * inner.z + outer.x * inner.y - outer.y * inner.x + outer.z * inner.w,
    w: outer.w * inner.w - outer.x * inner.x - outer.y * inner.y - outer.z * inner.z,
  };
}

export function rotate(q: Quat, v: Vec3): Vec3 {
  const x = 2 * (q.y * v.z - q.z * v.y);
  const y = 2 * (q.z * v.x - q.x * v.z);
  const z = 2 * (q.x * v.y - q.y * v.x);
  return vec3(v.x + q.w * x + q.y * z - q.z * y, v.y + q.w * y + q.z * x - q.x * z, v.z + q.w * z + q.x * y - q.y * x);
}

export function unrotate(q: Quat, v: Vec3): Vec3 {
  return rotate({ x: q.x, y: q.y, z: q.z, w: -q.w }, v);
}

export function toWorld(pose: Pose, local: Vec3): Vec3 {
  return add(pose.position, rotate(pose.rotation, local));
}

export function toLocal(pose: Pose, point: Vec3): Vec3 {
  return unrotate(pose.rotation, subtract(point, pose.position));
}

export function headingOf(pose: Pose): number {
  return yawOf(rotate(pose.rotation, FORWARD));
}
