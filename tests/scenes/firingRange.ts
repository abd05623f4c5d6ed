import { WEAPONS } from '../../src/content/weapons.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { forecastShot } from '../../src/rules/ballistics.ts';
import { surfaceHeight } from '../../src/voxel/columns.ts';
import { arena } from './arena.ts';
import { press } from './moves.ts';
import { GROUND_M, worldFromHeights } from './worlds.ts';

export const G = GROUND_M;

/** 48 m wide and 80 m long. The line of fire is x = 24. */
export const land = (heightM = (_x, _z) => G, options = {}) =>
  worldFromHeights(heightM, { size: vec3(96, 64, 160), ...options });

/** A point on the line of fire, `upM` over the level ground. */
export const at = (z, upM = 0, x = 24) => vec3(x, G + upM, z);

/** Tank 0 stands at z = 10 with one weapon and maybe a tool; the others are enemies at `spots`. None is protected. */
export async function firingRange(
  weapon,
  spots = [],
  { world = land(), tool = undefined, others = [], from = [24, 10], ...options } = {},
) {
  const scene = await arena(world, [from, ...spots], {
    loadouts: [{ weapons: [weapon], tools: tool ? [tool] : [] }, ...others],
    ...options,
  });
  for (const crew of scene.match.state.crews) crew.tank.protectionTicks = 0;
  return {
    ...scene,
    shoot: (aim, seconds) => press(scene, 'fire', { aim }, seconds),
    useTool: (seconds, order = {}) => press(scene, 'tool', order, seconds),
    lost: (id) => 100 - (scene.tank(id)?.health ?? 0),
    blasts: () => scene.eventsOf('blast').map(({ position }) => position),
    groundM: (z, x = 24) => surfaceHeight(scene.world, x * 2, z * 2) / 2,
    forecast: (aim) => forecastShot(scene.world, [], WEAPONS[weapon], scene.tank(), aim),
    view: (team = 0) => scene.match.viewFor(team),
  };
}

/** How far some points reach along an axis. */
export function extent(points, axis) {
  const places = points.map((point) => point[axis]);
  return Math.max(...places) - Math.min(...places);
}
