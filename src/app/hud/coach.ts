import { SPANS } from '../../content/collapse.ts';
import { BULKHEAD } from '../../content/earthworks.ts';
import { HINTS } from '../../content/hud.ts';
import { rotate } from '../../core/pose.ts';
import { FORWARD, flatDistance, length } from '../../core/vec3.ts';
import type { CrewView, TankView, TeamView } from '../../protocol/view.ts';
import type { BuildPlan, BuildRefusal } from '../../rules/buildPlan.ts';
import { borePitch } from '../../rules/digging.ts';
import { isInPit } from '../../rules/pit.ts';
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
    const stalled = own && intent.throttle > 0.5 && !intent.dig && isHeldUp(own);
    this.stalledTicks = stalled ? this.stalledTicks + elapsedTicks : 0;
    if (!own || !aim) return null;
    const crew = this.pilot.ownCrew(view);
    this.tips.retireLearnt(view);
    const building = this.building(crew, aim, refusal);
    const urgent = danger(view, own, crew) ?? (intent.build ? null : this.sapping(charge));
    if (!urgent && building) return building;
    const kind = urgent ?? this.ground(view.tick, own, crew);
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

  private ground(tick: number, own: TankView, crew: CrewView): Situation | null {
    const { intent, world } = this.pilot;
    if (crew.strain >= SPANS.creakStrain) return 'creaking';
    if (intent.dig) {
      if (crew.leavingPit) return 'leavingPit';
      // Levelling out takes the tank about two metres deeper, so the time for it is as soon as there is a roof.
      return borePitch(intent.digPitch) < 0 && crew.depthM > 0 && crew.depthM <= HINTS.sappingDepthM.to
        ? 'levelOut'
        : null;
    }
    if (tick - this.pit.checkedTick >= HINTS.pitCheckTicks) this.pit = { checkedTick: tick, isIn: isInPit(world, own) };
    if (this.pit.isIn) return 'inPit';
    return this.stalledTicks >= HINTS.stuckAfterTicks ? 'stuck' : null;
  }
}
