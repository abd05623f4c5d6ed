import { describe, expect, it, vi } from 'vitest';
import { Pace } from '../../src/app/battle/pace.ts';
import { splitScreen } from '../../src/app/battle/panes.ts';
import { sharedView } from '../../src/app/battle/sharedView.ts';
import { NewsDesk } from '../../src/app/hud/newsDesk.ts';
import { combatantsFor } from '../../src/app/hud/scoreRows.ts';
import { tallyOf } from '../../src/app/hud/tally.ts';
import { WATCHING } from '../../src/content/controls.ts';
import { KIT_IDS, KITS } from '../../src/content/kits.ts';
import { ticks } from '../../src/content/units.ts';
import { WEAPONS } from '../../src/content/weapons.ts';
import { flatDistance, vec3 } from '../../src/core/vec3.ts';
import { rosterOf } from '../../src/match/roster.ts';
import { newsWording } from '../../src/ui/hud/newsWording.ts';
import { seated } from '../scenes/seat.ts';
import { tankView, teamView } from '../scenes/views.ts';
import { flatWorld, GROUND_M } from '../scenes/worlds.ts';

/** The enemy stands 25° to the left of the nose. */
const DUEL = [
  [50, 30],
  [69, 70],
];
const hitsOnEnemy = (scene) => scene.eventsOf('damaged').filter(({ tank }) => tank === 1).length;

function fall({ scene, hold }) {
  hold(3.1);
  scene.tank().health = 1;
  hold(1.2, [], { aim: scene.tank().position, fire: true });
  expect(scene.tank()).toBeNull();
}

describe('a split screen', () => {
  it.each([0.7, 16 / 9, 32 / 9])('is filled exactly once by one to four players, at an aspect of %f', (aspect) => {
    for (const players of [1, 2, 3, 4]) {
      const panes = splitScreen(players, aspect);
      expect(panes).toHaveLength(players);
      for (let spot = 0; spot < 100; spot++) {
        const [x, y] = [((spot % 10) + 0.5) / 10, (Math.floor(spot / 10) + 0.5) / 10];
        const over = panes.filter(
          (pane) => x > pane.x && x < pane.x + pane.width && y > pane.y && y < pane.y + pane.height,
        );
        expect(over).toHaveLength(1);
      }
    }
  });

  it('draws a tank that only one of the players knows of', () => {
    const [first, digger] = [tankView(), tankView({ id: 1, team: 1 })];
    const views = [teamView({ tanks: [first] }), teamView({ team: 1, tanks: [{ ...first, seen: false }, digger] })];
    expect(sharedView(views).tanks).toEqual([first, digger]);
  });
});

describe('assisted aim', () => {
  it('lets half a keyboard hit an enemy off its nose, which a whole one misses', async () => {
    const hits = [];
    for (const device of ['rightKeys', 'keyboard']) {
      const { scene, hold } = await seated(flatWorld(), DUEL, null, { device });
      hold(3.1);
      hold(1, ['fire']);
      hits.push(hitsOnEnemy(scene));
    }
    expect(hits).toEqual([1, 0]);
  });

  it('lets go of the enemy while Build is held, so that a bridge goes where the nose points', async () => {
    const { pilot, hold } = await seated(flatWorld(), DUEL, null, { device: 'leftKeys' });
    hold(1);
    expect(pilot.gaze.look.yaw).toBeGreaterThan(0.3);
    hold(1, ['build']);
    expect(pilot.gaze.look.yaw).toBeCloseTo(0, 1);
  });

  it('takes the enemy that a stick leaves the crosshair by, and gives it up to a push', async () => {
    const { pilot, controls, hold } = await seated(flatWorld(), DUEL, null, { device: 'pad' });
    hold(0.5);
    expect(pilot.gaze.tracked).toBeNull();
    controls.drag(-0.38, 0);
    hold(0.5);
    expect(pilot.gaze.tracked).toMatchObject({ id: 1 });
    controls.padSticks = { drive: null, aim: { x: 1, y: 0 } };
    hold(0.3);
    expect(pilot.gaze.tracked).toBeNull();
  });
});

