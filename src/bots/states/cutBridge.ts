import { BRIDGE_CUTTING } from '../../content/bots/sapping.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { FIRST_SOLID } from '../../content/palette.ts';
import { VOXEL_M } from '../../content/units.ts';
import { addScaled, atHeight, flatDistance, type Vec3 } from '../../core/vec3.ts';
import { floorHeightM } from '../../voxel/columns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { hasWeaponFor, orderShot } from '../devices.ts';
import type { Situation } from '../situation.ts';
import type { BotState } from './state.ts';

/** Thin ground at a point, with a long drop under it. */
function isOnDeck(world: VoxelWorld, point: Vec3): boolean {
  const under = atHeight(point, point.y - BRIDGE_CUTTING.thickestM - VOXEL_M / 2);
  return (
    world.voxelAt(under) < FIRST_SOLID &&
    floorHeightM(world, atHeight(point, point.y + 1)) > under.y &&
    point.y - floorHeightM(world, under) > BRIDGE_CUTTING.leastDropM
  );
}

/** The deck just ahead of an enemy that is on it, unless a friend is on it too. */
function placeToCut({ world, self, others, target, skill }: Situation): Vec3 | null {
  if (target?.kind !== 'tank' || target.sightedTick === null || !isOnDeck(world, target.position)) return null;
  const rangeM = flatDistance(self.position, target.position);
  const isShared = [self, ...others].some(
    ({ team, position }) =>
      team === self.team && flatDistance(position, target.position) < BRIDGE_CUTTING.spanM && isOnDeck(world, position),
  );
  if (isShared || rangeM > BRIDGE_CUTTING.farthestM * skill.judgement) return null;
  const ahead = BRIDGE_CUTTING.leadsS.map((leadS) => addScaled(target.position, target.velocity, leadS));
  const place = ahead.find((point) => isOnDeck(world, point));
  return place ? atHeight(place, floorHeightM(world, atHeight(place, place.y + 1))) : null;
}

/** Halts, and shoots the bridge from under an enemy. */
export const cutBridge: BotState<object> = {
  weight: (situation) => (placeToCut(situation) && hasWeaponFor(situation, 'demolish') ? STATE_WEIGHTS.cutBridge : 0),

  begin: () => ({}),

  act(situation) {
    const place = placeToCut(situation);
    if (place) orderShot(situation, 'demolish', place);
    return {};
  },
};
