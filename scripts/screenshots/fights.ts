import { DEGREE, wrapAngle } from '../../src/core/angle.ts';
import { headingOf } from '../../src/core/pose.ts';
import { addScaled, direction, distance, leftOf, mix, subtract, UP, type Vec3, yawOf } from '../../src/core/vec3.ts';
import type { TankView, TeamView } from '../../src/protocol/view.ts';
import type { Placement } from '../../src/render/camera/rig.ts';
import { hasLineOfSight } from '../../src/voxel/ray.ts';
import type { VoxelWorld } from '../../src/voxel/world.ts';
import { inGallery, type Visit } from './visit.ts';

const DUEL = { leastM: 12, mostM: 45, offAim: 40 * DEGREE };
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
  ripenTicks: 9,
};

export const KILL: Moment = {
  name: 'a kill in the open',
  places: (view, before) =>
    view.wrecks.filter(({ id }) => before.wrecks.every((was) => was.id !== id)).map(({ position }) => position),
  ripenTicks: 18,
};

/** From behind a tank that aims at `place`, with the tank on the right, if nothing hides either. */
function overShoulder(world: VoxelWorld, tank: TankView, place: Vec3): Placement | undefined {
  const { position } = tank;
  const gapM = distance(position, place);
  const yaw = yawOf(subtract(place, position));
  const isAiming = Math.abs(wrapAngle(headingOf(tank) + tank.turretYaw - yaw)) < DUEL.offAim;
  if (!isAiming || gapM < DUEL.leastM || gapM > DUEL.mostM) return undefined;
  const ahead = direction(yaw - SHOULDER.around);
  const eye = addScaled(addScaled(position, ahead, -SHOULDER.backM), UP, SHOULDER.upM);
  const target = addScaled(mix(position, place, 0.4), UP, 3);
  const beside = [-4, 4].map((leftM) => addScaled(addScaled(position, leftOf(ahead), leftM), UP, 4));
  const mustShow = [addScaled(position, UP, 1), addScaled(place, UP, 1), target, ...beside];
  const isClear = mustShow.every((point) => hasLineOfSight(world, point, eye));
  return isClear ? { eye, target, fovDegrees: SHOULDER.fovDegrees } : undefined;
}

/** Waits for the bots to bring the moment about where it can be seen. */
export async function shootFight(visit: Visit, name: string, moment: Moment): Promise<void> {
  const world = await visit.world();
  const camera = await visit.until(moment.name, (view, before) =>
    moment
      .places(view, before)
      .flatMap((place) => view.tanks.map((tank) => overShoulder(world, tank, place)))
      .find(Boolean),
  );
  await visit.skip(moment.ripenTicks);
  await visit.draw(name, camera, [inGallery(name)]);
}
