import { AIMING, TOUCH } from '../../content/controls.ts';
import { flatDistance, type Vec3 } from '../../core/vec3.ts';
import type { ControlSample, Point } from '../../input/controlSample.ts';
import type { Controls } from '../../input/controls.ts';
import type { TankView } from '../../protocol/view.ts';
import { type BuildPlan, planBuild } from '../../rules/buildPlan.ts';
import { castRay } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { Lens } from './lens.ts';
import { type Target, tappedTarget } from './targeting.ts';

function isDeck({ kind, refusal }: BuildPlan): boolean {
  return (kind === 'bridge' || kind === 'ramp') && (refusal === null || refusal === 'noStock');
}

/**
 * The far bank that a finger has tapped. The ghost stays there when the finger has gone, and a second tap or Build
 * builds it: a stray tap spends nothing.
 */
export class BridgeSite {
  point: Vec3 | null = null;
  /** Since Build was last down for it, or null. The match reads the aim a moment after Build is let go. */
  private orderedS: number | null = null;

  constructor(
    private readonly world: VoxelWorld,
    private readonly lens: Lens,
    private readonly controls: Controls,
  ) {}

  /** The point, while Build is down for it and just after. */
  get ordered(): Vec3 | null {
    return this.orderedS === null ? null : this.point;
  }

  update(
    { tap, build, fire, dig, turn }: ControlSample,
    own: TankView | undefined,
    enemies: readonly Target[],
    dtS: number,
  ): void {
    const isSpent = (this.orderedS ?? 0) > TOUCH.siteLingerS;
    if (this.point && build) this.orderedS = 0;
    else if (this.orderedS !== null) this.orderedS += dtS;
    const isAimedByHand = build && Math.hypot(turn.yaw, turn.pitch) > TOUCH.tapSlopPx * TOUCH.turnPerPixel;
    if (!own || fire || dig || isAimedByHand || isSpent || this.controls.device !== 'touch') this.moveTo(null);
    else if (tap && !build && this.isUnder(tap)) this.controls.press('build');
    else if (tap) this.moveTo(build ? null : this.bankAt(tap, own, enemies));
  }

  /** null if there is no site, or if no deck leads there any more. */
  plan(own: TankView, stock: number): BuildPlan | null {
    const plan = this.point && planBuild(this.world, own, this.point, stock);
    if (plan && isDeck(plan)) return plan;
    this.moveTo(null);
    return null;
  }

  private moveTo(point: Vec3 | null): void {
    this.point = point;
    this.orderedS = null;
  }

  private isUnder(tapPx: Point): boolean {
    if (!this.point) return false;
    const size = this.lens.sizePx();
    const { x, y, inFront } = this.lens.project(this.point);
    return inFront && Math.hypot(x * size.x - tapPx.x, y * size.y - tapPx.y) <= TOUCH.siteReachPx;
  }

  /** An enemy often stands beyond the bank and just over it in the picture. It gets all but a tap on the very bank. */
  private bankAt(tapPx: Point, own: TankView, enemies: readonly Target[]): Vec3 | null {
    const size = this.lens.sizePx();
    const { origin, direction } = this.lens.ray({ x: tapPx.x / size.x, y: tapPx.y / size.y });
    const point = castRay(this.world, origin, direction, AIMING.farM)?.point;
    if (!point) return null;
    const plan = planBuild(this.world, own, point, Infinity);
    const reachPx = flatDistance(point, plan.to) < TOUCH.bank.withinM ? TOUCH.bank.enemyReachPx : TOUCH.tapReachPx;
    const isBeyond = flatDistance(point, own.position) > flatDistance(plan.from, own.position);
    return isDeck(plan) && isBeyond && !tappedTarget(enemies, this.lens, tapPx, reachPx) ? point : null;
  }
}
