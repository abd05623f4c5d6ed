import { BARE_LOADOUT } from '../../content/kits.ts';
import { RANGE_SPOTS } from '../../content/maps/range.ts';
import { MAPS } from '../../content/maps.ts';
import { HULLS } from '../../content/parts.ts';
import { subtract, vec3, yawOf } from '../../core/vec3.ts';
import type { StationId } from '../../input/stations.ts';
import type { BattleMap, Entrant } from '../../protocol/setup.ts';
import type { GarageVisit } from '../../ui/garage/garageVisit.ts';
import type { Flow } from '../flow/flow.ts';
import { waitFor } from '../flow/waiting.tsx';

/** One for each of the range's spots, nearest first. */
const TARGET_HULLS = ['scout', 'medium', 'heavy'] as const;

/** The player faces the middle target, and the targets face the player. */
function withTargets(map: BattleMap): BattleMap {
  const { y } = map.starts[0].position;
  const [line, ...targets] = [RANGE_SPOTS.firingLine, ...RANGE_SPOTS.targets].map(([x, z]) => vec3(x, y, z));
  const starts = [line, ...targets].map((position) => ({
    position,
    yaw: yawOf(subtract(position === line ? targets[1] : line, position)),
  }));
  return { ...map, starts };
}

/** A battle against tanks that nobody drives, with the item under consideration fitted and in hand. */
export function openTestRange(flow: Flow, visit: GarageVisit, station: StationId, back: () => void): void {
  const { name, team } = visit.buyer;
  const loadout = visit.shown;
  const item = visit.proposal?.item;
  const targets = TARGET_HULLS.map(
    (hull): Entrant => ({
      name: HULLS[hull].name,
      team: Number(team === 0),
      skill: null,
      loadout: { ...BARE_LOADOUT, hull },
    }),
  );
  const making = flow.loader.get().then((loader) => loader.prepare({ kind: 'shipped', id: 'range' }, 0).map);
  const leave = (): void => {
    flow.host.leave();
    back();
  };
  let isInHand = false;
  waitFor(flow, { mapId: 'range', mapName: MAPS.range.name, mode: 'tournament' }, making, back, (map) =>
    flow.host.open(
      {
        map: { kind: 'ready', map: withTargets(map) },
        mode: 'tournament',
        seed: 0,
        hour: MAPS.range.hour,
        roster: [{ name, team, skill: null, loadout }, ...targets],
        stations: [station],
      },
      {
        pauseEntries: () => [{ label: 'Back to the garage', icon: 'back', sound: 'back', onPress: leave }],
        drawn({ seats: [{ pilot }] }) {
          if (isInHand) return;
          isInHand = true;
          const slot = Array.of<unknown>(...loadout.weapons, ...loadout.tools).indexOf(item?.id);
          if (slot >= 0) pilot.items.update({ ...pilot.sample, slot }, 0);
        },
        finished: leave,
        quit: back,
      },
    ),
  );
}
