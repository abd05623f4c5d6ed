const GROUND = 1;
const KEEL = 2;
const BUMPER = 4;
const PIECE = 8;

/** Rapier keeps what a collider is in the high half, and what it meets in the low half. */
function groups(is: number, meets: number): number {
  return (is << 16) | meets;
}

export const COLLISION_GROUPS = {
  ground: groups(GROUND, KEEL | PIECE),
  keel: groups(KEEL, GROUND),
  clearKeel: groups(KEEL, 0),
  bumper: groups(BUMPER, BUMPER),
  /** Falling ground bursts over a tank. As a solid thing it would press the tank into the floor. */
  piece: groups(PIECE, GROUND | PIECE),
} as const;
