import { KITS } from '../../../src/content/kits.ts';
import { PERSONALITIES, PERSONALITY_IDS } from '../../../src/content/personalities.ts';
import { TOURNAMENT } from '../../../src/content/tournament.ts';
import { worthOf } from '../../../src/rules/loadout.ts';
import { botsShop } from '../../../src/rules/shop.ts';
import { newTournament } from '../../../src/rules/tournament.ts';
import { type Duellist, duel, type Study, type Table, winOf } from './duel.ts';
import { shareText } from './statistics.ts';

/** At a tournament's first shop, and about what its last has. */
const PURSES = [TOURNAMENT.startMoney, 4000];

const MOST_WINS = 0.65;

const BOTS = PERSONALITY_IDS.map((personality, team) => ({
  name: personality,
  team,
  skill: 'veteran' as const,
  personality,
}));

function bought(seed: number, money: number): readonly Duellist[] {
  const tournament = newTournament(BOTS, seed);
  const contestants = tournament.contestants.map((contestant) => ({ ...contestant, money }));
  return botsShop({ ...tournament, contestants }).contestants;
}

/** Each pair fights twice running, with the starts swapped. */
async function roundRobin(study: Study, title: string, field: readonly Duellist[]): Promise<Table> {
  const pairs = field.flatMap((_, a) => [...field.keys()].slice(a + 1).map((b) => [a, b]));
  const records = field.map(() => ({ wins: 0, duels: 0 }));
  for (let index = 0; index < study.count; index++) {
    const [a, b] = pairs[(index >> 1) % pairs.length];
    const win = winOf(await duel(study, index, field[a], field[b]));
    records[a] = { wins: records[a].wins + win, duels: records[a].duels + 1 };
    records[b] = { wins: records[b].wins + 1 - win, duels: records[b].duels + 1 };
    study.onProgress((index + 1) / study.count);
  }
  const rows = field.flatMap(({ name, loadout }, id) => {
    const { wins, duels } = records[id];
    if (!loadout || duels === 0) return [];
    const arms = [loadout.hull, ...loadout.weapons, ...loadout.tools].join(' ');
    return [[name, worthOf(loadout), arms, duels, shareText(wins, duels)]];
  });
  const misses = records.flatMap(({ wins, duels }, id) =>
    wins > MOST_WINS * duels ? [`${title}: the ${field[id].name} wins ${shareText(wins, duels)}.`] : [],
  );
  return { title, headings: ['Bot', 'Price', 'Carries', 'Duels', 'Wins'], rows, misses };
}

/** `count` duels among the kits, which are all free, each driven by the personality that it is dealt to. */
export async function studyKits(study: Study): Promise<Table[]> {
  const field = BOTS.map((bot) => ({ ...bot, loadout: KITS[PERSONALITIES[bot.personality].kit].loadout }));
  return [await roundRobin(study, 'The kits, against each other', field)];
}

/** `count` duels for each purse, among what the personalities buy with it. */
export async function studyPurchases(study: Study): Promise<Table[]> {
  const tables: Table[] = [];
  for (const money of PURSES) {
    tables.push(await roundRobin(study, `Bought for ${money}, against each other`, bought(study.seed, money)));
  }
  return tables;
}
