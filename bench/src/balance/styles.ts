import { SKILL_IDS, type SkillId } from '../../../src/content/modes.ts';
import { PERSONALITY_IDS } from '../../../src/content/personalities.ts';
import { ticks } from '../../../src/content/units.ts';
import { Match } from '../../../src/match/match.ts';
import { type Study, type Table, venueOf } from './duel.ts';
import { hider } from './hider.ts';
import { botWithKit } from './skills.ts';
import { shareText } from './statistics.ts';

const MATCH_TICKS = ticks(180);
/** Either may score this many times what the other does. */
const MOST_RATIO = 1.2;

interface Scores {
  matches: number;
  sapper: number;
  brawler: number;
}

function rowOf(skill: string, { matches, sapper, brawler }: Scores): (string | number)[] {
  const figures = brawler > 0 ? [(sapper / brawler).toFixed(2), shareText(sapper, sapper + brawler)] : ['', ''];
  return [skill, matches, sapper, brawler, ...figures];
}

/** `count` skirmishes of three minutes, of two sappers and two brawlers of one skill, each for itself. */
export async function studySapper(study: Study): Promise<Table[]> {
  const noScores = (): Scores => ({ matches: 0, sapper: 0, brawler: 0 });
  const bySkill = new Map<SkillId, Scores>();
  const all = noScores();
  for (let index = 0; index < study.count; index++) {
    const skill = SKILL_IDS[(index >> 1) % SKILL_IDS.length];
    const styles = [0, 1, 2, 3].map((id) => ((id + index) % 2 === 0 ? 'sapper' : 'brawler'));
    const roster = styles.map((style, team) => ({ ...botWithKit(style, skill), team }));
    const match = await Match.create({ ...venueOf(study, index), mode: 'skirmish', roster });
    while (!match.isOver && match.tick < MATCH_TICKS) match.step();
    const ofSkill = bySkill.get(skill) ?? noScores();
    bySkill.set(skill, ofSkill);
    for (const scores of [ofSkill, all]) {
      scores.matches++;
      for (const { id, score } of match.viewFor(0).standings) scores[styles[id]] += score;
    }
    match.dispose();
    study.onProgress((index + 1) / study.count);
  }
  const isEven = all.brawler > 0 && Math.max(all.sapper, all.brawler) <= MOST_RATIO * Math.min(all.sapper, all.brawler);
  return [
    {
      title: 'Sappers against brawlers',
      headings: ['Skill', 'Matches', 'Sappers', 'Brawlers', 'Ratio', 'Share'],
      rows: [...[...bySkill].map(([skill, scores]) => rowOf(skill, scores)), rowOf('all', all)],
      misses: isEven ? [] : [`Sappers score ${all.sapper}, and brawlers ${all.brawler}.`],
    },
  ];
}

/** `count` skirmishes of a hider who is one kill ahead with three minutes left, against one regular bot. */
export async function studyHider(study: Study): Promise<Table[]> {
  let losses = 0;
  for (let index = 0; index < study.count; index++) {
    const hunter = botWithKit(PERSONALITY_IDS[index % PERSONALITY_IDS.length], 'regular');
    const roster = [
      { name: 'Hider', team: 0, skill: null },
      { ...hunter, team: 1 },
    ];
    const match = await Match.create({ ...venueOf(study, index), mode: 'skirmish', roster });
    const [leader, bot] = match.state.crews;
    leader.kills = 1;
    bot.deaths = 1;
    const hide = hider(match, leader.id);
    while (match.tick < MATCH_TICKS && bot.kills <= leader.kills) match.step(hide());
    losses += Number(match.viewFor(0).standings[0].id === bot.id);
    match.dispose();
    study.onProgress((index + 1) / study.count);
  }
  return [
    {
      title: 'A leader who seals itself in',
      headings: ['Matches', 'Loses'],
      rows: [[study.count, shareText(losses, study.count)]],
      misses: 2 * losses > study.count ? [] : [`A leader who seals itself in loses only ${losses} of ${study.count}.`],
    },
  ];
}
