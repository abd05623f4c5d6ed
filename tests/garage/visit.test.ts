import { expect, it } from 'vitest';
import { BARE_LOADOUT, KITS } from '../../src/content/kits.ts';
import { listPriceOf } from '../../src/rules/loadout.ts';
import { newTournament } from '../../src/rules/tournament.ts';
import { GarageVisit } from '../../src/ui/garage/garageVisit.ts';

const ROSTER = [{ name: 'You', team: 0, skill: null }];
const item = (kind, id, level = 1) => ({ kind, id, level });

function shopping(purse = {}) {
  const reported = [];
  const tournament = newTournament(ROSTER, 1);
  const contestants = [{ ...tournament.contestants[0], ...purse }];
  return { visit: new GarageVisit({ ...tournament, contestants }, 0, (buyer) => reported.push(buyer)), reported };
}

function take(visit, kind, id) {
  visit.showShelf(kind, item(kind, id));
  visit.accept();
}

it('shows what is too dear on the tank, says why it is refused, and changes nothing', () => {
  const { visit, reported } = shopping({ money: listPriceOf(item('hull', 'heavy')) - 100 });
  take(visit, 'hull', 'heavy');
  expect(visit.shown.hull).toBe('heavy');
  expect(visit.proposal.refusal).toBe('You need 100 more for that.');
  expect([visit.buyer.loadout, reported]).toEqual([BARE_LOADOUT, []]);
});

it('sells armour a level at a time, keeps what is taken off, and undoes it all', () => {
  const { visit, reported } = shopping();
  const start = visit.buyer;
  take(visit, 'plate', 'rear');
  visit.accept();
  expect(visit.buyer.loadout.plates.rear).toBe(2);
  expect(visit.buyer.money).toBe(1000 - listPriceOf(item('plate', 'rear')) - listPriceOf(item('plate', 'rear', 2)));
  visit.takeOff();
  expect(visit.proposal).toMatchObject({ cost: 0, item: { level: 2 }, isFitted: false });
  while (visit.canUndo) visit.undo();
  expect(reported.at(-1)).toEqual(start);
});

it('puts a weapon in the last slot of a full bar, or in the one picked, and moves one that is fitted', () => {
  const visit = GarageVisit.free(ROSTER, 0, KITS.raider.loadout);
  const [first, second, third, fourth] = KITS.raider.loadout.weapons;
  visit.consider(item('weapon', 'railgun'));
  expect(visit.proposal).toMatchObject({ cost: 0, replaces: { id: fourth } });
  visit.pickSlot('weapon', 1);
  expect(visit.proposal.replaces.id).toBe(second);
  visit.accept();
  visit.pickSlot('weapon', 0);
  visit.consider(item('weapon', 'railgun'));
  visit.accept();
  expect(visit.buyer.loadout.weapons).toEqual(['railgun', first, third, fourth]);
});

it('keeps the last weapon on, and names a hull’s lack of room', () => {
  const visit = GarageVisit.free(ROSTER, 0, { ...BARE_LOADOUT, modules: { ears: 1, battery: 1 } });
  visit.pickSlot('weapon', 0);
  expect(visit.stripped).toBeNull();
  take(visit, 'module', 'dynamo');
  expect(visit.proposal.refusal).toContain('room for 2 modules');
  expect(visit.shown).toBe(visit.buyer.loadout);
});

it('buys just what it recommends', () => {
  const { visit } = shopping();
  const offer = visit.recommended;
  visit.considerOffer(offer);
  visit.accept();
  expect(visit.buyer).toMatchObject({ loadout: offer.loadout, money: 1000 - offer.cost });
});
