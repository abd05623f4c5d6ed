import { BARE_LOADOUT, type Loadout } from '../../../src/content/kits.ts';
import type { HullId } from '../../../src/content/parts.ts';
import type { PersonalityId } from '../../../src/content/personalities.ts';
import type { ToolId } from '../../../src/content/tools.ts';
import type { WeaponId } from '../../../src/content/weapons.ts';
import type { Duellist } from './duel.ts';
import type { GROUNDS } from './grounds.ts';

/** A duel in which a ware is tried. */
export interface Trial {
  readonly ground: keyof typeof GROUNDS;
  /** Without the ware. */
  readonly holder: Duellist & { readonly loadout: Loadout };
  /** The holder's twin if left out, and then the two take each end in turn. */
  readonly rival?: Duellist;
  /** A capture, which ends when the holder lifts the jewel. */
  readonly isRace?: boolean;
  /** Each has a repair pad at its start. */
  readonly hasPads?: boolean;
  /** Both have built with all their earth. */
  readonly isOutOfEarth?: boolean;
}

function veteran(personality?: PersonalityId, changes: Partial<Loadout> = {}): Trial['holder'] {
  return { name: 'Bot', skill: 'veteran', personality, loadout: { ...BARE_LOADOUT, ...changes } };
}

function armed(personality: PersonalityId | undefined, ...weapons: WeaponId[]): Trial['holder'] {
  return veteran(personality, { weapons: ['cannon', ...weapons] });
}

const MORTAR = veteran('artillerist', { weapons: ['mortar'] });
const RACE = { holder: veteran(), rival: { ...veteran(), skill: 'recruit' }, isRace: true } as const;

export const TRIALS = {
  'open ground': { ground: 'plain', holder: veteran() },
  'open ground, with a mortar': { ground: 'plain', holder: veteran(undefined, { weapons: ['mortar'] }) },
  'hills, with big shells': { ground: 'hills', holder: armed('artillerist', 'cluster', 'barrage') },
  'a brawl': { ground: 'yard', holder: veteran('brawler') },
  'close quarters': { ground: 'yard', holder: veteran() },
  'a dug-in sniper': { ground: 'hills', holder: veteran('sapper'), rival: veteran('sniper') },
  'a brawl with a heavy': {
    ground: 'yard',
    holder: veteran('brawler'),
    rival: veteran('brawler', { hull: 'heavy', weapons: ['cannon', 'flamer'] }),
  },
  'a sniper in a bunker': { ground: 'bunker', holder: MORTAR, rival: veteran('sniper') },
  hills: { ground: 'hills', holder: veteran('artillerist') },
  'hills with repair pads': { ground: 'hills', holder: veteran(), hasPads: true },
  'a sniper in a hollow': { ground: 'hollow', holder: veteran('artillerist'), rival: veteran('sniper') },
  'a brawler in a pass': { ground: 'pass', holder: veteran('sniper'), rival: veteran('brawler') },
  dykes: { ground: 'dykes', holder: veteran() },
  'a brawler on a bridge': {
    ground: 'bridge',
    holder: veteran('sniper'),
    rival: armed('brawler', 'flamer', 'canister'),
  },
  'a gun over a river': {
    ground: 'river',
    holder: MORTAR,
    rival: veteran(),
  },
  'mortars out of sight': { ground: 'sound', holder: armed('artillerist', 'mortar') },
  'a sapper underground': { ground: 'gallery', holder: veteran('artillerist'), rival: veteran('sapper') },
  'a seeker': { ground: 'plain', holder: veteran(), rival: veteran(undefined, { weapons: ['seeker'] }) },
  'a torpedo': { ground: 'plain', holder: veteran(), rival: armed('sapper', 'torpedo') },
  'a race': { ...RACE, ground: 'plain' },
  'a race, for a heavy': { ...RACE, ground: 'gorge', holder: veteran(undefined, { hull: 'heavy' }) },
  'a race over a ford': { ...RACE, ground: 'ford' },
  'a race through a ridge': { ...RACE, ground: 'ridge' },
  'a race over a gorge, out of earth': { ...RACE, ground: 'gorge', isOutOfEarth: true },
} as const satisfies Record<string, Trial>;

export type TrialName = keyof typeof TRIALS;

/** Where each ware is meant to be of use. */
export const TRIAL_OF: Readonly<Record<Exclude<WeaponId, 'sentry'> | ToolId | HullId, TrialName>> = {
  cannon: 'open ground, with a mortar',
  autocannon: 'a brawl',
  canister: 'a brawl',
  railgun: 'open ground',
  ricochet: 'a brawl',
  concussor: 'dykes',
  magnet: 'dykes',
  lance: 'open ground',
  cutter: 'a brawler on a bridge',
  arc: 'a brawl',
  mortar: 'hills',
  cluster: 'hills',
  splitter: 'hills',
  airburst: 'hills',
  barrage: 'hills',
  grenade: 'close quarters',
  roller: 'a sniper in a hollow',
  leapfrog: 'hills',
  buster: 'a sniper in a bunker',
  leveller: 'hills',
  seeker: 'open ground',
  wire: 'open ground',
  flamer: 'a brawl',
  napalm: 'a sniper in a hollow',
  mine: 'a brawler in a pass',
  charge: 'a dug-in sniper',
  minefield: 'a brawler in a pass',
  limpet: 'close quarters',
  pitfall: 'a brawler in a pass',
  torpedo: 'hills',
  borer: 'a race through a ridge',
  quake: 'a sapper underground',
  dirtbomb: 'hills',
  rampart: 'a gun over a river',
  spanner: 'a race over a gorge, out of earth',
  acid: 'close quarters',
  shield: 'open ground',
  repair: 'hills',
  boost: 'a race',
  jets: 'a torpedo',
  smoke: 'a gun over a river',
  flare: 'a seeker',
  sonar: 'mortars out of sight',
  snorkel: 'a race over a ford',
  teleport: 'hills with repair pads',
  scuttle: 'a brawl with a heavy',
  geophone: 'mortars out of sight',
  thumper: 'mortars out of sight',
  scout: 'a race',
  medium: 'a race, for a heavy',
  heavy: 'open ground',
  miner: 'a race through a ridge',
  carrier: 'hills, with big shells',
};
