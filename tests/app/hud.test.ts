import { effect } from '@preact/signals';
import { describe, expect, it } from 'vitest';
import { nextTarget } from '../../src/app/battle/targeting.ts';
import { CombatLog } from '../../src/app/hud/combatLog.ts';
import { combatantsFor, leadingRows, scoreRows } from '../../src/app/hud/scoreRows.ts';
import { HUD_TICKS } from '../../src/content/hud.ts';
import { vec3, ZERO } from '../../src/core/vec3.ts';
import { skirmishRoster } from '../../src/match/roster.ts';
import { createHudSignals, publishHud } from '../../src/ui/hud/hudState.ts';

const combatants = combatantsFor(skirmishRoster(1, 5, ['recruit']), 0);

describe('the combat log', () => {
  const killed = (by, victim, cause) => ({ type: 'killed', tick: 10, by, victim, cause, position: ZERO });
  const damaged = (by, tank, amount) => ({
    type: 'damaged',
    by,
    tank,
    amount,
    cause: 'mortar',
    from: ZERO,
    facing: null,
  });

  it("names each death's killer and cause, and nobody for an accident", () => {
    const log = new CombatLog(combatants, 0);
    log.hear(10, [killed(2, 0, 'mortar'), killed(3, 3, 'drowned')]);
    expect(log.death).toMatchObject({ killer: combatants[2], cause: 'mortar' });
    expect(log.feed[1]).toMatchObject({ killer: null, victim: combatants[3], cause: 'drowned' });
    expect(log.trophy).toBeNull();
    log.hear(10 + HUD_TICKS.feedLine, []);
    expect(log.feed).toEqual([]);
  });

  it('reports a sentry destroyed, and never takes its shots for those of whoever gets the credit', () => {
    const log = new CombatLog(combatants, 0);
    log.hear(1, [
      { ...damaged(0, 1, 9), cause: 'sentry' },
      { ...damaged(0, 0, 9), cause: 'sentry' },
    ]);
    expect(log).toMatchObject({ hit: null, blows: [{ by: null }] });
    log.hear(2, [{ type: 'sentryHit', by: 0, cause: 'charge', amount: 108, facing: 'belly', isDestroyed: true }]);
    expect(log).toMatchObject({
      hit: { damage: 108 },
      trophy: { killer: combatants[0], victim: null },
      feed: [{ cause: 'charge' }],
    });
  });

  it("adds up one blast's hits, and leaves out the player's own harm and others' fights", () => {
    const log = new CombatLog(combatants, 0);
    log.hear(5, [damaged(0, 1, 12), damaged(0, 2, 8), damaged(0, 0, 30), damaged(3, 4, 40)]);
    expect(log).toMatchObject({ hit: { damage: 20 }, hurtTick: 5, blows: [] });
  });
});

describe('scores', () => {
  it('share a rank when equal, and always show the player', () => {
    const standings = [4, 1, 2, 3, 5, 0].map((id, place) => ({ id, score: [7, 7, 3, 2, 1, 0][place] }));
    const rows = leadingRows(scoreRows({ standings }, combatants), 4);
    expect(rows.map(({ id, rank }) => `${rank}: ${id}`)).toEqual(['1: 4', '1: 1', '3: 2', '6: 0']);
  });
});

describe('the HUD', () => {
  it('wakes only the parts whose data changed', () => {
    const state = (x) => ({ crosshair: { x, y: 0.5 }, scores: [{ id: 0, score: 1 }] });
    const hud = createHudSignals(state(0.5));
    const seen = { crosshair: [], scores: [] };
    for (const part of Object.keys(seen)) effect(() => void seen[part].push(hud[part].value));
    for (const x of [0.5, 0.6, 0.6]) publishHud(hud, state(x));
    expect([seen.crosshair.length, seen.scores.length]).toEqual([2, 1]);
  });
});

describe('picking a target', () => {
  it('starts nearest the look, and goes round to the right', () => {
    const [left, ahead, right] = [vec3(30, 0, 10), vec3(2, 0, 90), vec3(-30, 0, 10)].map((position) => ({ position }));
    const pick = (tracked?) => nextTarget([left, right, ahead], ZERO, 0, tracked);
    expect([pick(), pick(ahead), pick(right), pick(left)]).toEqual([ahead, right, left, ahead]);
  });
});
