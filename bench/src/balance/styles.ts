import { SKILL_IDS } from '../../../src/content/modes.ts';
import { PERSONALITY_IDS } from '../../../src/content/personalities.ts';
import { ticks } from '../../../src/content/units.ts';
import { Match } from '../../../src/match/match.ts';
import { type Study, type Table, venueOf } from './duel.ts';
import { hider } from './hider.ts';
import { botWithKit } from './skills.ts';
import { shareText } from './statistics.ts';

const MATCH_TICKS = ticks(180);

/** `count` skirmishes of three minutes, of two sappers and two brawlers of one skill, each for itself. */
export async function studySapper(study: Study): Promise<Table[]> {
  const kills = { sapper: 0, brawler: 0 };
  for (let index = 0; index < study.count; index++) {
    const skill = SKILL_IDS[(index >> 1) % SKILL_IDS.length];
    const styles = [0, 1, 2, 3].map((id) => ((id + index) % 2 === 0 ? 'sapper' : 'brawler'));
    const roster = styles.map((style, team) => ({ ...botWithKit(style, skill), team }));
    const match = await Match.create({ ...venueOf(study, index), mode: 'skirmish', roster });
    while (!match.isOver && match.tick < MATCH_TICKS) match.step();
    for (const { id, score } of match.viewFor(0).standings) kills[styles[id]] += score;
    match.dispose();
    study.onProgress((index + 1) / study.count);
  }
  const { sapper, brawler } = kills;
  const row = [study.count, sapper, brawler, (sapper / brawler).toFixed(2), shareText(sapper, sapper + brawler)];
  return [
    { title: 'Sappers against brawlers', headings: ['Matches', 'Sappers', 'Brawlers', 'Ratio', 'Share'], rows: [row] },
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
    },
  ];
}