describe('from overhead', () => {
  it('the gun hits what the cursor is on', async () => {
    const { scene, controls, lens, hold } = await seated(flatWorld(), DUEL, null, {
      device: 'mouse',
      isOverhead: true,
    });
    hold(3.1);
    controls.cursor = lens.project({ ...scene.tank(1).position, y: GROUND_M + 1 });
    hold(1.5, ['fire']);
    expect(hitsOnEnemy(scene)).toBe(1);
  });

  it('a stick aims and drives by the screen', async () => {
    const { scene, controls, pilot, hold } = await seated(flatWorld(), [[64, 64]], null, {
      device: 'pad',
      isOverhead: true,
    });
    controls.padSticks = { drive: { x: -1, y: 0 }, aim: { x: 1, y: 0 } };
    hold(3);
    const { position } = scene.tank();
    expect(position.x).toBeGreaterThan(72);
    expect(flatDistance(pilot.aim.point, vec3(position.x - 48, 0, position.z))).toBeLessThan(2);
  });

  it('the wheel tilts the drill, and the tank keeps its mark underground', async () => {
    const { controls, pilot, hold, hud } = await seated(flatWorld(), [[64, 20]], null, {
      device: 'mouse',
      isOverhead: true,
    });
    controls.rollWheel(1);
    hold(4.5, ['forward', 'dig']);
    expect(pilot.items.weaponSlot).toBe(0);
    expect(hud.marks.value[0].subject).toMatchObject({ kind: 'friend', who: { isSelf: true } });
    expect(hud.marks.value[0].subject.depthM).toBeGreaterThan(4);
  });
});

describe('ready loadouts', () => {
  it('are changed at once at the start, where the digits still pick weapons', async () => {
    const { scene, controls, pilot, hold, hud } = await seated(flatWorld(), [[64, 64]]);
    controls.chooseSlot(1);
    hold(0.1);
    expect([pilot.weaponId, scene.tank().loadout]).toEqual([KITS.raider.loadout.weapons[1], KITS.raider.loadout]);
    hold(0.1, ['nextKit']);
    const { weapons, tools } = KITS[KIT_IDS[KIT_IDS.indexOf('raider') + 1]].loadout;
    expect(hud.items.value.map(({ id }) => id)).toEqual([...weapons, ...tools]);
    hold(0.1, ['forward']);
    expect(hud.kits.value).toBeNull();
  });

  it('are picked by digit while waiting to respawn', async () => {
    const seat = await seated(flatWorld(), DUEL, null, { spareStarts: [[110, 10]] });
    fall(seat);
    seat.controls.chooseSlot(KIT_IDS.indexOf('sapper'));
    seat.hold(0.1);
    expect(seat.hud.kits.value).toEqual({ phase: 'waiting', chosen: KIT_IDS.indexOf('sapper') });
    seat.hold(5);
    expect(seat.scene.tank().loadout).toEqual(KITS.sapper.loadout);
  });
});

it('stops a drill that a tap left running when the tank dies', async () => {
  const seat = await seated(flatWorld(), DUEL, null, { device: 'touch', spareStarts: [[110, 10]] });
  fall(seat);
  seat.controls.toggle('dig');
  seat.hold(5);
  expect([seat.scene.tank() !== null, seat.pilot.intent.dig]).toEqual([true, false]);
});

