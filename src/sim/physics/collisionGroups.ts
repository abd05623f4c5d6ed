const GROUND = 1;
const KEEL = 2;
const BUMPER = 4;

/** Rapier keeps what a collider is in the high half, and what it meets in the low half. */
function groups(is: number, meets: number): number {
  return (is << 16) | meets;
}

export const COLLISION_GROUPS = {
  ground: groups(GROUND, KEEL),
  keel: groups(KEEL, GROUND),
  bumper: groups(BUMPER, BUMPER),
} as const;
