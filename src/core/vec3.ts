import { atan2, cos, sin } from './angle.ts';
import { length2d, lerp } from './scalar.ts';

/** Y is up. A yaw of 0 faces +z, a positive yaw turns left (toward +x) and a positive pitch looks up. */
export interface Vec3 {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export const ZERO: Vec3 = vec3(0, 0, 0);
export const UP: Vec3 = vec3(0, 1, 0);
export const DOWN: Vec3 = vec3(0, -1, 0);
export const FORWARD: Vec3 = vec3(0, 0, 1);
export const LEFT: Vec3 = vec3(1, 0, 0);

export function vec3(x: number, y: number, z: number): Vec3 {
  return { x, y, z };
}

/** Not a spread: V8 gives each such copy a shape of its own, which slows every function that takes a vector. */
export function atHeight(point: Vec3, y: number): Vec3 {
  return vec3(point.x, y, point.z);
}

export function add(a: Vec3, b: Vec3): Vec3 {
  return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

export function subtract(a: Vec3, b: Vec3): Vec3 {
  return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

export function scale(v: Vec3, factor: number): Vec3 {
  return vec3(v.x * factor, v.y * factor, v.z * factor);
}

export function addScaled(a: Vec3, b: Vec3, factor: number): Vec3 {
  return vec3(a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor);
}

export function mix(from: Vec3, to: Vec3, share: number): Vec3 {
  return vec3(lerp(from.x, to.x, share), lerp(from.y, to.y, share), lerp(from.z, to.z, share));
}

export function dot(a: Vec3, b: Vec3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function cross(a: Vec3, b: Vec3): Vec3 {
  return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

export function length(v: Vec3): number {
  return Math.sqrt(dot(v, v));
}

export function distance(a: Vec3, b: Vec3): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const z = a.z - b.z;
  return Math.sqrt(x * x + y * y + z * z);
}

/** The distance on the map, leaving out height. */
export function flatDistance(a: Vec3, b: Vec3): number {
  return length2d(a.x - b.x, a.z - b.z);
}

/** A vector of no length stays zero. */
export function normalize(v: Vec3): Vec3 {
  const size = length(v);
  return size === 0 ? ZERO : scale(v, 1 / size);
}

export function limitLength(v: Vec3, maxLength: number): Vec3 {
  const size = length(v);
  return size <= maxLength ? v : scale(v, maxLength / size);
}

export function direction(yaw: number, pitch = 0): Vec3 {
  const level = cos(pitch);
  return vec3(sin(yaw) * level, sin(pitch), cos(yaw) * level);
}

/** The level unit direction a quarter turn to the left of another. */
export function leftOf(along: Vec3): Vec3 {
  return vec3(along.z, 0, -along.x);
}

export function yawOf(v: Vec3): number {
  return atan2(v.x, v.z);
}

export function pitchOf(v: Vec3): number {
  return atan2(v.y, length2d(v.x, v.z));
}
