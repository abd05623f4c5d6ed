import { LISTED_MAP_IDS } from '../../src/content/maps.ts';
import { shootEditing } from './editing.ts';
import { HIT, KILL, shootFight } from './fights.ts';
import { shootFish, shootMap } from './maps.ts';
import { shootBattle, shootBridge, shootTitle, shootTunnel } from './played.ts';
import type { Visit } from './visit.ts';

/** Loading takes most of the time, so one battle gives several pictures. */
interface Scene {
  readonly link: string;
  /** In the order in which they are taken. */
  readonly pictures: Readonly<Record<string, (visit: Visit) => Promise<void>>>;
  readonly isSwept?: boolean;
}

const ACES = 'bots=7&skill=ace';

const MAP_EXTRAS: Readonly<Record<string, Scene>> = {
  valley: { link: 'map=valley&bots=7', pictures: { valley: shootMap, battle: shootBattle } },
  mesas: {
    link: `map=mesas&${ACES}&hour=18.3`,
    pictures: { mesas: shootMap, dusk: (visit) => shootFight(visit, 'dusk', KILL) },
  },
  atoll: {
    link: `map=atoll&${ACES}&hour=12`,
    pictures: { water: shootFish, atoll: shootMap, noon: (visit) => shootFight(visit, 'noon', HIT) },
  },
};

export const SCENES: readonly Scene[] = [
  ...LISTED_MAP_IDS.map((id) => ({
    ...(MAP_EXTRAS[id] ?? { link: `map=${id}&bots=7`, pictures: { [id]: shootMap } }),
    isSwept: true,
  })),
  { link: `map=town&${ACES}&hour=22.5`, pictures: { night: (visit) => shootFight(visit, 'night', KILL) } },
  { link: 'map=town&bots=0&kit=sapper&hour=12', pictures: { tunnel: shootTunnel } },
  { link: 'map=range&bots=0&hour=10', pictures: { bridge: shootBridge } },
  { link: 'map=valley&bots=0&hour=17', pictures: { title: shootTitle } },
  { link: 'editor', pictures: { editor: shootEditing } },
];
