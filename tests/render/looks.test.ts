import { expect, test } from 'vitest';
import { MAX_PARTICLES } from '../../src/content/particles.ts';
import { TOOL_BURSTS, TOOL_EVENTS } from '../../src/content/toolLooks.ts';
import { TOOLS } from '../../src/content/tools.ts';
import { ticks } from '../../src/content/units.ts';
import { WEAPON_LOOKS } from '../../src/content/weaponLooks.ts';
import { WEAPONS } from '../../src/content/weapons.ts';
import { addScaled, distance, mix, UP, vec3 } from '../../src/core/vec3.ts';
import { BattleEffects } from '../../src/render/effects/battleEffects.ts';
import { ParticleMeshes } from '../../src/render/effects/particleMeshes.ts';
import { RutMesh } from '../../src/render/effects/rutMesh.ts';
import { Lights } from '../../src/render/scenery/light/lights.ts';
import { Cast } from '../../src/render/tanks/cast.ts';
import { particlesIn } from '../scenes/particles.ts';
import { tankView, teamView } from '../scenes/views.ts';
import { flatWorld, GROUND_M } from '../scenes/worlds.ts';

const world = flatWorld();
const position = vec3(64, GROUND_M + 2, 64);
const to = vec3(64, GROUND_M + 2, 94);
const blast = { type: 'blast', by: 0, weapon: 'mortar', position, normal: UP, voxel: world.voxel(9, 9, 9) };

function stage(settings = {}) {
  const lights = new Lights();
  const effects = new BattleEffects(world, lights);
  Object.assign(effects.pool, settings);
  const show = (view = {}, events = []) => {
    for (const event of events) effects.play(event);
    lights.advance(1 / 30);
    effects.advance(teamView(view), new Cast(), 1 / 30);
    return particlesIn(effects.pool);
  };
  return { lights, show };
}

const zone = (kind, radiusM) => ({ id: 3, kind, team: 0, position, radiusM, ageTicks: 0, lifeTicks: ticks(10) });
const ofShape = (particles, shape) => particles.filter(({ emitter }) => emitter.shape === shape);

/** What a look is made of, whatever its counts and sizes. */
function makeOf(look) {
  return JSON.stringify(look, (_, value) => {
    if (value?.shape) return [value.shape, value.colour, Boolean(value.burns)].join();
    return typeof value === 'number' ? undefined : value;
  });
}

test('every weapon and tool has a look, and no two differ only in their numbers', () => {
  const looks = [
    ...Object.keys(WEAPONS).map((id) => WEAPON_LOOKS[id]),
    ...Object.keys(TOOLS).map((id) => TOOL_BURSTS[id]),
  ];
  expect(looks).toHaveLength(37 + 12);
  expect(new Set(looks.map(makeOf)).size).toBe(looks.length);
});

test.each(Object.entries(WEAPONS))('the look of the %s covers all that it does', (id, { flight, trigger, effect }) => {
  const { muzzle, ray, contact, flying, overBurrow, lodged, turn, burst, fireball, zone } = WEAPON_LOOKS[id];
  const needed = flight.kind === 'ray' ? [muzzle, ray, contact ?? burst] : [muzzle, flying, burst ?? [fireball]];
  if (flight.kind === 'burrow' || trigger.kind === 'delve') needed.push(overBurrow);
  if (flight.kind === 'bore' || trigger.kind === 'cling') needed.push(lodged);
  if (trigger.kind === 'bounce' || effect?.kind === 'scatter') needed.push(turn);
  if (effect?.lifeTicks >= ticks(1)) needed.push(zone?.stream);
  for (const part of needed) expect(part?.[0]).toBeTruthy();
});

