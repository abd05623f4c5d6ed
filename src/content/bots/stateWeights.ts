/** The heaviest state that has something to do is the one that drives. */
export const STATE_WEIGHTS = {
  patrol: 0.1,
  moveToEnemy: 0.3,
  guardBase: 0.36,
  collectCrate: 0.42,
  /** For the objective, as one who fights whoever is in the way. */
  escort: 0.48,
  shell: 0.57,
  attack: 0.6,
  huntLurker: 0.63,
  flank: 0.66,
  digIn: 0.66,
  runIn: 0.675,
  screen: 0.675,
  handyCrate: 0.66,
  /** For the objective, past any fight. */
  objective: 0.68,
  counterMine: 0.7,
  retreat: 0.72,
  undermine: 0.74,
  layMines: 0.74,
  recoverJewel: 0.75,
  cutBridge: 0.76,
  repair: 0.8,
  carry: 0.81,
  climb: 0.81,
  /** A bridge or a tunnel, once begun, is seen through. */
  shortcutBegun: 0.78,
  giveWay: 0.87,
  moveOff: 0.93,
  getUnstuck: 1,
  undermineBegun: 0.94,
  /** Added to the current state's weight. */
  hysteresis: 0.05,
} as const;
