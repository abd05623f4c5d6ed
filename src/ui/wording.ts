import { MODES, type ModeId } from '../content/modes.ts';
import { teamColour } from '../content/teams.ts';
import type { DamageCause } from '../protocol/event.ts';
import type { BuildRefusal } from '../rules/buildPlan.ts';

export function goalLine(mode: ModeId): string {
  return `First to ${MODES[mode].killsToWin} kills wins. Blast the ground, tunnel under it, bridge over it.`;
}

export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function teamCss(team: number): string {
  return `#${teamColour(team).toString(16).padStart(6, '0')}`;
}

export const CAUSE_NAMES: Readonly<Record<DamageCause, string>> = {
  cannon: 'Cannon',
  mortar: 'Mortar',
  charge: 'Charge',
  mine: 'Mine',
  sentry: 'Sentry',
  collapse: 'Collapse',
  rammed: 'Rammed',
  fall: 'Fall',
  drowned: 'Drowned',
};

export const REFUSALS: Readonly<Record<BuildRefusal, string>> = {
  noStock: 'Not enough earth. Dig for more',
  noFarBank: 'No far bank within reach',
  tooSteep: 'Too steep to build here',
  noRoom: 'No room to build here',
};
