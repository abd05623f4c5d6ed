import { MODES, type ModeId } from '../content/modes.ts';
import { teamColour } from '../content/teams.ts';
import { TOOLS } from '../content/tools.ts';
import { TICK_S } from '../content/units.ts';
import { WEAPONS, type WeaponId } from '../content/weapons.ts';
import type { DamageCause } from '../protocol/event.ts';
import type { Entrant } from '../protocol/setup.ts';
import type { BuildRefusal } from '../rules/buildPlan.ts';
import type { ChargeState, Item } from './hud/hudState.ts';

export function goalLine(mode: ModeId): string {
  return MODES[mode].goal;
}

export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function secondsText(ticks: number): string {
  return `${Number((ticks * TICK_S).toFixed(1))} s`;
}

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

export function teamCss(team: number): string {
  return cssColour(teamColour(team));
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

const ACCIDENTS: Readonly<Record<Exclude<DamageCause, WeaponId> | 'sentry', CauseWording>> = {
  sentry: {
    name: 'Sentry',
    by: 'Shot by a sentry: the kill goes to',
    alone: 'Shot by a sentry',
    lesson: 'it can’t shoot backwards',
  },
  // The scuttle may be the victim's own, after a hit.
  scuttle: { name: 'Scuttle', by: 'Scuttled: the kill goes to', alone: 'Scuttled' },
  collapse: { name: 'Collapse', by: 'Buried by', alone: 'Buried', lesson: 'props hold a roof' },
  fall: { name: 'Fall', by: 'Sent over the edge by', alone: 'A long way down' },
  drowned: { name: 'Drowned', by: 'Sunk by', alone: 'Out of your depth' },
  rammed: { name: 'Rammed', by: 'Rammed from below by', alone: 'Rammed from below', lesson: 'dust shows a drill' },
};
const WEAPON_LESSONS: Partial<Record<DamageCause, string>> = {
  charge: 'it reaches through ground',
  mine: 'only a slow tank spots one',
  seeker: 'smoke or a flare throws it off',
};

export function causeWording(cause: DamageCause): CauseWording {
  if (cause in ACCIDENTS) return ACCIDENTS[cause as keyof typeof ACCIDENTS];
  const { name, killedBy } = WEAPONS[cause as WeaponId];
  return { name, by: killedBy, alone: `Your own ${name.toLowerCase()}`, lesson: WEAPON_LESSONS[cause] };
}

export const ITEMS = { ...WEAPONS, ...TOOLS };

/** What the next press does, where that isn't to fire or use the item. */
export const PRESS_WORDS: Partial<Record<Item['press'], string>> = {
  split: 'Split',
  steer: 'Steering',
  recall: 'Return',
  cancel: 'Cancel',
  barred: 'Not now',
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

/** Such as "veteran sapper"; nothing for a player. */
export function natureOf({ skill, personality }: Pick<Entrant, 'skill' | 'personality'>): string {
  return [skill, personality].filter(Boolean).join(' ');
}
