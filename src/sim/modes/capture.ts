import { JEWELS } from '../../content/objectives.ts';
import { WATER } from '../../content/palette.ts';
import { FULL_HEALTH } from '../../content/tank.ts';
import { VOXEL_M } from '../../content/units.ts';
import { TURN } from '../../core/angle.ts';
import { addScaled, atHeight, direction, distance, flatDistance, UP, type Vec3 } from '../../core/vec3.ts';
import type { JewelNews } from '../../protocol/event.ts';
import { floorHeightM } from '../../voxel/columns.ts';
import type { Battlefield } from '../battlefield.ts';
import { type Jewel, livingTanks } from '../state.ts';
import { basesOf } from './bases.ts';
import type { ModeRules } from './modeRules.ts';

/** A capture is worth this many kills on a crew's own score. */
const CAPTURE_POINTS = 5;
/** A jewel lies on the floor below this height over it. */
const SETTLING_M = 1;

const SHORE_BEARINGS = 16;
const BANK_M = 3;

function tell({ events }: Battlefield, { team, position }: Jewel, news: JewelNews, by: number | null): void {
  events.push({ type: 'jewel', news, team, by, position });
}

function sendHome(field: Battlefield, jewel: Jewel, news: JewelNews, by: number | null): void {
  tell(field, jewel, news, by);
  Object.assign(jewel, { position: jewel.home, carrier: null, returnTicks: 0 });
}

function carry(field: Battlefield, jewel: Jewel, carrier: number): void {
  const { state } = field;
  const crew = state.crews[carrier];
  if (!crew.tank) {
    jewel.carrier = null;
    jewel.returnTicks = JEWELS.returnTicks;
    tell(field, jewel, 'dropped', carrier);
    return;
  }
  jewel.position = crew.tank.position;
  if (flatDistance(jewel.position, state.jewels[crew.team].home) > JEWELS.homeM) return;
  crew.captures++;
  sendHome(field, jewel, 'captured', carrier);
}

/** It follows the ground down into a crater, and can be dug out from under whatever buries it. */
function settled({ world }: Battlefield, position: Vec3): Vec3 {
  return atHeight(position, Math.min(position.y, floorHeightM(world, addScaled(position, UP, SETTLING_M))));
}

/** The nearest dry ground that is hardly higher than the water; null if none is near. */
function shoreNear({ world }: Battlefield, position: Vec3): Vec3 | null {
  const surfaceM = world.waterLevel * VOXEL_M;
  for (let outM = 1; outM <= JEWELS.shoreWithinM; outM++) {
    for (let bearing = 0; bearing < SHORE_BEARINGS; bearing++) {
      const probe = addScaled(
        atHeight(position, surfaceM + BANK_M),
        direction((bearing * TURN) / SHORE_BEARINGS),
        outM,
      );
      const floorM = floorHeightM(world, probe);
      if (floorM >= surfaceM && floorM <= probe.y) return atHeight(probe, floorM);
    }
  }
  return null;
}

function lie(field: Battlefield, jewel: Jewel): void {
  const { state, world } = field;
  jewel.position = settled(field, jewel.position);
  const isDropped = jewel.returnTicks > 0;
  const isSunk = world.voxelAt(addScaled(jewel.position, UP, 2 * SETTLING_M)) === WATER;
  if (isSunk && !isDropped) jewel.position = shoreNear(field, jewel.position) ?? jewel.position;
  const near = livingTanks(state).filter(({ position }) => distance(position, jewel.position) <= JEWELS.reachM);
  const thief = near.find(({ id }) => state.crews[id].team !== jewel.team);
  if (thief) {
    // Or whoever has fought through to a base could never get out again.
    if (!isDropped) thief.health = FULL_HEALTH;
    Object.assign(jewel, { carrier: thief.id, returnTicks: 0 });
    tell(field, jewel, 'taken', thief.id);
  } else if (isDropped && (near.length > 0 || --jewel.returnTicks === 0 || isSunk)) {
    sendHome(field, jewel, 'returned', near[0]?.id ?? null);
  }
}

export const CAPTURE: ModeRules = {
  open({ setup, state }) {
    state.jewels = basesOf(setup).map(({ position }, team) => ({
      team,
      position,
      home: position,
      carrier: null,
      returnTicks: 0,
    }));
  },
  step(field) {
    for (const jewel of field.state.jewels) {
      if (jewel.carrier === null) lie(field, jewel);
      else carry(field, jewel, jewel.carrier);
    }
  },
  points: (crew) => crew.kills + CAPTURE_POINTS * crew.captures,
  teamScore: ({ crews }, team) => crews.reduce((sum, crew) => sum + (crew.team === team ? crew.captures : 0), 0),
};
