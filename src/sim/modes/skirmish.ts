import type { ModeRules } from './modeRules.ts';

export const SKIRMISH: ModeRules = {
  points: (crew) => crew.kills + crew.sentriesDestroyed,
};
