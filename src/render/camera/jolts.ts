import { JOLTS } from '../../content/cameras.ts';
import { type Blast, WEAPONS } from '../../content/weapons.ts';
import { smoothstep } from '../../core/scalar.ts';
import { distance, type Vec3 } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';

/** How hard the crew of `tank`, which is at `place`, feels an event: 0 to 1. */
export function joltOf(event: MatchEvent, tank: number, place: Vec3): number {
  const nearness = (position: Vec3, reachM: number): number => smoothstep(reachM, 0, distance(position, place));
  switch (event.type) {
    case 'fired':
      if (event.tank !== tank) return 0;
      return Math.min(1, JOLTS.firing.least + JOLTS.firing.perRecoilMps * WEAPONS[event.weapon].recoilMps);
    case 'damaged':
      if (event.tank !== tank || event.cause === 'drowned') return 0;
      return Math.min(1, JOLTS.struck.least + JOLTS.struck.perDamage * event.amount);
    case 'landed':
      return nearness(event.position, JOLTS.landingReachM) * Math.sqrt(Math.min(1, event.bulk / JOLTS.heaviestBulk));
    case 'creaked':
      return distance(event.position, place) < JOLTS.creakReachM ? JOLTS.creaking * Math.min(1, event.strain) : 0;
    case 'killed':
      return nearness(event.position, JOLTS.killReachM);
    case 'blast': {
      const { craterRadiusM }: Blast = WEAPONS[event.weapon].blast;
      if (craterRadiusM === 0) return 0;
      return (
        nearness(event.position, JOLTS.reachPerCraterM * craterRadiusM) *
        Math.min(1, craterRadiusM / JOLTS.heavyCraterM)
      );
    }
    default:
      return 0;
  }
}
