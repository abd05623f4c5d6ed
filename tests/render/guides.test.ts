import { expect, test } from 'vitest';
import { DRILL, PIT_ESCAPE } from '../../src/content/earthworks.ts';
import { PADS } from '../../src/content/fixtures.ts';
import { teamColour } from '../../src/content/teams.ts';
import { WEAPONS } from '../../src/content/weapons.ts';
import { flatDistance, mix, pitchOf, subtract, vec3 } from '../../src/core/vec3.ts';
import { tilesOf } from '../../src/render/fixtures/padModels.ts';
import { drawDangerLine, drawLethalRing } from '../../src/render/guides/chargeGuide.ts';
import { Echoes } from '../../src/render/guides/echoes.ts';
import { GUIDE_COLOURS } from '../../src/render/guides/guideColours.ts';
import { drawLob } from '../../src/render/guides/lobGuide.ts';
import { SurfaceChart } from '../../src/render/guides/surfaceChart.ts';
import { drawXRay } from '../../src/render/guides/xRay.ts';
import { lethalRing } from '../../src/rules/blastForce.ts';
import { borePath } from '../../src/rules/digging.ts';
import { at, firingRange } from '../scenes/firingRange.ts';
import { hollow } from '../scenes/moves.ts';
import { tankView, teamView } from '../scenes/views.ts';
import { flatWorld, GROUND_M } from '../scenes/worlds.ts';

const tunnel = () => hollow(flatWorld(), [61, 7.5, 30], [67, 12, 70]);
const own = tankView({ position: vec3(64, 7.5, 50) });
const charge = vec3(64, 12, 64);

/** Each point that a guide draws through, with its colour. */
function traced(draw) {
  const points = [];
  const path = (ends, { colour }) => points.push(...ends.map((end) => ({ ...end, colour })));
  draw({ path, line: (from, to, ink) => path([from, to], ink) });
  return points;
}

test('the x-ray shows the surface and seen enemies, and neither an unseen tank nor digging', () => {
  const world = tunnel();
  const chart = new SurfaceChart(world);
  const tanks = [own, tankView({ id: 1, team: 1 }), tankView({ id: 2, team: 2, seen: false })];
  const xRay = () => traced((lines) => drawXRay(lines, chart, teamView({ tanks }), own, 1));
  const before = xRay();
  const grid = before.filter(({ colour }) => colour === GUIDE_COLOURS.surface);
  expect(new Set(grid.map(({ y }) => y))).toEqual(new Set([GROUND_M]));
  expect(new Set(before.map(({ colour }) => colour))).toEqual(new Set([GUIDE_COLOURS.surface, teamColour(1)]));
  hollow(world, [70, 6, 30], [76, 20, 70]);
  expect(xRay()).toEqual(before);
});

test("a charge's ring is the rule's, and changes when an enemy is known to be in it", () => {
  const world = tunnel();
  const { radiusM } = lethalRing(world, WEAPONS.charge.blast, charge);
  const ringWith = (seen) => {
    const view = teamView({ tanks: [own, tankView({ id: 1, team: 1, seen })] });
    return traced((lines) => drawLethalRing(lines, world, view, charge, 0));
  };
  expect(Math.max(...ringWith(false).map((point) => flatDistance(point, charge)))).toBeCloseTo(radiusM);
  expect(ringWith(false)[0]).toMatchObject({ y: GROUND_M, colour: GUIDE_COLOURS.reach });
  expect(ringWith(true)[0].colour).toBe(GUIDE_COLOURS.prey);
});

test('the danger line is red until the hull has backed behind it', () => {
  const world = tunnel();
  const lineAt = (z) =>
    traced((lines) => drawDangerLine(lines, world, tankView({ position: vec3(64, 7.5, z) }), charge));
  const lineZ = Math.min(...lineAt(58).map(({ z }) => z));
  expect(lineAt(lineZ - 2.5)[0].colour).toBe(GUIDE_COLOURS.refused);
  expect(lineAt(lineZ - 3.75)[0].colour).toBe(GUIDE_COLOURS.ready);
});

test("the drill's path bends from its grade to the look's, or up out of a pit", () => {
  const slopes = (crew) => {
    const path = borePath(own, crew, 0, 44, 1);
    return path.slice(1).map(({ position }, index) => pitchOf(subtract(position, path[index].position)));
  };
  const levelling = slopes({ gradePitch: -DRILL.maxPitch, leavingPit: false });
  expect(levelling[0]).toBeCloseTo(-DRILL.maxPitch + DRILL.bendPerM);
  expect(levelling.at(-1)).toBeCloseTo(0);
  expect(slopes({ gradePitch: 0, leavingPit: true }).at(-1)).toBeCloseTo(PIT_ESCAPE.pitch);
});

test("echoes show a sapper its own blast for a moment, and nobody else's", () => {
  const chart = new SurfaceChart(flatWorld());
  const echoes = new Echoes();
  echoes.hear({ type: 'blast', weapon: 'charge', by: 0, position: charge }, 10);
  const seenBy = (viewer, timeS) => traced((lines) => echoes.draw(lines, chart, viewer, timeS));
  expect(seenBy(0, 10.5)[0].y).toBe(GROUND_M);
  expect([...seenBy(1, 10.5), ...seenBy(0, 13)]).toEqual([]);
});

test('a pad covers the ground on which it mends, but for holes', () => {
  const pad = { id: 1, position: vec3(64, GROUND_M, 64) };
  const whole = tilesOf(flatWorld(), pad);
  expect(Math.max(...whole.map(({ fromMiddleM }) => fromMiddleM))).toBeCloseTo(PADS.radiusM, 0);
  expect(tilesOf(hollow(flatWorld(), [65, 10, 65], [66, 20, 66]), pad)).toHaveLength(whole.length - 4);
});

test.each([
  ['mortar', 1],
  ['leapfrog', 4],
  ['barrage', 6],
  ['grenade', 1],
  ['torpedo', 1],
])("the %s's guide has a ring on the ground round each of its %i blasts", async (weapon, count) => {
  const range = await firingRange(weapon);
  const aim = at(50);
  const rings = [];
  const buried = [];
  const pen = { line() {}, path: (ring) => rings.push(ring.slice(1)) };
  drawLob(pen, { line: (point) => buried.push(point) }, range.world, range.forecast(aim), weapon, 0);
  range.shoot(aim, 6);
  expect([rings.length, range.blasts().length]).toEqual([count, count]);
  expect(buried.length > 10).toBe(weapon === 'torpedo');
  range.blasts().forEach((blast, index) => {
    const [one, opposite] = [rings[index][0], rings[index][24]];
    expect(flatDistance(mix(one, opposite, 0.5), blast)).toBeLessThan(2);
    expect(one.y).toBeCloseTo(GROUND_M + 0.25);
  });
});
