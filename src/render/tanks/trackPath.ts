import { TRACKS } from '../../content/tankShape.ts';
import { lerp } from '../../core/scalar.ts';
import { WHEEL_RADIUS_M } from './driveModels.ts';

/** From the middle of a link to the wheel that it wraps. */
const HALF_THICKNESS_M = 0.06;
export const LINK_PITCH_M = 0.25;
export const ROAD_WHEEL_HEIGHT_M = WHEEL_RADIUS_M + 2 * HALF_THICKNESS_M;
/** The raised wheel at each end of a track, at ± z. */
export const END_WHEEL = { z: 2.82, y: 1.06, radiusM: 0.3 } as const;
/** The top run is behind the skirts from here inward, so it has no links. */
const HIDDEN_FROM_Z = 2.3;
/** Round an end wheel, from its top. */
const WRAP_ANGLES = [0, 0.55, 1.1, 1.65, 2.1];

interface SidePoint {
  readonly z: number;
  readonly y: number;
}

interface LinkPlace extends SidePoint {
  /** About x: 0 for a link that lies on the ground. */
  readonly roll: number;
}

const WRAP_M = END_WHEEL.radiusM + HALF_THICKNESS_M;
const ROAD_M = WHEEL_RADIUS_M + HALF_THICKNESS_M;
/** The belt from the top run round the front wheel, and its mirror image. */
const FRONT: readonly SidePoint[] = [
  { z: HIDDEN_FROM_Z, y: END_WHEEL.y + WRAP_M },
  ...WRAP_ANGLES.map((a) => ({ z: END_WHEEL.z + WRAP_M * Math.sin(a), y: END_WHEEL.y + WRAP_M * Math.cos(a) })),
];
const REAR = FRONT.map(({ z, y }) => ({ z: -z, y })).reverse();

function beltPoints(liftsM: readonly number[]): SidePoint[] {
  const besideWheel = (end: number, liftM: number): SidePoint => ({
    z: end * (TRACKS.wheelZ[0] + ROAD_M * 0.8),
    y: ROAD_WHEEL_HEIGHT_M + liftM - ROAD_M * 0.6,
  });
  const ground = TRACKS.wheelZ.map((z, wheel) => ({ z, y: HALF_THICKNESS_M + liftsM[wheel] }));
  return [...FRONT, besideWheel(1, liftsM[0]), ...ground, besideWheel(-1, liftsM[liftsM.length - 1]), ...REAR];
}

/** How far along the resting belt each point is. Links keep to these, so the belt stretches and never jumps. */
const STATIONS_M = beltPoints(TRACKS.wheelZ.map(() => 0)).reduce<number[]>((stations, point, index, points) => {
  const before = points[index - 1];
  stations.push(before ? stations[index - 1] + Math.hypot(point.z - before.z, point.y - before.y) : 0);
  return stations;
}, []);

const LINKS_PER_TRACK = Math.floor(STATIONS_M[STATIONS_M.length - 1] / LINK_PITCH_M);

/** The links of one track that has run `travelM` forward, with its road wheels lifted by `liftsM`. */
export function placeLinks(travelM: number, liftsM: readonly number[]): LinkPlace[] {
  const points = beltPoints(liftsM);
  const phaseM = travelM - LINK_PITCH_M * Math.floor(travelM / LINK_PITCH_M);
  const links: LinkPlace[] = [];
  // Each link lies between a pin and the one ahead of it.
  for (let pin = 0, end = 1, aheadZ = 0, aheadY = 0; pin <= LINKS_PER_TRACK; pin++) {
    const alongM = phaseM + (pin - 0.5) * LINK_PITCH_M;
    while (end < points.length - 1 && STATIONS_M[end] < alongM) end++;
    const share = (alongM - STATIONS_M[end - 1]) / (STATIONS_M[end] - STATIONS_M[end - 1]);
    const z = lerp(points[end - 1].z, points[end].z, share);
    const y = lerp(points[end - 1].y, points[end].y, share);
    if (pin > 0) links.push({ z: (aheadZ + z) / 2, y: (aheadY + y) / 2, roll: Math.atan2(y - aheadY, aheadZ - z) });
    aheadZ = z;
    aheadY = y;
  }
  return links;
}
