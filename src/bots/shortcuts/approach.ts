import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { clamp } from '../../core/scalar.ts';
import { flatDistance, length } from '../../core/vec3.ts';
import { bearingTo, type Drive, driveAt, steerTo } from '../driving/steering.ts';
import type { Shortcut } from '../mind.ts';
import type { Situation } from '../situation.ts';

const AT_SITE_M = 3;
const BRAKING_M = 12;
const LINED_UP = 4 * DEGREE;
const STOPPED_MPS = 1;

/** Drives to a shortcut's site and turns to face its exit. Returns null once the tank stands there, lined up. */
export function approachSite(situation: Situation, { site, exit }: Shortcut): Drive | null {
  const { self, heading } = situation;
  const shortM = flatDistance(self.position, exit) - flatDistance(site, exit);
  if (shortM > AT_SITE_M) {
    const { throttle, steer } = driveAt(situation, site);
    return { throttle: throttle * clamp(shortM / BRAKING_M, 0.4, 1), steer };
  }
  const yaw = bearingTo(situation, exit);
  const isReady = Math.abs(wrapAngle(yaw - heading)) < LINED_UP && length(self.velocity) < STOPPED_MPS;
  return isReady ? null : { throttle: 0, steer: steerTo(situation, yaw) };
}

/** For a state whose weight says that the survey has found one. */
export function surveyedShortcut({ mind }: Situation): Shortcut {
  if (!mind.shortcut) throw new Error('No shortcut has been surveyed');
  return mind.shortcut;
}
