import { beforeAll, describe, expect, it } from 'vitest';
import { KillCam } from '../../src/app/killCam/killCam.ts';
import { Rewinder } from '../../src/app/killCam/rewinder.ts';
import { KITS } from '../../src/content/kits.ts';
import { toWorld } from '../../src/core/pose.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { Hindsight } from '../../src/match/hindsight.ts';
import { LocalPlay } from '../../src/match/localPlay.ts';
import { Match } from '../../src/match/match.ts';
import { IDLE_INTENT } from '../../src/protocol/command.ts';
import { KillCamera } from '../../src/render/camera/killCamera.ts';
import { ShownGround } from '../../src/render/shownGround.ts';
import { isSharedWith } from '../../src/voxel/chunk.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { hasLineOfSight } from '../../src/voxel/ray.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { dig, SLOT } from '../scenes/moves.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

const [VICTIM, KILLER, BYSTANDER] = [0, 1, 2];
const ground = flatWorld({ size: vec3(192, 64, 192) }).snapshot();
/** As the victim's page is sent them, from tick 0 until after the respawn. */
const frames = [];
let deathTick: number;

/** A sapper blows a parked tank up from a tunnel, while a third tank digs in nearby. */
beforeAll(async () => {
  const starts = [
    [48, 64],
    [48, 24],
    [62, 34],
    [10, 10],
    [86, 86],
  ].map(([x, z]) => ({ position: vec3(x, GROUND_M, z), yaw: 0 }));
  const roster = [0, 1, 2].map((team) => ({ name: `Tank ${team}`, team, skill: null, loadout: KITS.raider.loadout }));
  const match = await Match.create({
    map: { name: 'Field', world: ground, starts },
    mode: 'skirmish',
    seed: 1,
    roster,
  });
  const play = new LocalPlay(match, [VICTIM, KILLER, BYSTANDER]);
  const killer = () => match.state.crews[KILLER].tank;
  const keep = (frame) => frames.push({ ...frame, views: frame.views.slice(0, 1) });
  const until = (isDone, order, bystander = {}) => {
    for (let tick = 0; tick < 900 && !isDone(tick); tick++) {
      play.setIntent(KILLER, { ...IDLE_INTENT, aim: vec3(48, 10, 90), ...order });
      play.setIntent(BYSTANDER, { ...IDLE_INTENT, aim: vec3(62, 10, 90), ...bystander });
      keep(play.step());
    }
  };
  keep(play.firstFrame());
  until(() => killer().position.y < GROUND_M - 5.5, dig(-30), dig(-30));
  until(() => killer().position.z > 59, dig(0), dig(0));
  const charge = { weaponSlot: SLOT.charge, aim: toWorld(killer(), vec3(0, 4.5, 4)) };
  for (const [ticks, order] of [
    [1, { fire: true }],
    [40, {}],
    [132, { throttle: -1 }],
    [1, { fire: true }],
    [270, { throttle: -1 }],
  ])
    until((tick) => tick === ticks, { ...charge, ...order });
  deathTick = frames.find(({ blows }) => blows)?.tick;
  match.dispose();
});

/** Shows the frames as a battle's session does, and returns what was seen at each. */
function watch({ isAlone = true, isStill = false, isFiringAt = () => false } = {}) {
  const world = new VoxelWorld(ground);
  const shown = new ShownGround(world);
  const sooted = new Set();
  const showSoot = (events, isShown) => events.map((event) => (isShown ? sooted.add(event) : sooted.delete(event)));
  const picture = { terrainChanged() {}, jump() {}, play: (events) => showSoot(events, true), showSoot };
  const rewinder = new Rewinder(world, shown, picture, () => {}, isAlone);
  const killCam = new KillCam(VICTIM, world, isAlone ? rewinder : null);
  return frames.map((frame, tick) => {
    const [view] = frame.views;
    rewinder.note(
      frame,
      frame.edits.flatMap((edit) => applyEdit(world, edit) ?? []),
    );
    for (const blow of frame.blows ?? []) killCam.hear(blow, frames[tick - 1].views[0], view);
    killCam.advance(tick, { view, isFiring: isFiringAt(tick), isStill, aspect: 1.6 });
    const { eye, blow } = killCam.sight;
    const isTrue = tick < deathTick || shown.world.hash() === world.hash();
    const openSides = [-6, 6].filter((x) => !shown.world.isSolid(2 * (48 + x), 2 * 12, 2 * 52)).length;
    const isAlive = view.tanks.some(({ id }) => id === VICTIM);
    const isScorched = sooted.has(frames[deathTick].events.find(({ type }) => type === 'killed'));
    return { tick, isScorched, eye: eye?.position, blow, replayed: killCam.replayed?.view, isTrue, openSides, isAlive };
  });
}

