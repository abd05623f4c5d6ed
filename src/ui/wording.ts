import { MODES, type ModeId } from '../content/modes.ts';
import { teamColour } from '../content/teams.ts';
import { WEAPON_IDS, WEAPONS, type WeaponId } from '../content/weapons.ts';
import type { DamageCause } from '../protocol/event.ts';
import type { BuildRefusal } from '../rules/buildPlan.ts';
import type { ChargeState } from './hud/hudState.ts';

/** The motto is joined by no-break spaces, so that the line wraps before it. */
export function goalLine(mode: ModeId): string {
  return `First to ${MODES[mode].scoreToWin} wins: each tank or sentry is a point. Blast,\u00a0tunnel,\u00a0bridge.`;
}

export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function teamCss(team: number): string {
  return `#${teamColour(team).toString(16).padStart(6, '0')}`;
}

interface CauseWording {
  readonly name: string;
  /** Comes before the killer's name. */
  readonly by: string;
  /** With nobody else to blame. */
  readonly alone: string;
  /** What would have helped. */
  readonly lesson?: string;
}

const WEAPON_CAUSES = Object.fromEntries(
  WEAPON_IDS.map((id) => {
    const { name, killedBy } = WEAPONS[id];
    return [id, { name, by: killedBy, alone: `Your own ${name.toLowerCase()}` }];
  }),
) as Record<WeaponId, CauseWording>;

export const CAUSES: Readonly<Record<DamageCause, CauseWording>> = {
  ...WEAPON_CAUSES,
  scuttle: { name: 'Scuttle', by: 'Taken along by', alone: 'Scuttled' },
  cannon: { name: 'Cannon', by: 'Shot by', alone: 'Your own shell' },
  mortar: { name: 'Mortar', by: 'Shelled by', alone: 'Your own mortar' },
  charge: { name: 'Charge', by: 'Blown up by', alone: 'Your own charge', lesson: 'it reaches through ground' },
  mine: { name: 'Mine', by: 'Mined by', alone: 'Your own mine', lesson: 'a shell sets one off' },
  sentry: { name: 'Sentry', by: 'Left to a sentry by', alone: 'Shot by a sentry', lesson: 'it can’t shoot backwards' },
  collapse: { name: 'Collapse', by: 'Buried by', alone: 'Buried', lesson: 'props hold a roof' },
  fall: { name: 'Fall', by: 'Sent over the edge by', alone: 'A long way down' },
  drowned: { name: 'Drowned', by: 'Sunk by', alone: 'Out of your depth' },
  rammed: { name: 'Rammed', by: 'Rammed from below by', alone: 'Rammed from below', lesson: 'dust shows a drill' },
};

export const CHARGE_WORDS: Readonly<Record<ChargeState, string>> = {
  arming: 'Arming',
  armed: 'Set off',
  tooClose: 'Too close',
  lethal: 'Set off!',
};

export const REFUSALS: Readonly<Record<BuildRefusal, string>> = {
  noStock: 'Not enough earth. Dig for more',
  noFarBank: 'No far bank within reach',
  tooSteep: 'Too steep to build here',
  noRoom: 'No room to build here',
};
