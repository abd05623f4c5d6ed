import { AIMING } from '../../content/controls.ts';
import { DRILL } from '../../content/earthworks.ts';
import { wrapAngle } from '../../core/angle.ts';
import { headingOf } from '../../core/pose.ts';
import { clamp } from '../../core/scalar.ts';
import { pitchOf, subtract, type Vec3, yawOf } from '../../core/vec3.ts';
import type { ControlSample, Point } from '../../input/controls.ts';
import type { TankView } from '../../protocol/view.ts';
import { type Look, MAX_LOOK_PITCH, MIN_LOOK_PITCH, RESTING_LOOK_PITCH } from '../../render/camera/look.ts';
import { borePitch } from '../../rules/digging.ts';
import { tankCentre } from '../../rules/tankGeometry.ts';
import { type Lens, SCREEN_CENTRE } from './lens.ts';
import { isSameTarget, nextTarget, type Target, tappedTarget } from './targeting.ts';

/** Where a player looks: turned by hand, carried round by the hull, or tracking an enemy. */
export class Gaze {
  look: Look = { yaw: 0, pitch: RESTING_LOOK_PITCH };
  /** Where on the screen the player aims. */
  crosshair: Point = SCREEN_CENTRE;
  tracked: Target | null = null;
  private life: number | null = null;
  private heading = 0;
  private cursor: Point | null = null;
  /** How far the player has looked by hand since tracking began. */
  private strayAngle = 0;
  /** The drill's slope that an arrow key has picked, until the player looks up or down by other means. */
  private pickedSlope: number | null = null;

  constructor(private readonly lens: Lens) {}

  update(sample: ControlSample, own: TankView, enemies: readonly Target[], dtS: number): void {
    this.turn(sample.turn.yaw, sample.turn.pitch);
    this.stepSlope(sample, dtS);
    // The look steers the drill, so nothing else may move it meanwhile.
    const target = sample.dig ? undefined : this.chooseTarget(sample, own, enemies, dtS);
    this.tracked = target ?? null;
    if (target) this.turnToward(tankCentre(target), 1 - Math.exp(-AIMING.trackingRate * dtS));
    this.followHull(own, sample.lookFollowsHull && !target);
    this.cursor = sample.cursor;
    this.crosshair = (target ? null : sample.cursor) ?? SCREEN_CENTRE;
  }

  /** Swings round the wreck to show where the shot came from. */
  watchKiller(fallen: TankView, killer: TankView | undefined, dtS: number): void {
    this.tracked = null;
    this.pickedSlope = null;
    const share = 1 - Math.exp(-AIMING.deathTurnRate * dtS);
    const yaw = killer ? yawOf(subtract(killer.position, fallen.position)) : this.look.yaw;
    this.turn(wrapAngle(yaw - this.look.yaw) * share, (AIMING.deathPitch - this.look.pitch) * share);
  }

  /** Brings a point `share` of the way to the middle of the screen. */
  turnToward(point: Vec3, share: number): void {
    const { origin, direction } = this.lens.ray(SCREEN_CENTRE);
    const wanted = subtract(point, origin);
    this.turn(wrapAngle(yawOf(wanted) - yawOf(direction)) * share, (pitchOf(wanted) - pitchOf(direction)) * share);
  }

  private turn(yaw: number, pitch: number): void {
    this.look = {
      yaw: wrapAngle(this.look.yaw + yaw),
      pitch: clamp(this.look.pitch + pitch, MIN_LOOK_PITCH, MAX_LOOK_PITCH),
    };
  }

  /** Each press moves one notch among down, level and up. */
  private stepSlope({ slopeStep, turn }: ControlSample, dtS: number): void {
    if (turn.pitch !== 0 || this.tracked) this.pickedSlope = null;
    const slope = this.look.pitch - RESTING_LOOK_PITCH;
    if (slopeStep !== 0) {
      const notch = Math.sign(borePitch(this.pickedSlope ?? slope));
      this.pickedSlope = clamp(notch + slopeStep, -1, 1) * DRILL.maxPitch;
    }
    if (this.pickedSlope !== null) this.turn(0, (this.pickedSlope - slope) * (1 - Math.exp(-AIMING.slopeRate * dtS)));
  }

  private followHull(own: TankView, carried: boolean): void {
    const heading = headingOf(own);
    if (own.life !== this.life) this.look = { yaw: heading, pitch: RESTING_LOOK_PITCH };
    else if (carried) this.turn(heading - this.heading, 0);
    this.life = own.life;
    this.heading = heading;
  }

  private chooseTarget(
    sample: ControlSample,
    own: TankView,
    enemies: readonly Target[],
    dtS: number,
  ): Target | undefined {
    const tracked = enemies.find((enemy) => isSameTarget(enemy, this.tracked));
    if (sample.nextTarget || sample.tap) this.strayAngle = 0;
    if (sample.tap) return tappedTarget(enemies, this.lens, sample.tap);
    if (sample.nextTarget) return nextTarget(enemies, own.position, this.look.yaw, tracked);
    // A thumb on Fire never lies quite still, so small movements are forgiven over time.
    this.strayAngle *= Math.exp(-AIMING.strayForgivenessRate * dtS);
    this.strayAngle += this.handMovement(sample);
    return this.strayAngle < AIMING.trackingBreak ? tracked : undefined;
  }

  /** As an angle: the screen spans about a radian. */
  private handMovement({ cursor, turn }: ControlSample): number {
    if (cursor && this.cursor) return Math.hypot(cursor.x - this.cursor.x, cursor.y - this.cursor.y);
    return Math.hypot(turn.yaw, turn.pitch);
  }
}
