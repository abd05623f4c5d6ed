import { DEGREE } from '../core/angle.ts';
import { ticks } from './units.ts';

export const RECORDING = {
  /** A hash is taken this often. It is part of the file format. */
  checkTicks: 30,
  /** A recording of an endless battle stops here. */
  mostTicks: ticks(2 * 3600),
  /** A take-over in a take-over in a take-over. */
  mostHandovers: 256,
} as const;

/** What a player's tank becomes when another is taken over. */
export const STAND_IN = { skill: 'regular', name: 'Your stand-in' } as const;

/** When there are more snapshots than `most`, every other one goes, and they are taken half as often. */
export const SEEKING = { snapshotTicks: 20 * RECORDING.checkTicks, most: 24 } as const;

/** What the browser keeps. The newest is kept whatever its size. */
export const REPLAY_SHELF = { most: 20, mostBytes: 64 * 1024 * 1024, shortestS: 3, saveEveryS: 30 } as const;

export const VIEWER = {
  speeds: [0.125, 0.25, 0.5, 1, 2, 4, 8],
  /** Faster than this it is silent. */
  loudestSpeed: 2,
  skipS: 5,
  /** So much play is worked out ahead of the picture. */
  aheadS: 0.75,
  /** A long seek looks up this often, to see whether it is still wanted. */
  windTicks: 4 * RECORDING.checkTicks,
  /** The controls fade when they have been left alone for this long. */
  idleS: 3,
  /** A tap this near to a tank follows it, and a press that moves less than `tapPx` is a tap. */
  pickPx: 48,
  tapPx: 8,
} as const;

export const REPLAY_CAMERA = {
  fieldOfView: 46 * DEGREE,
  turnPerPixel: 0.3 * DEGREE,
  turnRate: 110 * DEGREE,
  follow: {
    start: { around: 0.45, pitch: -17 * DEGREE, rangeM: 24 },
    rangeM: { least: 9, most: 140 },
    pitch: { least: -85 * DEGREE, most: -2 * DEGREE },
    zoomRate: 1.4,
    focusS: 0.12,
    headingS: 0.9,
    aboveGroundM: 2,
    /** Where its view is blocked it rises, by the first of these shares of its range that is enough. */
    lifts: [0, 0.25, 0.5, 0.9, 1.5],
    liftS: 0.5,
  },
  free: { speedMps: 32, metresPerPixel: 0.08, metresPerZoom: 45, mostPitch: 85 * DEGREE, strayM: 60 },
} as const;

/** The block of ground that is taken out, so that a tunnel can be seen from the side. */
export const CUTAWAY_CUT = {
  halfLengthM: 22,
  /** From its face toward the camera. */
  depthM: 34,
  /** The face stands this far before the subject, which so keeps the floor that it stands on. */
  faceM: 1,
  underM: 2.5,
  /** A followed tank is cut to from the first depth, until it is back at the second. */
  fromDepthM: 3.5,
  untilDepthM: 0.5,
  /** It is cut again when the tank has gone, or the camera has turned, this far. */
  recutM: 3,
  recutAngle: 12 * DEGREE,
  /** A face this nearly along the grid is laid along it, and so is smooth. */
  squareWithin: 10 * DEGREE,
} as const;

export const KILL_CAM = {
  /** The explosion is seen first as it happens. */
  afterTicks: ticks(0.45),
  /** It is over this long before the respawn, and no later than `mostTicks` after the death. */
  spareTicks: ticks(0.3),
  mostTicks: ticks(3.7),
  /** Its last share runs slowly, from just before the blow. */
  slow: { share: 0.45, pace: 0.4, beforeTicks: 10 },
  /** So much of the past is kept. It covers the longest lead to the blow, and `afterTicks`. */
  keptTicks: ticks(2.6),
  /** A blow into the belly from this far under the tracks came through the ground. */
  belowM: 0.75,
  /** Of a killer underground it tells only while that was this near, and only up to the blow. */
  revealM: 26,
  /** A device this near to where the blow came from is what dealt it. */
  deviceM: 3,
  /** A charge is on its tunnel's roof, this far over the floor. */
  tunnelM: 4,
  fieldOfView: 42 * DEGREE,
  /** From the side: the room round what is shown, how far that is raised over the kits, the camera's slope, and how it closes in. */
  side: { roomM: { x: 9, y: 5.5 }, dropM: 1.4, pitch: -9 * DEGREE, mostRangeM: 32, closesTo: 0.86 },
  /** In the open it ends `rangeM` from the victim. It flies there from behind a killer that was in sight. */
  open: {
    rangeM: 17,
    heightM: 4,
    around: 0.4,
    leadM: 7,
    behindM: 14,
    lifts: 4,
    liftM: 5,
    /** So far before the lens, and to either side, there must be nothing. */
    room: { reachM: 9, angle: 20 * DEGREE },
  },
} as const;
