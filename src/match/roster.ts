import { CALL_SIGNS } from '../content/callSigns.ts';
import type { SkillId } from '../content/modes.ts';
import { DEFAULT_KIT, KITS, type KitId } from '../content/tools.ts';
import type { Entrant } from '../protocol/setup.ts';

const KIT_IDS = Object.keys(KITS) as KitId[];

function callSign(index: number): string {
  const round = Math.floor(index / CALL_SIGNS.length);
  return CALL_SIGNS[index % CALL_SIGNS.length] + (round > 0 ? ` ${round + 1}` : '');
}

/** Each tank for itself, players first. Skills and kits are dealt to the bots in turn. */
export function skirmishRoster(
  players: number,
  bots: number,
  skills: readonly SkillId[],
  playerKit: KitId = DEFAULT_KIT,
): Entrant[] {
  return Array.from({ length: players + bots }, (_, id): Entrant => {
    if (id < players)
      return { name: players === 1 ? 'You' : `Player ${id + 1}`, team: id, skill: null, kit: playerKit };
    return {
      name: callSign(id - players),
      team: id,
      skill: skills[(id - players) % skills.length],
      kit: KIT_IDS[id % KIT_IDS.length],
    };
  });
}
