import { FOOTING, ROUTING, SHORTCUTS } from '../content/navigation.ts';
import { WADING } from '../content/tank.ts';
import { wrapAngle } from '../core/angle.ts';
import { lerp } from '../core/scalar.ts';
import { distance, flatDistance, mix, type Vec3 } from '../core/vec3.ts';
import { figuresOf } from '../rules/figures.ts';
import { AREA } from './heightfield.ts';
import type { Shortcut } from './shortcuts.ts';
import { type Circle, type Mobility, mobilityOf, type Traveller } from './traveller.ts';

const COST_PER_M: Readonly<Record<number, number>> = {
  [AREA.dry]: 1,
  [AREA.shallows]: ROUTING.wadingCost,
  [AREA.steep]: ROUTING.steepCost,
  [AREA.deep]: 1 / WADING.skimmingSpeedFactor,
};
/** Less than this is the navmesh's own roughness. */
const CLIMB_M = 0.6;

function isWithin(circles: readonly Circle[], point: Vec3): boolean {
  return circles.some(({ position, radiusM }) => flatDistance(position, point) < radiusM);
}

/** What each stretch of a route costs one traveller, in seconds as they seem to it. */
export class Costs {
  readonly roadSpeedMps: number;
  readonly mobility: Mobility;

  /** Ground under `tideM` is deep in the tide, or soon will be. It is -Infinity where there is none. */
  constructor(
    private readonly traveller: Traveller,
    private readonly tideM: number,
  ) {
    this.roadSpeedMps = figuresOf(traveller.loadout).gait.roadSpeedMps;
    this.mobility = mobilityOf(traveller.loadout);
  }

  admits(area: number): boolean {
    return area !== AREA.deep || this.mobility.skims;
  }

  /** Across one polygon. Infinity if it can't be done. */
  drivingS(area: number, from: Vec3, to: Vec3): number {
    const runM = flatDistance(from, to);
    const riseM = to.y - from.y;
    const { maxGrade, skims } = this.mobility;
    if (area === AREA.steep && maxGrade < FOOTING.maxGrade && riseM > CLIMB_M + runM * maxGrade * 0.7) return Infinity;
    let perMetre = COST_PER_M[skims && area === AREA.shallows ? AREA.deep : area];
    if (!skims && to.y < this.tideM) {
      if (riseM < -CLIMB_M) return Infinity;
      perMetre = ROUTING.tideCost;
    }
    if (isWithin(this.traveller.avoid, mix(from, to, 0.5))) perMetre += ROUTING.dangerCost;
    return (runM * perMetre + Math.abs(riseM) * ROUTING.climbCost) / this.roadSpeedMps;
  }

  turningS(fromYaw: number, toYaw: number): number {
    return Math.abs(wrapAngle(toYaw - fromYaw)) / figuresOf(this.traveller.loadout).gait.turnRate;
  }

  /** The least that stopping for any shortcut can cost. */
  leastSetUpS(): number {
    const { digging, building } = this.traveller;
    return Math.min(seeming(SHORTCUTS.setUpS.tunnel, digging), seeming(SHORTCUTS.setUpS.bridge, building));
  }

  /** From `from` by the shortcut's site to its exit. */
  shortcutS(from: Vec3, { kind, site, mouth, exit, timeS, cover, stock }: Shortcut): number {
    const { avoid, failures, digging, building } = this.traveller;
    if (
      Math.min(site.y, exit.y) < this.tideM ||
      failures.some(({ position, radiusM }) => distance(position, site) < radiusM)
    )
      return Infinity;
    const taste = kind === 'tunnel' ? digging : kind === 'bridge' ? building : 1;
    // A tunnel is exposed only at its mouth, and a bridge from end to end.
    const exposedS = isWithin(avoid, mouth) ? (kind === 'tunnel' ? SHORTCUTS.setUpS.tunnel : timeS) : 0;
    const workS =
      seeming(timeS * lerp(1, SHORTCUTS.coveredShare, cover) + stock * SHORTCUTS.stockSPerVoxel, taste) +
      exposedS * ROUTING.dangerCost;
    return this.drivingS(AREA.dry, from, site) + workS;
  }
}

function seeming(timeS: number, taste: number): number {
  return timeS / Math.max(taste, SHORTCUTS.leastTaste);
}
