import { describe, expect, it } from 'vitest';
import { HINTS } from '../../src/content/hud.ts';
import { TICK_S } from '../../src/content/units.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { dig, gorge, hollow } from '../scenes/moves.ts';
import { seated } from '../scenes/seat.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

const TUNNEL_FLOOR_M = GROUND_M - 8;
const tunnel = () => hollow(flatWorld(), [61, TUNNEL_FLOOR_M, 20], [67, TUNNEL_FLOOR_M + 4.5, 70]);

describe('hints', () => {
  it('lead from a sensed tank overhead to its death', async () => {
    const { scene, controls, hold, hud, hint } = await seated(
      tunnel(),
      [
        [64, 44],
        [64, 51],
      ],
      TUNNEL_FLOOR_M,
    );
    hold(2);
    expect(hud.marks.value).toMatchObject([{ subject: { kind: 'tremor', source: 'engine' }, doomed: false }]);
    expect(hint()).toBe('takeCharge');
    controls.chooseSlot(2);
    hold(0.1);
    expect(hint()).toBe('aimAtRoof');
    hold(0.5, ['aimUp']);
    expect(hint()).toBe('placeCharge');
    hold(0.8, ['fire']);
    expect([hint(), hud.items.value[2].charge]).toEqual(['backOff', 'tooClose']);
    hold(2.5, ['reverse']);
    expect([hint(), hud.marks.value[0].doomed]).toEqual(['setOff', true]);
    hold(0.1, ['fire']);
    expect(scene.eventsOf('killed')).toMatchObject([{ by: 0, victim: 1, cause: 'charge' }]);
    expect(hud.health.value).toBe(100);
  });

  it('warn a tank that is being undermined', async () => {
    const { hold, hint } = await seated(flatWorld(), [
      [64, 64],
      [64, 24],
    ]);
    hold(4.5, [], dig(-30));
    expect(hint()).toBe('tremor');
    hold(4, [], dig(0));
    expect(hint()).toBe('undermined');
  });

  it('show the way out of a pit', async () => {
    const pit = hollow(flatWorld(), [58, GROUND_M - 5, 58], [70, GROUND_M, 70]);
    const { hold, hint } = await seated(pit, [[64, 64]]);
    hold(1);
    expect(hint()).toBe('inPit');
    hold(1, ['forward', 'dig']);
    expect(hint()).toBe('leavingPit');
  });

  it('suggest digging to a tank that pushes and gets nowhere', async () => {
    const { hold, hint } = await seated(tunnel(), [[64, 64]], TUNNEL_FLOOR_M);
    hold(4, ['forward']);
    expect(hint()).toBe('stuck');
  });

  it('name the edge of the map, and suggest no digging through it or through a tank', async () => {
    const atEdge = await seated(flatWorld(), [[64, 118]]);
    atEdge.hold(4, ['forward']);
    expect(atEdge.hint()).toBe('atEdge');
    const wall = worldFromHeights((_x, z) => GROUND_M + (z > 70 ? 6 : 0));
    const behindTank = await seated(wall, [
      [64, 58],
      [64, 66],
    ]);
    behindTank.hold(5, ['forward']);
    expect(behindTank.hint()).not.toBe('stuck');
  });

  it('suggest digging to a tank that slides back down a bank', async () => {
    const riseM = (z) => Math.min(14, Math.max(0, z - 70) * 1.2);
    const { hold, hint } = await seated(
      worldFromHeights((_x, z) => GROUND_M + riseM(z)),
      [[64, 60]],
    );
    const hints = Array.from({ length: 12 }, () => {
      hold(0.5, ['forward']);
      return hint();
    });
    expect(hints.slice(-4)).toEqual(['stuck', 'stuck', 'stuck', 'stuck']);
  });

  it('name what Build would make underground', async () => {
    const { hold, hud } = await seated(tunnel(), [[64, 30]], TUNNEL_FLOOR_M);
    hold(0.2, ['build']);
    expect(hud.hint.value).toMatchObject({ kind: 'building', structure: 'bulkhead' });
    hold(0.5, ['build', 'aimUp']);
    expect(hud.hint.value).toMatchObject({ kind: 'building', structure: 'prop' });
  });

  it('say how much earth a bridge lacks, or that it will be too weak', async () => {
    const { scene, hold, hud } = await seated(gorge(48), [[64, 42]]);
    hold(0.2);
    expect(hud.hint.value).toMatchObject({ kind: 'unaffordable' });
    scene.tank().stock += hud.hint.value.shortfall;
    hold(0.2);
    expect(hud.hint.value).toMatchObject({ kind: 'offer', isTooWeak: true });
  });

  it('warn that slabs creak before they give way', async () => {
    const { hold, hint } = await seated(gorge(48), [[64, 42]]);
    const hints = new Set();
    for (let step = 0; step < 70; step++) {
      hold(0.1, ['forward', 'build']);
      hints.add(hint());
    }
    expect([...hints].join()).toContain('layingSlabs,creaking,givingWay');
  });

  it('warn of the last slabs', async () => {
    const { scene, hold, hint } = await seated(gorge(48), [[64, 42]]);
    scene.tank().stock = HINTS.lastSlabsStock;
    hold(1, ['forward', 'build']);
    expect(hint()).toBe('lastSlabs');
  });

  it('stop repeating a tip that is ignored', async () => {
    const { controls, hold, hint, hud } = await seated(flatWorld(), [[64, 64]]);
    controls.chooseSlot(5);
    hold(1);
    expect(hud.hint.value).toEqual({ kind: 'trick', item: 'geophone' });
    hold(HINTS.tipTicks * TICK_S);
    expect(hint()).toBeUndefined();
  });
});

