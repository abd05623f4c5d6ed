import { addScaled, direction, distance, mix, subtract, UP, type Vec3, yawOf } from '../../src/core/vec3.ts';
import type { TeamView } from '../../src/protocol/view.ts';
import type { Placement } from '../../src/render/camera/rig.ts';
import { hasLineOfSight } from '../../src/voxel/ray.ts';
import type { VoxelWorld } from '../../src/voxel/world.ts';
import { inGallery, type Visit } from './visit.ts';

const DUEL_M = { least: 14, most: 42 };
/** A lighter blow makes no fireball. */
const HEAVY_DAMAGE = 12;
const SHOULDER = { backM: 23, around: 0.42, upM: 7.5, fovDegrees: 42 };

interface Moment {
  readonly name: string;
  /** Where it has just happened. */
  places(view: TeamView, before: TeamView): Vec3[];
  /** Until it looks its best. */
  readonly ripenTicks: number;
}

export const HIT: Moment = {
  name: 'a hit in the open',
  places: (view, before) =>
    view.tanks
      .filter(({ id, health }) => before.tanks.some((was) => was.id === id && was.health - health >= HEAVY_DAMAGE))
      .map(({ position }) => position),
  ripenTicks: 6,
};

export const KILL: Moment = {
  name: 'a kill in the open',
  places: (view, before) =>
    view.wrecks.filter(({ id }) => before.wrecks.every((was) => was.id !== id)).map(({ position }) => position),
  ripenTicks: 18,
};

/** From behind a tank toward `place`, with the tank on the right, if nothing hides either. */
function overShoulder(world: VoxelWorld, tank: Vec3, place: Vec3): Placement | undefined {
  const gapM = distance(tank, place);
  if (gapM < DUEL_M.least || gapM > DUEL_M.most) return undefined;
  const back = direction(yawOf(subtract(place, tank)) - SHOULDER.around);
  const eye = addScaled(addScaled(tank, back, -SHOULDER.backM), UP, SHOULDER.upM);
  const target = addScaled(mix(tank, place, 0.4), UP, 3);
  const mustShow = [addScaled(tank, UP, 1), addScaled(place, UP, 1.5), target];
  const isClear = mustShow.every((point) => hasLineOfSight(world, point, eye));
  return isClear ? { eye, target, fovDegrees: SHOULDER.fovDegrees } : undefined;
}

/** Waits for the bots to bring the moment about where it can be seen. */
export async function shootFight(visit: Visit, name: string, moment: Moment): Promise<void> {
  const world = await visit.world();
  const camera = await visit.until(moment.name, (view, before) =>
    moment
      .places(view, before)
      .flatMap((place) => view.tanks.map(({ position }) => overShoulder(world, position, place)))
      .find(Boolean),
  );
  await visit.skip(moment.ripenTicks);
  await visit.draw(name, camera, [inGallery(name)]);
}
