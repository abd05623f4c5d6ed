import type { ModeRules } from './modeRules.ts';

/** A side's score is its kills, less one for each friend that it destroys. */
export const TEAMS: ModeRules = {
  points: (crew) => crew.kills - crew.friendsKilled,
};