describe('a player who is out for good', () => {
  it('watches the killer, then another tank, and can ask to skip', async () => {
    const seat = await seated(flatWorld(), [...DUEL, [110, 110]], null, { mode: 'tournament' });
    const { hold, hud } = seat;
    fall(seat);
    expect([hud.death.value.respawnS, hud.kits.value, hud.tally.value.lastStand.tanksLeft]).toEqual([null, null, 2]);
    hold(WATCHING.afterS);
    expect(hud.watching.value).toMatchObject({ who: { id: 1 }, hurries: false });
    hold(0.1, ['nextItem', 'fire']);
    expect(hud.watching.value).toMatchObject({ who: { id: 2 }, hurries: true });
  });

  it('has the match stepped, one batch at a time and never while paused', async () => {
    const client = { run: vi.fn(), pause: vi.fn(), step: vi.fn(async () => {}) };
    const pace = new Pace(client, vi.fn());
    pace.hurry(true);
    pace.run();
    pace.hurry(true);
    pace.hurry(true);
    expect(client.step).toHaveBeenCalledTimes(1);
    pace.hurry(false);
    expect(client.run).toHaveBeenCalledTimes(2);
  });
});

describe('the bar', () => {
  it('follows the loadout, with the cost of a shot and what the next press does', async () => {
    const loadouts = [{ weapons: ['splitter'], tools: [] }];
    const { scene, hold, hud } = await seated(flatWorld(), [[64, 10]], null, { loadouts });
    hold(1);
    expect(hud.hint.value).toEqual({ kind: 'trick', item: 'splitter' });
    hold(0.6, ['fire']);
    expect(hud.items.value).toMatchObject([{ id: 'splitter', press: 'split', readyShare: 1 }]);
    hold(5);
    scene.tank().energy = 0;
    hold(0.1);
    expect([hud.reticle.value.press, hud.energy.value.cost]).toEqual(['noEnergy', WEAPONS.splitter.energy]);
  });

  it('gives way to a lesson and its mark', async () => {
    const { presenter, hold, hud } = await seated(flatWorld(), [[64, 10]]);
    const lesson = { text: 'Drive here', mark: { position: vec3(64, GROUND_M, 40), label: 'Here' } };
    presenter.script = { hear() {}, lessonAt: () => lesson };
    hold(0.1);
    expect(hud.hint.value).toMatchObject({ kind: 'lesson', wording: { text: 'Drive here' } });
    expect(hud.marks.value).toMatchObject([{ subject: { label: 'Here' }, distanceM: 30 }]);
  });
});

describe('the goal of a mode', () => {
  const setupOf = (mode) => ({ mode, roster: rosterOf({ mode, players: ['raider'], bots: 3, skills: ['ace'] }) });

  it('is tallied with the player’s side first', () => {
    const siege = teamView({ team: 1, teamScores: [100, 30], cores: [{ team: 0, health: 69.5 }] });
    expect(tallyOf(siege, setupOf('siege')).sides.map(({ team, coreHealth }) => [team, coreHealth])).toEqual([
      [1, 0],
      [0, 70],
    ]);
    const sandbox = teamView({ teamScores: [0, 0, 0, 0], ticksLeft: Infinity });
    expect(tallyOf(sandbox, setupOf('sandbox'))).toEqual({ secondsLeft: null, sides: [], lastStand: null });
  });

  it('makes news, good or bad, and doesn’t cry at every blow to the core', () => {
    const combatants = combatantsFor(setupOf('capture').roster, 0);
    const desk = new NewsDesk(combatants, combatants[0], 9);
    const told = (seconds, event) => {
      desk.hear(ticks(seconds), [event]);
      const latest = desk.at(ticks(seconds));
      return latest && newsWording(latest.news);
    };
    const taken = { type: 'jewel', news: 'taken' };
    expect(told(1, { ...taken, team: 1, by: 0 })).toMatchObject({ text: 'You have their jewel', isBad: false });
    expect(told(2, { ...taken, team: 0, by: 1 })).toMatchObject({
      text: `${combatants[1].name} has our jewel`,
      isBad: true,
    });
    expect(told(3, { type: 'sentryHit', sentry: 9 })).toMatchObject({ icon: 'core' });
    expect(told(9, { type: 'sentryHit', sentry: 9 })).toBeNull();
  });
});
