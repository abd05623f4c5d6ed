import type { KitId } from './kits.ts';
import type { Family } from './weapons/weapon.ts';

/** What a bot may feel like doing, when it could as well just fight. */
type Urge = 'digIn' | 'undermine' | 'flank' | 'shell' | 'layMines' | 'retreat';

/** What a bot likes to do. How well it does it is its skill. */
export interface Personality {
  readonly name: string;
  readonly description: string;
  readonly kit: KitId;
  /** The distance at which it likes to fight, as far as its weapons allow. */
  readonly rangeM: number;
  /** Each divides the wait between two bouts of something. At 0 it never does that. */
  readonly urges: Readonly<Record<Urge, number>>;
  /** Its taste for drilling and for bridging on its way: at 2 the work seems half as long as it is. */
  readonly digging: number;
  readonly building: number;
  /** Whoever last destroyed it seems this much nearer. */
  readonly grudgeM: number;
  /** Its liking for a family of weapons, in the shop and in battle. 1 if left out. */
  readonly families: Readonly<Partial<Record<Family, number>>>;
  /** Its liking for other wares, by id. 1 if left out. */
  readonly wares: Readonly<Record<string, number>>;
}

export const PERSONALITIES = {
  brawler: {
    name: 'Brawler',
    description: 'Drives straight at you, fights hull to hull and never backs off.',
    kit: 'gunner',
    rangeM: 22,
    urges: { digIn: 0, undermine: 0.3, flank: 0, shell: 0, layMines: 0.3, retreat: 0 },
    digging: 1,
    building: 1,
    grudgeM: 0,
    families: { guns: 1.3, fire: 1.4, beams: 1.3, artillery: 0.6, underground: 0.6 },
    wares: { heavy: 3.2, front: 1.4, side: 1.5, shield: 1.6, canister: 1.5, flamer: 1.4, railgun: 0.4 },
  },
  sniper: {
    name: 'Sniper',
    description: 'Digs in far away, and leaves when you come near.',
    kit: 'marksman',
    rangeM: 85,
    urges: { digIn: 5, undermine: 0.3, flank: 0.5, shell: 0.5, layMines: 1, retreat: 1.5 },
    digging: 0.8,
    building: 1,
    grudgeM: 0,
    families: { guns: 1.1, missiles: 1.4, fire: 0.5, artillery: 0.7 },
    wares: { railgun: 1.7, lance: 1.3, canister: 0.3, arc: 0.3, front: 1.3, reactor: 1.5, shield: 1.5, teleport: 1.2 },
  },
  sapper: {
    name: 'Sapper',
    description: 'Tunnels under whoever stands still, and sets a charge.',
    kit: 'sapper',
    rangeM: 45,
    urges: { digIn: 0.3, undermine: 3, flank: 0.5, shell: 0.5, layMines: 1.5, retreat: 1 },
    digging: 3.5,
    building: 0.8,
    grudgeM: 0,
    families: { underground: 1.5, mines: 1.3, artillery: 0.7 },
    wares: {
      charge: 3,
      miner: 3,
      ripper: 1.8,
      whisper: 1.6,
      ears: 1.5,
      thumper: 1.2,
      sonar: 1.2,
      torpedo: 1.4,
      shield: 1.3,
      belly: 1.4,
    },
  },
  engineer: {
    name: 'Engineer',
    description: 'Walls itself in, bridges every gap and mends its tank.',
    kit: 'engineer',
    rangeM: 50,
    urges: { digIn: 4, undermine: 1, flank: 0.3, shell: 0.7, layMines: 4, retreat: 1.2 },
    digging: 1.6,
    building: 3,
    grudgeM: 0,
    families: { earth: 1.6, mines: 1.4, fire: 1.2 },
    wares: { hopper: 1.8, diamond: 1.8, workshop: 1.5, repair: 1.8, jets: 1.3, bastion: 1.5 },
  },
  artillerist: {
    name: 'Artillerist',
    description: 'Keeps a hill between you, and shells you over it.',
    kit: 'artillery',
    rangeM: 75,
    urges: { digIn: 1, undermine: 0.3, flank: 0, shell: 5, layMines: 1, retreat: 1.2 },
    digging: 0.8,
    building: 1,
    grudgeM: 0,
    families: { artillery: 1.6, guns: 0.8, beams: 0.6 },
    wares: { carrier: 3, reactor: 1.5, dynamo: 1.5, battery: 1.3, flare: 1.8, top: 1.3 },
  },
  avenger: {
    name: 'Avenger',
    description: 'Hunts whoever last destroyed it, fast and from the flank.',
    kit: 'raider',
    rangeM: 40,
    urges: { digIn: 0, undermine: 1.5, flank: 3, shell: 0.3, layMines: 1, retreat: 0.6 },
    digging: 1.2,
    building: 1,
    grudgeM: 120,
    families: { missiles: 1.3, beams: 1.2, mines: 1.1 },
    wares: { scout: 2.8, wheels: 3, swift: 1.7, engine: 1.4, boost: 1.8, scuttle: 1.4, shield: 1.3, limpet: 1.5 },
  },
} as const satisfies Record<string, Personality>;

export type PersonalityId = keyof typeof PERSONALITIES;
export const PERSONALITY_IDS = Object.keys(PERSONALITIES) as PersonalityId[];

/** Down each side, or down the roster. The first few bots of a match show the most of the game. */
export const DEALING_ORDER: readonly PersonalityId[] = [
  'avenger',
  'sapper',
  'engineer',
  'brawler',
  'artillerist',
  'sniper',
];

/** For a bot that is given none. */
const EVEN_TEMPER: Personality = {
  name: 'Bot',
  description: 'Does a bit of everything.',
  kit: 'raider',
  rangeM: 45,
  urges: { digIn: 1, undermine: 1, flank: 1, shell: 1, layMines: 1, retreat: 1 },
  digging: 1,
  building: 1,
  grudgeM: 0,
  families: {},
  wares: {},
};

export function personalityOf({ personality }: { readonly personality?: PersonalityId }): Personality {
  return personality ? PERSONALITIES[personality] : EVEN_TEMPER;
}