test('a held beam is one ray that lights its whole way, and ends with the press', () => {
  const { show, lights } = stage();
  const beams = [{ tank: 0, weapon: 'lance', from: position, to, strikes: 'hull', power: 1 }];
  show({ beams });
  const rays = ofShape(show({ beams }), 'ray');
  expect(rays.map((ray) => ray.position.clone().add(ray.span).z)).toEqual([to.z]);
  for (const share of [0, 0.5, 1]) {
    const point = mix(position, to, share);
    expect(lights.burning().some((light) => distance(light.position, point) < light.reachM / 2)).toBe(true);
  }
  expect(ofShape(show(), 'ray')).toEqual([]);
  expect(lights.burning()).toEqual([]);
});

test('shells, shields and smoke screens still show when blasts have filled the pool', () => {
  const { show } = stage();
  expect(show({}, Array(100).fill(blast)).length).toBeGreaterThan(0.8 * MAX_PARTICLES);
  const shells = [{ id: 1, by: 0, weapon: 'seeker', stage: 'flying', position, velocity: vec3(0, 0, 40) }];
  const view = { shells, tanks: [tankView({ shieldShare: 1 })], zones: [zone('smoke', 11)] };
  for (let frame = 0; frame < 10; frame++) show(view, Array(20).fill(blast));
  const particles = show(view, Array(20).fill(blast));
  expect([ofShape(particles, 'body').length, ofShape(particles, 'orb').length]).toEqual([1, 1]);
  expect(particles.some(({ emitter }) => emitter.isVital)).toBe(true);
});

test('fewer particles thin a blast, but a smoke screen hides its middle from every side all the same', () => {
  const blastAt = (density) => stage({ density }).show({}, [blast]).length;
  expect(blastAt(0.5)).toBeLessThan(0.65 * blastAt(1));
  const { show } = stage({ density: 0.5 });
  const view = { zones: [zone('smoke', TOOLS.smoke.radiusM)] };
  for (let frame = 0; frame < 150; frame++) show(view);
  const thick = show(view).filter(({ age }) => age > 0.1 && age < 0.65);
  for (const side of [vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 0, 1), vec3(0, 0, -1)]) {
    const sightLine = [2, 4, 6, 8, 10].map((outM) => addScaled(position, side, outM));
    expect(thick.some((puff) => sightLine.some((point) => distance(point, puff.position) < 0.6 * puff.radiusM))).toBe(
      true,
    );
  }
});

test('with reduced flashing a flash is dim and a flare is steady', () => {
  const flashOf = (isCalm) => ofShape(stage({ isCalm }).show({}, [blast]), 'glow')[0].opacity;
  expect(flashOf(true)).toBeLessThan(0.5 * flashOf(false));
  const flareLevels = (isCalm) => {
    const { show, lights } = stage({ isCalm });
    return new Set([0, 1, 2].map(() => show({ zones: [zone('flare', 40)] }) && lights.burning()[0].colour.r)).size;
  };
  expect([flareLevels(true), flareLevels(false)]).toEqual([1, 3]);
});

test("an unseen enemy's tool shows nothing", () => {
  const used = (tanks) => {
    const { show } = stage();
    show({ tanks });
    return ofShape(show({ tanks }, [{ type: 'toolUsed', tank: 0, tool: 'repair', position }]), 'ring').length;
  };
  expect([used([]), used([tankView()])]).toEqual([0, 1]);
});

test('a teleport doesn’t show where an unseen enemy was', () => {
  const showsStart = (tanks) => {
    const { show } = stage();
    show({ tanks });
    const particles = show({ tanks }, [{ type: 'teleported', tank: 0, from: position, to }]);
    return particles.some(({ emitter }) => TOOL_EVENTS.vanished.includes(emitter));
  };
  expect([showsStart([]), showsStart([tankView()])]).toEqual([false, true]);
});

test('with every batch full, effects are five draws and at most 25,000 triangles', () => {
  const meshes = [...new ParticleMeshes({ uniforms: {}, defines: {} }).object.children, new RutMesh().object];
  const triangles = meshes.map(
    ({ geometry: { index, attributes } }) => (index.count / 3) * (attributes.tint ?? attributes.top).count,
  );
  expect(meshes).toHaveLength(5);
  expect(triangles.reduce((sum, count) => sum + count)).toBeLessThanOrEqual(25_000);
});
