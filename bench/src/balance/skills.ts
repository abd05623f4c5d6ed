import { KITS } from '../../../src/content/kits.ts';
import { SKILL_IDS, type SkillId } from '../../../src/content/modes.ts';
import { PERSONALITIES, PERSONALITY_IDS, type PersonalityId } from '../../../src/content/personalities.ts';
import { type Duellist, duel, type Study, type Table, winOf } from './duel.ts';
import { shareText } from './statistics.ts';

const LEAST_WINS = 0.7;

export function botWithKit(personality: PersonalityId, skill: SkillId): Duellist {
  return { name: personality, skill, personality, loadout: KITS[PERSONALITIES[personality].kit].loadout };
}

/** `count` duels of each skill with the one below it. Both have one personality and its kit, each in turn. */
export async function studySkills(study: Study): Promise<Table[]> {
  const rows: string[][] = [];
  const misses: string[] = [];
  for (const [rung, better] of SKILL_IDS.slice(1).entries()) {
    const worse = SKILL_IDS[rung];
    let wins = 0;
    for (let index = 0; index < study.count; index++) {
      // Or each personality would always have the same arenas.
      const turn = (index >> 1) + Math.floor(index / (2 * study.arenas.length));
      const personality = PERSONALITY_IDS[turn % PERSONALITY_IDS.length];
      wins += winOf(await duel(study, index, botWithKit(personality, better), botWithKit(personality, worse)));
      study.onProgress((rung + (index + 1) / study.count) / (SKILL_IDS.length - 1));
    }
    rows.push([better, worse, String(study.count), shareText(wins, study.count)]);
    if (wins < LEAST_WINS * study.count)
      misses.push(`The ${better} beats the ${worse} in ${shareText(wins, study.count)}.`);
  }
  return [{ title: 'Each skill against the one below', headings: ['Skill', 'Against', 'Duels', 'Wins'], rows, misses }];
}
