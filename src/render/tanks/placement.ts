import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import type { Pose } from '../../core/pose.ts';
import type { Vec3 } from '../../core/vec3.ts';
import type { Model } from '../models/sculpt.ts';

/** Takes a model and its world matrix, which is good only during the call. */
export type Place = (model: Model, matrix: Matrix4) => void;

const part = new Matrix4();
const position = new Vector3();
const angles = new Euler();
const rotation = new Quaternion();
const size = new Vector3();

/** A child of `parent`, good until the next call. A positive pitch raises its +z. */
export function child(parent: Matrix4, at: Vec3, yaw = 0, pitch = 0, roll = 0, scale = 1): Matrix4 {
  rotation.setFromEuler(angles.set(-pitch, yaw, roll, 'YXZ'));
  return part.compose(position.copy(at), rotation, size.setScalar(scale)).premultiply(parent);
}

export function setToPose(matrix: Matrix4, pose: Pose, scale = 1): Matrix4 {
  const { x, y, z, w } = pose.rotation;
  return matrix.compose(position.copy(pose.position), rotation.set(x, y, z, w), size.setScalar(scale));
}
