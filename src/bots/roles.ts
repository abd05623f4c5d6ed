import { ROLES } from '../content/bots/errands.ts';
import { DEFAULT_KIT, KITS, type Loadout } from '../content/kits.ts';
import { personalityOf } from '../content/personalities.ts';
import type { Entrant, MatchSetup } from '../protocol/setup.ts';
import type { TeamView } from '../protocol/view.ts';
import { figuresOf } from '../rules/figures.ts';

/** A bot's part in its team's plan. In a mode with no objective all are fighters. */
export type Role = 'fighter' | 'sapper' | 'runner' | 'escort' | 'guard';

function loadoutOf({ loadout }: Entrant): Loadout {
  return loadout ?? KITS[DEFAULT_KIT].loadout;
}

function patienceOf(entrant: Entrant): number {
  return personalityOf(entrant).urges.digIn;
}

function paceOf(entrant: Entrant): number {
  return figuresOf(loadoutOf(entrant)).gait.roadSpeedMps;
}

/**
 * Those who best like sitting still guard. Of the rest, in a siege whoever has a charge saps, and in a capture the
 * fastest run. Players do as they please, so a side's only bot always goes for the objective.
 */
export function roleOf({ mode, roster }: MatchSetup, tank: number): Role {
  if (mode !== 'siege' && mode !== 'capture') return 'fighter';
  const self = roster[tank];
  const side = roster.filter(({ team }) => team === self.team);
  const bots = side.filter(({ skill }) => skill !== null).sort((a, b) => patienceOf(b) - patienceOf(a));
  const guards = Math.min(bots.length - 1, Math.floor(side.length / ROLES.tanksPerGuard));
  if (bots.indexOf(self) < guards) return 'guard';
  if (mode === 'siege') return loadoutOf(self).weapons.includes('charge') ? 'sapper' : 'escort';
  const raiders = bots.slice(guards).sort((a, b) => paceOf(b) - paceOf(a));
  return raiders.indexOf(self) < raiders.length / ROLES.raidersPerRunner ? 'runner' : 'escort';
}

/** Guards and respawns can hold an even capture level for ever, so in time a side that isn't ahead sends everyone. */
export function roleNow(role: Role, { tick, team, jewels, teamScores }: TeamView): Role {
  const isAllIn = jewels.length > 0 && tick >= ROLES.allInFromTick && teamScores[team] <= teamScores[1 - team];
  return isAllIn ? 'runner' : role;
}
