import { CALL_SIGNS } from '../content/callSigns.ts';
import { DEFAULT_KIT, KITS, type KitId } from '../content/kits.ts';
import { MODES, type ModeId, type SkillId } from '../content/modes.ts';
import { DEALING_ORDER, PERSONALITIES } from '../content/personalities.ts';
import type { Entrant } from '../protocol/setup.ts';

interface Lineup {
  readonly mode: ModeId;
  /** A kit for each local player. */
  readonly players: readonly KitId[];
  readonly bots: number;
  /** Dealt to the bots in turn. */
  readonly skills: readonly SkillId[];
  /** How many teams, in a mode that doesn't say. Each tank for itself if left out. */
  readonly teams?: number;
  /** Where there are teams, the players are all on the first. Otherwise they are dealt like the bots. */
  readonly areAllies?: boolean;
}

function callSign(index: number): string {
  const round = Math.floor(index / CALL_SIGNS.length);
  return CALL_SIGNS[index % CALL_SIGNS.length] + (round > 0 ? ` ${round + 1}` : '');
}

/** Players first. Each tank joins the smallest team. */
export function rosterOf({ mode, players, bots, skills, teams, areAllies }: Lineup): Entrant[] {
  const count = players.length + bots;
  const teamCount = MODES[mode].sides === 'two' ? 2 : teams;
  const sizes = new Array<number>(teamCount ?? count).fill(0);
  return Array.from({ length: count }, (_, id): Entrant => {
    const bot = id - players.length;
    const team = bot < 0 && areAllies && teamCount ? 0 : sizes.indexOf(Math.min(...sizes));
    const place = teamCount ? sizes[team] : id;
    sizes[team]++;
    if (bot < 0) {
      const name = players.length === 1 ? 'You' : `Player ${id + 1}`;
      return { name, team, skill: null, loadout: KITS[players[id]].loadout };
    }
    const personality = DEALING_ORDER[place % DEALING_ORDER.length];
    const { loadout } = KITS[PERSONALITIES[personality].kit];
    return { name: callSign(bot), team, skill: skills[bot % skills.length], personality, loadout };
  });
}

/** Each tank for itself. */
export function skirmishRoster(
  players: number,
  bots: number,
  skills: readonly SkillId[],
  playerKit: KitId = DEFAULT_KIT,
): Entrant[] {
  return rosterOf({ mode: 'skirmish', players: new Array(players).fill(playerKit), bots, skills });
}
