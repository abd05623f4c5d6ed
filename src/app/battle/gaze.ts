import { AIMING, ASSIST, WATCHING } from '../../content/controls.ts';
import { DRILL } from '../../content/earthworks.ts';
import { wrapAngle } from '../../core/angle.ts';
import { headingOf } from '../../core/pose.ts';
import { clamp } from '../../core/scalar.ts';
import { pitchOf, subtract, type Vec3, yawOf } from '../../core/vec3.ts';
import type { ControlSample, Point } from '../../input/controlSample.ts';
import type { TankView } from '../../protocol/view.ts';
import type { Ray } from '../../render/camera/eye.ts';
import { type Look, MAX_LOOK_PITCH, MIN_LOOK_PITCH, RESTING_LOOK_PITCH } from '../../render/camera/look.ts';
import { borePitch } from '../../rules/digging.ts';
import { tankCentre } from '../../rules/tankGeometry.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { type AimingScene, enemyAhead, enemyOnRay, enemyToward } from './aimAssist.ts';
import { AimSpot } from './aimSpot.ts';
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
  /** The pitch is the player's own choice, and not what tracking left it at. */
  private keepsPitch = false;

  private readonly spot: AimSpot;
  /** Under the overhead camera: the way to what is aimed at. */
  private overheadRay: Ray | null = null;

  constructor(
    private readonly lens: Lens,
    private readonly world: VoxelWorld,
  ) {
    this.spot = new AimSpot(world);
  }

  get isOverhead(): boolean {
    return this.lens.overheadYaw() !== null;
  }

  /** The way that is up on the screen. */
  get screenYaw(): number {
    return this.lens.overheadYaw() ?? this.look.yaw;
  }

  /** What it meets first is aimed at. */
  ray(): Ray {
    return this.overheadRay ?? this.lens.ray(this.crosshair);
  }

  digPitch(): number {
    const cursorPitch = pitchOf(this.ray().direction) - pitchOf(this.lens.ray(SCREEN_CENTRE).direction);
    return this.look.pitch + (this.isOverhead ? 0 : cursorPitch) - RESTING_LOOK_PITCH;
  }

  update(sample: ControlSample, scene: AimingScene, dtS: number): void {
    const { own, enemies } = scene;
    const { isOverhead } = this;
    const near = sample.assist === 'near' && !isOverhead && enemyOnRay(enemies, this.ray()) !== undefined;
    const ease = near ? ASSIST.near.slowsTo : 1;
    if (isOverhead) this.moveSpot(sample, own, dtS);
    else this.turn(sample.turn.yaw * ease, sample.turn.pitch * ease);
    this.stepSlope(sample, dtS);
    // The look steers the drill, so nothing else may move it meanwhile.
    const target = sample.dig ? undefined : this.chooseTarget(sample, scene, dtS);
    this.tracked = target ?? null;
    if (target) this.keepsPitch = false;
    if (target && isOverhead) this.look = { ...this.look, yaw: this.spot.moveTo(own, target.position) };
    else if (target) this.turnToward(tankCentre(target), 1 - Math.exp(-AIMING.trackingRate * dtS));
    else if (sample.assist === 'full') this.centre(own, sample, dtS);
    this.followHull(own, !target && (sample.lookFollowsHull || (isOverhead && !sample.aimPush)));
    this.cursor = sample.cursor;
    const cursor = target ? null : sample.cursor;
    this.crosshair = cursor ?? SCREEN_CENTRE;
    this.overheadRay = null;
    if (!isOverhead) return;
    const point = target ? tankCentre(target) : this.spot.pointFrom(own, this.look.yaw);
    this.crosshair = cursor ?? this.lens.project(point);
    this.overheadRay = this.spot.rayTo(scene, this.look.yaw, cursor && this.lens.ray(cursor));
  }

  /** Looks the way that another tank's gun does. */
  lookWith(tank: TankView, dtS: number): void {
    this.easeTo(headingOf(tank) + tank.turretYaw, AIMING.deathPitch, WATCHING.turnRate * dtS);
  }

  /** Swings round the wreck to show where the shot came from. */
  watchKiller(fallen: TankView, killer: TankView | undefined, dtS: number): void {
    this.tracked = null;
    this.pickedSlope = null;
    const yaw = killer ? yawOf(subtract(killer.position, fallen.position)) : this.look.yaw;
    this.easeTo(yaw, AIMING.deathPitch, AIMING.deathTurnRate * dtS);
  }

  /** Brings a point `share` of the way to the middle of the screen. */
  turnToward(point: Vec3, share: number): void {
    const { origin, direction } = this.lens.ray(SCREEN_CENTRE);
    const wanted = subtract(point, origin);
    this.turn(wrapAngle(yawOf(wanted) - yawOf(direction)) * share, (pitchOf(wanted) - pitchOf(direction)) * share);
  }

  /** From overhead the look's pitch is only the drill's, and is level until that starts. */
  private moveSpot(sample: ControlSample, own: TankView, dtS: number): void {
    const cursorRay = sample.cursor && this.lens.ray(sample.cursor);
    const yaw = this.spot.steer(sample, own, { yaw: this.look.yaw, screenYaw: this.screenYaw, cursorRay }, dtS);
    const isSloped = sample.dig || sample.build;
    this.look = { yaw, pitch: isSloped ? this.look.pitch : RESTING_LOOK_PITCH };
    if (sample.dig) this.turn(0, sample.turn.pitch);
    else this.pickedSlope = null;
  }

  /** Half a keyboard can't turn the look, so with nothing to track it goes back to the nose. */
  private centre(own: TankView, { dig, turn }: ControlSample, dtS: number): void {
    if (dig || turn.pitch !== 0) this.keepsPitch = true;
    const pitch = this.keepsPitch ? this.look.pitch : RESTING_LOOK_PITCH;
    this.easeTo(headingOf(own), pitch, ASSIST.full.centringRate * dtS);
  }

  private easeTo(yaw: number, pitch: number, exponent: number): void {
    const share = 1 - Math.exp(-exponent);
    this.turn(wrapAngle(yaw - this.look.yaw) * share, (pitch - this.look.pitch) * share);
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

  private chooseTarget(sample: ControlSample, scene: AimingScene, dtS: number): Target | undefined {
    const { own, enemies } = scene;
    const tracked = enemies.find((enemy) => isSameTarget(enemy, this.tracked));
    if (sample.nextTarget || sample.tap) this.strayAngle = 0;
    if (sample.tap) return tappedTarget(enemies, this.lens, sample.tap);
    if (sample.nextTarget) return nextTarget(enemies, own.position, this.look.yaw, tracked);
    if (sample.assist !== 'none' && sample.build) return undefined;
    if (sample.assist === 'full') return sample.turn.pitch === 0 ? enemyAhead(this.world, scene, tracked) : undefined;
    if (sample.aimPush && this.isOverhead) return enemyToward(scene, this.spot.stickYaw, ASSIST.overheadWithin);
    // A thumb on Fire never lies quite still, so small movements are forgiven over time.
    this.strayAngle *= Math.exp(-AIMING.strayForgivenessRate * dtS);
    this.strayAngle += this.handMovement(sample);
    if (!tracked && sample.assist === 'near' && !sample.aimPush && !this.isOverhead && scene.depthM === 0) {
      this.strayAngle = 0;
      return enemyOnRay(enemies, this.ray());
    }
    return this.strayAngle < AIMING.trackingBreak ? tracked : undefined;
  }

  /** As an angle: the screen spans about a radian. */
  private handMovement({ cursor, turn }: ControlSample): number {
    if (cursor && this.cursor) return Math.hypot(cursor.x - this.cursor.x, cursor.y - this.cursor.y);
    return Math.hypot(turn.yaw, turn.pitch);
  }
}
