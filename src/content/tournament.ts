export const TOURNAMENT = {
  rounds: 9,
  /** The shop opens before the first round, and then after this many. The battlefield is renewed with it. */
  roundsPerShop: 3,
  startMoney: 1000,
  /** What a round pays. Damage is for each point of enemy health. */
  pay: { round: 300, kill: 120, damage: 1, win: 200 },
  points: { kill: 2, win: 3 },
  /** The last pays this share less than the list price, and the leader this share more... */
  priceLean: 0.2,
  /** ...once this many points lie between them. */
  fullLeanPoints: 10,
} as const;

/** How the recommended buy weighs a loadout, in the units of price. */
export const APPEAL = {
  /** Of a price. Another hull, drive, turret or drill is different more than it is better. */
  byKind: { weapon: 1.2, tool: 1, plate: 0.9, module: 0.8, hull: 0.45, drive: 0.3, turret: 0.5, drill: 0.5 },
  /** A second weapon for the same job counts this much. */
  sameRole: 0.45,
  /** How often a weapon has its chance in a fight. One for a special case is bought only by a bot that loves it. */
  byRole: { direct: 1, indirect: 1, trap: 0.7, shove: 0.6, buried: 0.55, terrain: 0.5 },
  /** For having a weapon for tanks in sight, without which nothing else is worth much. */
  directFire: 1500,
  /** For each whole share of its pace that overloading takes. */
  overload: 3500,
  /** To a player, what costs more than this share of the purse counts only this much. */
  lavish: { ofPurse: 0.7, share: 0.5 },
  /** A bot likes each ware up to this share more or less than its personality does. */
  whim: 0.3,
} as const;