describe('the pilot', () => {
  it('builds nothing when Fire calls it off, and fires nothing either', async () => {
    const { scene, hold } = await seated(flatWorld(), [[64, 64]]);
    hold(0.2, ['build']);
    hold(0.2, ['build', 'fire']);
    hold(0.5);
    expect([scene.eventsOf('built'), scene.eventsOf('fired')]).toEqual([[], []]);
    hold(0.2, ['build']);
    hold(0.1);
    expect(scene.eventsOf('built')).toHaveLength(1);
  });

  it('tracks a sentry and hits it', async () => {
    const { scene, hold, hud } = await seated(flatWorld(), [[64, 20]]);
    scene.addSentry(vec3(80, GROUND_M, 70), 0);
    hold(0.5);
    hold(1, ['nextTarget']);
    hold(1, ['fire']);
    expect(hud.marks.value).toMatchObject([{ subject: { enemy: null, tracked: true } }]);
    expect(hud.marks.value[0].subject.healthShare).toBeLessThan(1);
  });
});

describe('the status', () => {
  it('counts down to exposure underground', async () => {
    const { hold, hud } = await seated(tunnel(), [[64, 40]], TUNNEL_FLOOR_M);
    hold(22.5);
    expect(hud.status.value).toEqual({ kind: 'soonExposed', seconds: 3 });
    hold(3);
    expect(hud.status.value).toEqual({ kind: 'exposed' });
  });
});

describe('marks', () => {
  it('show a digger as a tank while it is in sight, and then as a tremor', async () => {
    const { hold, hud } = await seated(flatWorld(), [
      [30, 40],
      [70, 40],
    ]);
    const subjects = () => hud.marks.value.map(({ subject }) => subject);
    hold(1.5, [], dig(-30));
    expect(subjects()).toMatchObject([{ kind: 'hull' }]);
    hold(5, [], dig(-30));
    expect(subjects()).toMatchObject([{ kind: 'tremor', source: 'digging' }]);
  });
});

it('takes a drowning player up the bank on forward and Dig, with a level look', async () => {
  const river = worldFromHeights((_, z) => GROUND_M - (Math.abs(z - 60) < 5 ? 4 : 0), { waterLevelM: GROUND_M - 1 });
  const { scene, hold, hint } = await seated(river, [[64, 60]]);
  hold(0.3);
  expect(hint()).toBe('drowning');
  hold(9, ['forward', 'dig']);
  expect(scene.tank()).toMatchObject({ drowning: false });
});
