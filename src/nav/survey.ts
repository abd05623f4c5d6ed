import { FIRST_SOLID } from '../content/palette.ts';
import { addScaled, UP, type Vec3 } from '../core/vec3.ts';
import { isDeckAt, surfaceOverM } from '../rules/cover.ts';
import { cellsWithin } from '../rules/surveyCells.ts';
import { cellOf, type VoxelWorld } from '../voxel/world.ts';
import { footingM } from './footing.ts';

/** Over a floor: the middle of a tunnel, and the inside of a deck. */
const BORE_M = 2.25;
const DECK_M = -0.25;

/**
 * Whether a point of the navmesh lies in a tunnel or on a bridge that was made in this match, and of which a team has
 * surveyed nothing. `first` is the world as the match began.
 */
export function isUnsurveyed(
  world: VoxelWorld,
  first: VoxelWorld,
  surveyed: ReadonlySet<number> | undefined,
  { x, y, z }: Vec3,
): boolean {
  const floor = { x, y: footingM(world, x, y, z), z };
  const bore = addScaled(floor, UP, BORE_M);
  const deck = addScaled(floor, UP, DECK_M);
  const isNewTunnel = first.voxelAt(bore) >= FIRST_SOLID && surfaceOverM(world, bore) !== null;
  const isNewBridge = first.voxelAt(deck) < FIRST_SOLID && isDeckAt(world, deck);
  if (!isNewTunnel && !isNewBridge) return false;
  const cells = cellsWithin(world.size, {
    min: cellOf(deck),
    max: cellOf(addScaled(bore, UP, isNewTunnel ? BORE_M : 0)),
  });
  return !cells.some((cell) => surveyed?.has(cell));
}