describe('the kill cam', () => {
  it('replays a blow from below beside cut ground, and gives the true ground back before the respawn', () => {
    const seen = watch();
    const shown = seen.filter(({ eye }) => eye);
    expect(shown.length).toBeGreaterThan(150);
    expect(shown.every(({ openSides, isAlive }) => openSides === 1 && !isAlive)).toBe(true);
    expect(seen.filter(({ eye }) => !eye).every(({ isTrue, openSides }) => isTrue && openSides === 0)).toBe(true);
    expect(seen.at(-1).isAlive).toBe(true);
    const [first, last] = [shown[0].replayed, shown.at(-1).replayed];
    expect(first.tanks.map(({ id }) => id)).toEqual([VICTIM, KILLER]);
    expect(first.devices).toMatchObject([{ kind: 'charge' }]);
    expect([first.tick < deathTick - 60, last.tick > deathTick + 10]).toEqual([true, true]);
  });

  it('keeps no second copy of ground that was dug before the seconds that it can show', () => {
    const world = new VoxelWorld(ground);
    const shown = new ShownGround(world);
    const picture = { terrainChanged() {}, jump() {}, play() {}, showSoot() {} };
    const rewinder = new Rewinder(world, shown, picture, () => {}, true);
    for (const frame of frames)
      rewinder.note(
        frame,
        frame.edits.flatMap((edit) => applyEdit(world, edit) ?? []),
      );
    rewinder.rewind(frames.at(-1).tick, null);
    expect(world.hash()).not.toBe(new VoxelWorld(ground).hash());
    expect(shown.world.chunks.filter((chunk, index) => !isSharedWith(chunk, world.chunks[index]))).toHaveLength(0);
  });

  it('takes the blow’s soot off the ground until the blow is shown, or is skipped', () => {
    const shown = watch().filter(({ replayed }) => replayed);
    expect(shown.filter(({ isScorched, replayed }) => isScorched !== replayed.tick >= deathTick)).toEqual([]);
    const skipped = watch({ isFiringAt: (tick) => tick === deathTick + 60 });
    expect([59, 60].map((after) => skipped[deathTick + after].isScorched)).toEqual([false, true]);
  });

  it('tells nothing of a third tank underground, nor of where the killer went after the blow', () => {
    const shown = watch().filter(({ replayed }) => replayed);
    expect(shown.some(({ replayed }) => replayed.tanks.some(({ id }) => id === BYSTANDER))).toBe(false);
    const { glimpses } = frames[deathTick].blows[0];
    expect([...new Set(glimpses.flatMap(({ tanks }) => tanks.map(({ id }) => id)))]).toEqual([KILLER]);
    expect(shown.at(-1).replayed.tanks.find(({ id }) => id === KILLER)).toEqual(glimpses.at(-1).tanks[0]);
    expect(glimpses.at(-1).tick).toBe(deathTick);
  });

  it('is skipped by a press of Fire, but not by one that is still held from the fight', () => {
    const seen = watch({ isFiringAt: (tick) => tick < deathTick + 60 || tick === deathTick + 70 });
    expect(seen.findLast(({ eye }) => eye).tick).toBe(deathTick + 69);
    expect(seen[deathTick + 70].isTrue).toBe(true);
  });

  it('leaves a split screen’s ground and time alone, and draws the blow through the ground', () => {
    const seen = watch({ isAlone: false });
    expect(seen.every(({ isTrue, replayed }) => isTrue && !replayed)).toBe(true);
    expect(seen[deathTick + 60]).toMatchObject({ eye: expect.anything(), blow: { by: KILLER } });
  });

  it('holds its camera still under reduced motion', () => {
    const places = (options) => new Set(watch(options).flatMap(({ eye }) => JSON.stringify(eye) ?? [])).size;
    expect([places({ isStill: true }), places({}) > 100]).toEqual([1, true]);
  });

  it('finds a way past a house behind the killer, and keeps one of the two tanks in sight', () => {
    const isHouse = (x, z) => Math.abs(x - 32) < 9 && Math.abs(z - 14) < 2;
    const world = worldFromHeights((x, z) => GROUND_M + (isHouse(x, z) ? 7 : 0), { size: vec3(128, 96, 128) });
    const [victim, killer] = [56, 22].map((z) => ({ position: vec3(32, GROUND_M, z), seen: true }));
    const blow = { position: victim.position, from: killer.position, isInGround: false };
    const scene = { blow, victim, killer, isRewound: true, isStill: false, aspect: 1.6 };
    const camera = new KillCamera(world, scene as ConstructorParameters<typeof KillCamera>[1]);
    const sees = ({ position }) => hasLineOfSight(world, camera.position, { ...position, y: GROUND_M + 2 });
    expect([camera.position.z < killer.position.z, sees(killer)]).toEqual([true, true]);
    for (let step = 1; step <= 20; step++) {
      camera.show(step / 20);
      expect(sees(victim)).toBe(true);
    }
  });
});

it.each([
  ['torpedo', 0, false],
  ['torpedo', 6, true],
  ['charge', 0, true],
])('a %s from %d m down is shown in a cut of the ground: %s', (cause, depthM, isInGround) => {
  const hindsight = new Hindsight([VICTIM]);
  const view = { tick: 0, tanks: [], devices: [], crews: [{ depthM: 0 }, { depthM }] };
  const position = vec3(48, GROUND_M, 64);
  hindsight.note(view, []);
  const blows = hindsight.note(view, [
    { type: 'damaged', facing: 'belly', from: vec3(48, GROUND_M - 4, 64) },
    { type: 'killed', victim: VICTIM, by: KILLER, cause, position },
  ]);
  expect(blows).toMatchObject([{ isInGround }]);
});
