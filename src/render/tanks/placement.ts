import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Pose } from '../../core/pose.ts';
import type { Vec3 } from '../../core/vec3.ts';
import type { Model } from '../models/sculpt.ts';

/** Takes a model and its world matrix, which is good only during the call. */
export type Place = (model: Model, matrix: Matrix4) => void;

const part = new Matrix4();
const position = new Vector3();
const rotation = new Quaternion();
const size = new Vector3();

/** A child of `parent`, good until the next call. A positive pitch raises its +z. */
export function child(parent: Matrix4, at: Vec3, yaw = 0, pitch = 0, roll = 0, scale = 1): Matrix4 {
  const from = parent.elements;
  const to = part.elements;
  // Each row of the parent is turned about y, x and z in turn: a third of the work of multiplying whole matrices.
  const cosYaw = Math.cos(yaw);
  const sinYaw = Math.sin(yaw);
  const cosPitch = Math.cos(pitch);
  const sinPitch = Math.sin(pitch);
  const cosRoll = scale * Math.cos(roll);
  const sinRoll = scale * Math.sin(roll);
  for (let row = 0; row < 3; row++) {
    const x = from[row];
    const y = from[4 + row];
    const z = from[8 + row];
    const left = cosYaw * x - sinYaw * z;
    const level = sinYaw * x + cosYaw * z;
    const up = cosPitch * y - sinPitch * level;
    to[row] = cosRoll * left + sinRoll * up;
    to[4 + row] = cosRoll * up - sinRoll * left;
    to[8 + row] = scale * (sinPitch * y + cosPitch * level);
    to[12 + row] = from[12 + row] + at.x * x + at.y * y + at.z * z;
  }
  return part;
}

export function setToPose(matrix: Matrix4, pose: Pose, scale = 1): Matrix4 {
  const { x, y, z, w } = pose.rotation;
  return matrix.compose(position.copy(pose.position), rotation.set(x, y, z, w), size.setScalar(scale));
}
