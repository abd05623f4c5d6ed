import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BARE_LOADOUT } from '../../src/content/kits.ts';
import { TOURNAMENT } from '../../src/content/tournament.ts';
import { WEAPONS } from '../../src/content/weapons.ts';
import { rosterOf } from '../../src/match/roster.ts';
import { decodeRefit, encodeCommand, IDLE_INTENT } from '../../src/protocol/command.ts';
import { faultOf } from '../../src/rules/figures.ts';
import { worthOf } from '../../src/rules/loadout.ts';
import { botsShop, buy, costOf, recommendedBuy } from '../../src/rules/shop.ts';
import { isOver, isShopOpen, newTournament, ranking, settleRound } from '../../src/rules/tournament.ts';

const roster = rosterOf({ mode: 'tournament', players: ['raider'], bots: 2, skills: ['regular'] });
const withMortar = { ...BARE_LOADOUT, weapons: ['cannon', 'mortar'] };

function wonBy(tournament, winner) {
  const standings = [2, 0, 1].map((id) => {
    const won = Number(id === winner);
    return { id, kills: 2 * won, deaths: 1 - won, damageDealt: 200 * won };
  });
  return settleRound(tournament, { standings, winners: [winner] });
}

test('a purchase is paid for once, and can then be taken off and put back', () => {
  const bought = buy(newTournament(roster, 1), 0, withMortar);
  const left = TOURNAMENT.startMoney - WEAPONS.mortar.price;
  expect(bought.contestants[0]).toMatchObject({ money: left, loadout: withMortar });
  expect(buy(buy(bought, 0, BARE_LOADOUT), 0, withMortar).contestants[0].money).toBe(left);
  expect(() => buy(bought, 0, { ...withMortar, hull: 'heavy' })).toThrow(/more than you have/);
  expect(() => buy(bought, 0, { ...withMortar, weapons: [] })).toThrow(/needs a weapon/);
});

test('rounds pay, the shop opens every third, and prices lean toward whoever is behind', () => {
  let tournament = newTournament(roster, 1);
  const opened = [];
  while (!isOver(tournament)) {
    if (isShopOpen(tournament)) opened.push(tournament.played);
    tournament = wonBy(tournament, tournament.played === 0 ? 0 : 2);
  }
  expect(opened).toEqual([0, 3, 6]);
  expect(ranking(tournament)).toEqual([2, 0, 1]);
  const [second, last, first] = tournament.contestants;
  expect(first.money).toBeGreaterThan(second.money);
  expect(last.money).toBe(TOURNAMENT.startMoney + TOURNAMENT.rounds * TOURNAMENT.pay.round);
  expect(costOf(tournament, 1, withMortar)).toBeCloseTo(0.8 * WEAPONS.mortar.price, -1);
  expect(costOf(tournament, 2, withMortar)).toBeCloseTo(1.2 * WEAPONS.mortar.price, -1);
});

test('the first recommended buy is a second weapon that leaves money for more, and with no money there is none', () => {
  const tournament = newTournament(roster, 1);
  expect(recommendedBuy(tournament, 0).loadout.weapons).toHaveLength(2);
  expect(recommendedBuy(tournament, 0).cost).toBeLessThan(0.75 * TOURNAMENT.startMoney);
  const broke = { ...tournament, contestants: [{ ...tournament.contestants[0], money: 0 }] };
  expect(recommendedBuy(broke, 0)).toBe(null);
});

test('the recommended buys are for a fight: weapons that are aimed at tanks, and no third level of anything', () => {
  const fresh = newTournament(roster, 1);
  let tournament = { ...fresh, contestants: [{ ...fresh.contestants[0], money: 4000 }] };
  for (let offer = recommendedBuy(tournament, 0); offer; offer = recommendedBuy(tournament, 0)) {
    tournament = buy(tournament, 0, offer.loadout);
  }
  const { weapons, plates, modules } = tournament.contestants[0].loadout;
  expect(weapons.filter((id) => ['direct', 'indirect'].includes(WEAPONS[id].role)).length).toBeGreaterThan(2);
  expect(Object.values({ ...plates, ...modules })).not.toContain(3);
});

test('bots spend most of their money on tanks that can be built and sent as a command', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 800, max: 5000 }), (seed, money) => {
      const fresh = newTournament(roster, seed);
      const [player, ...bots] = botsShop({
        ...fresh,
        contestants: fresh.contestants.map((contestant) => ({ ...contestant, money })),
      }).contestants;
      expect(player.money).toBe(money);
      for (const { loadout, money: left } of bots) {
        expect(left).toBeGreaterThanOrEqual(0);
        expect(worthOf(loadout)).toBeGreaterThan(money / 2);
        expect(faultOf(loadout)).toBe(null);
        expect(decodeRefit(encodeCommand(1, 0, { ...IDLE_INTENT, refit: loadout }).refit)).toEqual(loadout);
      }
    }),
    { seed: 5, numRuns: 8 },
  );
});
