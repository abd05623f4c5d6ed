import { Matrix4 } from 'three';
import type { DriveId } from '../../content/parts.ts';
import { TRACKS } from '../../content/tankShape.ts';
import { clamp } from '../../core/scalar.ts';
import { scale, vec3 } from '../../core/vec3.ts';
import type { Detail } from '../models/modelQuads.ts';
import {
  CUSHION_MODEL,
  DISTANT_TRACKS,
  FAN_MODEL,
  FANS,
  LINK_MODEL,
  TYRE_MODEL,
  TYRE_RADIUS_M,
  WHEEL_MODEL,
  WHEEL_RADIUS_M,
} from './driveModels.ts';
import { HULL_VOXEL_M } from './hullModels.ts';
import { child, type Place, setToPose } from './placement.ts';
import type { TankFigure } from './tankFigure.ts';
import { END_WHEEL, placeLinks, ROAD_WHEEL_HEIGHT_M } from './trackPath.ts';

/** Past these a wheel would come through the skirts or the fender, or leave its track. */
const MAX_WHEEL_LIFT_M = 0.45;
const MAX_TYRE_LIFT_M = 0.2;
/** Each axle follows one of the match's springs. */
const AXLES = [
  { z: 2.45, spring: 0, steering: 1 },
  { z: 0.82, spring: 2, steering: 0.4 },
  { z: -0.82, spring: 3, steering: 0 },
  { z: -2.45, spring: 5, steering: -0.5 },
];

const hull = new Matrix4();

/** `side` is 0 for the left. The right side's wheels are turned round to show their faces, and so roll the other way. */
type PlaceSide = (figure: TankFigure, side: number, liftsM: number[], place: Place) => void;

const placeTrack: PlaceSide = (figure, side, liftsM, place) => {
  const sign = 1 - 2 * side;
  const x = sign * TRACKS.offsetM;
  const travelM = figure.travelM[side];
  const placeWheel = (y: number, z: number, radiusM: number): void => {
    const roll = (sign * -travelM) / radiusM + z;
    place(WHEEL_MODEL, child(hull, vec3(x, y, z), side * Math.PI, roll, 0, radiusM / WHEEL_RADIUS_M));
  };
  TRACKS.wheelZ.forEach((z, wheel) => {
    placeWheel(ROAD_WHEEL_HEIGHT_M + liftsM[wheel], z, WHEEL_RADIUS_M);
  });
  for (const z of [END_WHEEL.z, -END_WHEEL.z]) placeWheel(END_WHEEL.y, z, END_WHEEL.radiusM);
  for (const { y, z, roll } of placeLinks(travelM, liftsM)) place(LINK_MODEL, child(hull, vec3(x, y, z), 0, -roll));
};

const placeTyres: PlaceSide = (figure, side, liftsM, place) => {
  const sign = 1 - 2 * side;
  for (const { z, spring, steering } of AXLES) {
    const at = vec3(sign * TRACKS.offsetM, TYRE_RADIUS_M + Math.min(liftsM[spring], MAX_TYRE_LIFT_M), z);
    const roll = (sign * -figure.travelM[side]) / TYRE_RADIUS_M + z;
    place(TYRE_MODEL, child(hull, at, side * Math.PI + steering * figure.steering, roll));
  }
};

const placeFans: PlaceSide = (figure, side, _liftsM, place) => {
  for (const z of FANS.z) {
    const at = scale(vec3((1 - 2 * side) * FANS.x, FANS.y, z), HULL_VOXEL_M);
    place(FAN_MODEL, child(hull, at, side * Math.PI, figure.fanAngle + z));
  }
};

const MOVING_PARTS: Record<DriveId, PlaceSide> = { tracks: placeTrack, wheels: placeTyres, hover: placeFans };

export function placeRunningGear(figure: TankFigure, drive: DriveId, detail: Detail, place: Place): void {
  setToPose(hull, figure.pose);
  if (drive === 'hover') place(CUSHION_MODEL, hull);
  if (detail === 'coarse' && drive === 'tracks') place(DISTANT_TRACKS, hull);
  if (detail === 'coarse' && drive !== 'wheels') return;
  const wheelCount = TRACKS.wheelZ.length;
  for (const side of [0, 1]) {
    const liftsM = figure.wheelLiftM
      .slice(side * wheelCount, (side + 1) * wheelCount)
      .map((liftM) => clamp(liftM, -MAX_WHEEL_LIFT_M, MAX_WHEEL_LIFT_M));
    MOVING_PARTS[drive](figure, side, liftsM, place);
  }
}
