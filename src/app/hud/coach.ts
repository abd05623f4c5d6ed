import { SPANS } from '../../content/collapse.ts';
import { BULKHEAD } from '../../content/earthworks.ts';
import { HINTS } from '../../content/hud.ts';
import { rotate, toWorld } from '../../core/pose.ts';
import { clamp } from '../../core/scalar.ts';
import { distance, FORWARD, flatDistance, length, type Vec3, vec3 } from '../../core/vec3.ts';
import { isOffMap } from '../../nav/footing.ts';
import type { CrewView, TankView, TeamView } from '../../protocol/view.ts';
import type { BuildPlan, BuildRefusal } from '../../rules/buildPlan.ts';
import { borePitch } from '../../rules/digging.ts';
import { isInPit } from '../../rules/pit.ts';
import { TANK_RADIUS_M } from '../../rules/tankGeometry.ts';
import type { Hint, Situation, Structure } from '../../ui/hud/hintState.ts';
import type { Aim, Pilot } from '../battle/pilot.ts';
import type { ChargeOutlook } from './chargeOutlook.ts';
import { Tips } from './tips.ts';

function structureOf({ kind, box }: BuildPlan): Structure {
  return kind === 'wall' && 2 * box.halfSize.x === BULKHEAD.widthM ? 'bulkhead' : kind;
}

function danger(
  { tremors }: TeamView,
  { position, scuttleTicks }: TankView,
  { drowning, strain }: CrewView,
): Situation | null {
  if (scuttleTicks > 0) return 'scuttling';
  if (drowning) return 'drowning';
  if (strain >= 1) return 'givingWay';
  const { withinM, belowM } = HINTS.underfoot;
  const isUndermined = tremors.some(
    (tremor) => tremor.position.y <= position.y - belowM && flatDistance(tremor.position, position) <= withinM,
  );
  return isUndermined ? 'undermined' : null;
}

/** Against a wall, or reared on a bank that it keeps sliding down. */
function isHeldUp({ velocity, rotation }: TankView): boolean {
  const isSlipping = rotate(rotation, FORWARD).y > HINTS.rearedSine && velocity.y < HINTS.stuckBelowMps;
  return isSlipping || length(velocity) < HINTS.stuckBelowMps;
}

/** No drill gets through one. */
function isHullAt({ tanks, wrecks, sentries, cores }: TeamView, own: TankView, point: Vec3): boolean {
  const others = tanks.filter(({ id }) => id !== own.id);
  return [...others, ...wrecks, ...sentries, ...cores].some(
    ({ position }) => distance(position, point) < TANK_RADIUS_M,
  );
}

function whileLayingSlabs({ stock, strain }: CrewView): Situation {
  if (stock <= HINTS.lastSlabsStock) return 'lastSlabs';
  return strain >= SPANS.creakStrain ? 'creaking' : 'layingSlabs';
}

/** Picks the one hint that matters most now. */
export class Coach {
  private readonly tips: Tips;
  private lastTick = 0;
  private stalledTicks = 0;
  private pit = { checkedTick: 0, isIn: false };

  constructor(private readonly pilot: Pilot) {
    this.tips = new Tips(pilot);
  }

  /** `refusal` is why the last build failed, while that is fresh. */
  hint(view: TeamView, refusal: BuildRefusal | null, charge: ChargeOutlook): Hint | null {
    const elapsedTicks = view.tick - this.lastTick;
    this.lastTick = view.tick;
    const own = this.pilot.ownTank(view);
    const { aim, intent } = this.pilot;
    const isPushing = own && intent.throttle > 0.5 && !intent.dig;
    const stalled = isPushing && isHeldUp(own);
    // It runs down as it ran up, or the hint would blink as the tank bumps along a wall.
    const heldTicks = clamp(this.stalledTicks + (stalled ? elapsedTicks : -elapsedTicks), 0, HINTS.stuckMostTicks);
    this.stalledTicks = isPushing ? heldTicks : 0;
    if (!own || !aim) return null;
    const crew = this.pilot.ownCrew(view);
    this.tips.retireLearnt(view);
    const building = this.building(crew, aim, refusal);
    const urgent = danger(view, own, crew) ?? (intent.build ? null : this.sapping(charge));
    if (!urgent && building) return building;
    const kind = urgent ?? this.ground(view, own, crew);
    return kind ? { kind } : this.tips.pick(view, own, aim, elapsedTicks);
  }

  private building(crew: CrewView, { ghost }: Aim, refusal: BuildRefusal | null): Hint | null {
    const { build } = this.pilot.intent;
    if (refusal && !(build && ghost)) return { kind: 'refused', refusal, shortfall: null };
    if (crew.layingSlabs) return { kind: whileLayingSlabs(crew) };
    if (!ghost) return null;
    const { cost, isTooWeak } = ghost;
    const isSited = !build && this.pilot.site.point !== null;
    if (!ghost.refusal)
      return { kind: build || isSited ? 'building' : 'offer', structure: structureOf(ghost), cost, isTooWeak, isSited };
    if (!build) return { kind: 'unaffordable', shortfall: cost - crew.stock };
    return {
      kind: 'refused',
      refusal: ghost.refusal,
      shortfall: ghost.refusal === 'noStock' ? cost - crew.stock : null,
    };
  }

  /** The steps of an attack from below. */
  private sapping({ state, doomed, overheadM }: ChargeOutlook): Situation | null {
    const inHand = this.pilot.weapon.trigger.kind === 'remote';
    if (state === 'tooClose') return inHand ? 'backOff' : null;
    if (state === 'lethal') return inHand ? 'setOff' : 'retakeCharge';
    if (state !== null) return null;
    if (doomed.length > 0) return 'placeCharge';
    if (overheadM === null) return null;
    if (!inHand) return 'takeCharge';
    if (overheadM > HINTS.sappingDepthM.to) return 'tooDeep';
    return overheadM < HINTS.sappingDepthM.from ? 'tooShallow' : 'aimAtRoof';
  }

  private ground(view: TeamView, own: TankView, crew: CrewView): Situation | null {
    const { intent, world } = this.pilot;
    const { tick } = view;
    const ahead = toWorld(own, vec3(0, 0, HINTS.aheadM));
    if (crew.strain >= SPANS.creakStrain) return 'creaking';
    if (intent.throttle > 0 && isOffMap(world, ahead.x, ahead.z)) return 'atEdge';
    if (intent.dig) {
      if (crew.leavingPit) return 'leavingPit';
      // Levelling out takes the tank about two metres deeper, so the time for it is as soon as there is a roof.
      return borePitch(intent.digPitch) < 0 && crew.depthM > 0 && crew.depthM <= HINTS.sappingDepthM.to
        ? 'levelOut'
        : null;
    }
    if (tick - this.pit.checkedTick >= HINTS.pitCheckTicks) this.pit = { checkedTick: tick, isIn: isInPit(world, own) };
    if (this.pit.isIn) return 'inPit';
    return this.stalledTicks >= HINTS.stuckAfterTicks && !isHullAt(view, own, ahead) ? 'stuck' : null;
  }
}
