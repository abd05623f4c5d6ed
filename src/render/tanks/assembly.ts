import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { MOUNTS, type MountId, TRACKS, TURRET_PIVOT } from '../../content/tankShape.ts';
import { DEGREE } from '../../core/angle.ts';
import { clamp, lerp, smoothstep } from '../../core/scalar.ts';
import { mix, type Vec3, vec3 } from '../../core/vec3.ts';
import { WHEEL_RADIUS_M } from './machineryModels.ts';
import type { TankFigure } from './tankFigure.ts';
import type { CoarsePart, Part } from './tankParts.ts';
import { END_WHEEL, placeLinks, ROAD_WHEEL_HEIGHT_M } from './trackPath.ts';

const RECOIL_M: Record<MountId, number> = { gun: 0.6, mortar: 0.3 };
/** The left auger. At work it reaches out and up, where the driver sees it beside the turret. */
const AUGER = {
  stowed: vec3(0.5, 0.8, 2.2),
  working: vec3(1.3, 1.45, 4),
  workingYaw: 17 * DEGREE,
  workingPitch: 13 * DEGREE,
  workingScale: 1.8,
};
/** Past this a wheel would come through the skirts, or leave its track. */
const MAX_WHEEL_LIFT_M = 0.45;

const hull = new Matrix4();
const turret = new Matrix4();
const part = new Matrix4();
const slide = new Matrix4();
const position = new Vector3();
const angles = new Euler();
const rotation = new Quaternion();
const size = new Vector3();

/** Sets `part` to a child of `parent`. A positive pitch raises its +z. */
function child(parent: Matrix4, at: Vec3, yaw: number, pitch: number, roll = 0, scale = 1): Matrix4 {
  rotation.setFromEuler(angles.set(-pitch, yaw, roll, 'YXZ'));
  return part.compose(position.copy(at), rotation, size.setScalar(scale)).premultiply(parent);
}

function hullMatrix({ pose }: TankFigure): Matrix4 {
  const { x, y, z, w } = pose.rotation;
  return hull.compose(position.copy(pose.position), rotation.set(x, y, z, w), size.setScalar(1));
}

/** Gives the world matrix of each part but the running gear. The matrix is good only during the call. */
export function placeBody(figure: TankFigure, place: (part: CoarsePart, matrix: Matrix4) => void): void {
  place('hull', hullMatrix(figure));
  place('turret', turret.copy(child(hull, TURRET_PIVOT, figure.turretYaw, 0)));
  for (const mount of ['gun', 'mortar'] as const) {
    slide.makeTranslation(0, 0, -RECOIL_M[mount] * figure.recoil(mount));
    place(mount, child(turret, MOUNTS[mount].pivot, 0, figure.mountPitch[mount]).multiply(slide));
  }
  const out = smoothstep(0, 1, figure.augerOut);
  const { x, y, z } = mix(AUGER.stowed, AUGER.working, out);
  const scale = lerp(1, AUGER.workingScale, out);
  for (const side of [1, -1]) {
    const yaw = side * out * AUGER.workingYaw;
    place('auger', child(hull, vec3(side * x, y, z), yaw, out * AUGER.workingPitch, side * figure.augerAngle, scale));
  }
}

/** The same for wheels and track links. */
export function placeRunningGear(figure: TankFigure, place: (part: Part, matrix: Matrix4) => void): void {
  hullMatrix(figure);
  const wheelCount = TRACKS.wheelZ.length;
  [TRACKS.offsetM, -TRACKS.offsetM].forEach((x, side) => {
    const travelM = figure.travelM[side];
    // The right track's wheels are turned round to show their faces, and so roll the other way.
    const placeWheel = (y: number, z: number, radiusM: number): void => {
      const roll = (Math.sign(x) * -travelM) / radiusM + z;
      place('wheel', child(hull, vec3(x, y, z), side * Math.PI, roll, 0, radiusM / WHEEL_RADIUS_M));
    };
    const liftsM = figure.wheelLiftM
      .slice(side * wheelCount, (side + 1) * wheelCount)
      .map((liftM) => clamp(liftM, -MAX_WHEEL_LIFT_M, MAX_WHEEL_LIFT_M));
    TRACKS.wheelZ.forEach((z, wheel) => {
      placeWheel(ROAD_WHEEL_HEIGHT_M + liftsM[wheel], z, WHEEL_RADIUS_M);
    });
    for (const z of [END_WHEEL.z, -END_WHEEL.z]) placeWheel(END_WHEEL.y, z, END_WHEEL.radiusM);
    for (const { y, z, roll } of placeLinks(travelM, liftsM)) place('link', child(hull, vec3(x, y, z), 0, -roll));
  });
}
