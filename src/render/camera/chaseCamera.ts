import { DEGREE } from '../../core/angle.ts';
import { expectFractions } from '../../core/expectFractions.ts';
import { headingOf, type Pose, rotate, toWorld } from '../../core/pose.ts';
import { clamp, lerp, moveToward, smoothstep } from '../../core/scalar.ts';
import {
  add,
  addScaled,
  atHeight,
  direction,
  distance,
  dot,
  flatDistance,
  mix,
  normalize,
  scale,
  subtract,
  UP,
  type Vec3,
  vec3,
  ZERO,
} from '../../core/vec3.ts';
import { castRay } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { AimTrim } from './aimTrim.ts';
import { clearRunM, nearestClear, slide } from './clearance.ts';
import { Arm, ease, easedShare } from './easing.ts';
import { CLEARANCE_M } from './lens.ts';
import type { Look } from './look.ts';
import { RoofGaze } from './roofGaze.ts';
import { Sidestep } from './sidestep.ts';
import { confinementAt, isBoomRoofed, stature, waterSurfaceM } from './surroundings.ts';

/**
 * The camera hangs on a boom behind a pivot, which stands on a mast over the tank. The boom starts to shorten when
 * ground comes within `comfort`, so that it seldom has to jump.
 */
const OPEN = { mastM: 5.2, boomM: 14.8, comfort: vec3(1.2, 1.2, 1.2) };
const CONFINED = { mastM: 3.7, boomM: 7, comfort: vec3(0.8, 0, 0.8) };
/** For a lob it moves up and back, and to the right, from where the arc looks like an arc. */
const RAISED = { mastM: 3, boomM: 5, rightM: 4, seconds: 0.45 };
/** Looking up, the boom dips no further than this, or the tank's stern would fill the view. */
const MAX_BOOM_DIP = 9 * DEGREE;
/** A low stretch of roof lowers the camera, which is far less noticeable than pulling it in. */
const STOOP = { maxM: 0.7, aheadM: 2 };
/** At the drill the tank matters more than the crosshair: the boom stays longer, and swings toward the tunnel's line. */
const DIGGING = { shortestBoomM: 3.5, swing: 24 * DEGREE, seconds: 0.5 };
/** More confinement than a trench gives. */
const DUCKED_FROM = 0.6;
const NEAREST_FLOOR_AIM_M = 6;
const SHORTEST_BOOM_M = 1.5;
const MAX_SLOPE = 0.6;
const ABOVE_WATER_M = 1;
const FOLLOW_S = { level: 0.06, height: 0.28, tilt: 0.3, duck: 0.13, unduck: 0.5, onset: 0.1 };
const SHORTEST_ARM_M = 0.001;
const MAX_LAG_M = 1.5;

/** Holding the aim on something nearer would swing the whole view. */
const AIM_HOLD_M = { nearest: 30, farthest: 400 };

const LENS = vec3(CLEARANCE_M, CLEARANCE_M, CLEARANCE_M);

/** Wider than the boom's, so that a cliff to the right leaves the boom its room. */
const SHOULDER_COMFORT = vec3(1.8, 0, 1.8);
/** In hull space: the place most surely free of ground. */
const HEART = vec3(0, 1.5, 0);

/** Under a roof the camera can't climb to look down, so it moves forward until the crosshair is clear of the nose. */
function confinedBoomM(dip: number, digging: number): number {
  const floorHitM = CONFINED.mastM / Math.tan(Math.max(dip, DEGREE));
  const shortestM = lerp(SHORTEST_BOOM_M, DIGGING.shortestBoomM, digging);
  return clamp(floorHitM - NEAREST_FLOOR_AIM_M, shortestM, CONFINED.boomM);
}

interface Stance {
  readonly isRaised: boolean;
  readonly isDigging: boolean;
}

/** Follows one life of one tank: make a new one to cut. It knows nothing of WebGL. */
export class ChaseCamera {
  position: Vec3 = ZERO;
  /** The player's look, trimmed to hold the aim still while the camera rises or sinks for a lob. */
  look: Look = { yaw: 0, pitch: 0 };
  private ground: Vec3;
  private lastPosition: Vec3;
  private groundNormal: Vec3;
  private confinement = 0;
  private nextConfinement = 0;
  private raise = 0;
  private digging = 0;
  private readonly trim = new AimTrim();
  private heldAim: Vec3 | null = null;
  private isPlaced = false;
  private readonly roofGaze = new RoofGaze();
  private readonly sidestep = new Sidestep();
  private readonly stature = new Arm();
  private readonly mast = new Arm();
  private readonly shoulder = new Arm();
  private readonly boom = new Arm();

  constructor(
    private readonly world: VoxelWorld,
    subject: Pose,
  ) {
    this.ground = subject.position;
    this.lastPosition = subject.position;
    this.groundNormal = rotate(subject.rotation, UP);
    expectFractions(this);
  }

  /** A drill is steered by the look, so the camera keeps its place however a digging tank's player looks up. */
  update(subject: Pose, look: Look, { isRaised, isDigging }: Stance, dtS: number): void {
    if (this.isPlaced && this.raise === Number(!isRaised)) this.heldAim = this.aimedPoint();
    const raiseBefore = this.raise;
    const stepS = this.isPlaced ? dtS : Infinity;
    this.raise = moveToward(this.raise, Number(isRaised), stepS / RAISED.seconds);
    this.digging = moveToward(this.digging, Number(isDigging), stepS / DIGGING.seconds);
    const drivenM = flatDistance(subject.position, this.lastPosition);
    this.sidestep.update(this.world, this.position, direction(look.yaw - Math.PI / 2), drivenM);
    this.follow(subject, dtS);

    const slope = this.slopeAlong(direction(look.yaw));
    const staysDucked = this.nextConfinement > DUCKED_FROM && isBoomRoofed(this.world, this.ground, this.position);
    const confinement = staysDucked
      ? 1
      : confinementAt(this.world, this.ground, direction(look.yaw, slope), headingOf(subject));
    const duckS = confinement > this.nextConfinement ? FOLLOW_S.duck : FOLLOW_S.unduck;
    // Eased twice, so that it starts as gently as it ends.
    this.nextConfinement = ease(this.nextConfinement, confinement, stepS, duckS);
    this.confinement = ease(this.confinement, this.nextConfinement, stepS, FOLLOW_S.onset);
    this.roofGaze.update(confinement === 1 && !isDigging ? look.pitch - slope : null, CONFINED, stepS);
    const risen = this.place(subject, look, slope, raiseBefore, dtS);
    if (this.heldAim) this.trim.hold(this.heldAim, subtract(this.position, risen), this.position);
    this.look = this.trim.apply(look);
    this.isPlaced = true;
  }

  private aimedPoint(): Vec3 | null {
    const forward = direction(this.look.yaw, this.look.pitch);
    const hit = castRay(this.world, this.position, forward, AIM_HOLD_M.farthest);
    return hit && addScaled(this.position, forward, Math.max(AIM_HOLD_M.nearest, hit.distanceM));
  }

  /** The angle at which the smoothed ground rises along a level direction. */
  private slopeAlong(level: Vec3): number {
    const { groundNormal } = this;
    return Math.atan(clamp(-dot(groundNormal, level) / Math.max(groundNormal.y, 0.5), -MAX_SLOPE, MAX_SLOPE));
  }

  /** Height is eased heavily, to lose the springs' bounce; the climb that the slope explains is added at once. */
  private follow(subject: Pose, dtS: number): void {
    const { x, y, z } = subject.position;
    this.groundNormal = mix(this.groundNormal, rotate(subject.rotation, UP), easedShare(dtS, FOLLOW_S.tilt));
    const moved = vec3(x - this.lastPosition.x, 0, z - this.lastPosition.z);
    const climbM = Math.tan(this.slopeAlong(normalize(moved))) * Math.hypot(moved.x, moved.z);
    const near = (value: number, target: number): number => clamp(value, target - MAX_LAG_M, target + MAX_LAG_M);
    this.ground = vec3(
      near(ease(this.ground.x, x, dtS, FOLLOW_S.level), x),
      near(ease(this.ground.y + climbM, y, dtS, FOLLOW_S.height), y),
      near(ease(this.ground.z, z, dtS, FOLLOW_S.level), z),
    );
    this.lastPosition = subject.position;
  }

  /**
   * Each leg slides a box from a place known to be clear, so the camera is clear, and joined to the tank by air.
   * Returns how far the change in `raise` has moved it.
   */
  private place(subject: Pose, look: Look, slope: number, raiseBefore: number, dtS: number): Vec3 {
    const { world, ground, confinement } = this;
    const raised = (raise: number): number => smoothstep(0, 1, raise) * (1 - confinement);
    const heart = nearestClear(world, toWorld(subject, HEART), LENS);
    const surfaceM = waterSurfaceM(world, heart) + ABOVE_WATER_M;
    const sinkM = Math.max(this.stoopM(direction(look.yaw, slope), dtS), this.roofGaze.sinkM);
    const mastM = Math.max(
      lerp(OPEN.mastM, CONFINED.mastM - sinkM, confinement) + RAISED.mastM * raised(this.raise),
      surfaceM - ground.y,
    );
    const right = direction(look.yaw - Math.PI / 2);
    const top = this.extend(this.mast, heart, add(ground, vec3(0, mastM, 0)), LENS, dtS);
    const aside = addScaled(top, right, RAISED.rightM * raised(this.raise));
    const pivot = this.extend(this.shoulder, top, aside, SHOULDER_COMFORT, dtS);

    // In the open the boom is the look's own axis, so its length does not change the aim. In a tunnel it lies
    // along the floor, where the room is.
    const digging = smoothstep(0, 1, this.digging);
    const tunnelBoomM = Math.min(confinedBoomM(slope - look.pitch, digging), CONFINED.boomM - this.roofGaze.advanceM);
    const boomM = lerp(OPEN.boomM, tunnelBoomM, confinement) + RAISED.boomM * raised(this.raise);
    // No swing for a look along the tunnel or square to it, and most between.
    const boomYaw = look.yaw + DIGGING.swing * Math.sin(2 * (headingOf(subject) - look.yaw)) * digging * confinement;
    const boomSlope = this.slopeAlong(direction(boomYaw));
    const back = direction(boomYaw, lerp(Math.min(look.pitch, MAX_BOOM_DIP), boomSlope, confinement));
    const asideM = (this.sidestep.rightM * confinement * tunnelBoomM) / CONFINED.boomM;
    const end = addScaled(addScaled(pivot, back, -boomM), right, asideM);
    const dryM = waterSurfaceM(world, atHeight(end, pivot.y)) + ABOVE_WATER_M;
    const dryEnd = atHeight(end, Math.max(end.y, Math.min(pivot.y, dryM)));
    const comfort = mix(OPEN.comfort, CONFINED.comfort, Math.min(1, 2 * confinement));
    this.position = this.extend(this.boom, pivot, dryEnd, comfort, dtS);

    const rise = raised(this.raise) - raised(raiseBefore);
    return scale(addScaled(addScaled(vec3(0, RAISED.mastM, 0), right, RAISED.rightM), back, -RAISED.boomM), rise);
  }

  private stoopM(along: Vec3, dtS: number): number {
    const pivot = add(this.ground, vec3(0, CONFINED.mastM, 0));
    const [front, rear] = [STOOP.aheadM, -CONFINED.boomM].map((offsetM) => addScaled(pivot, along, offsetM));
    const wanted = this.confinement > DUCKED_FROM ? stature(this.world, front, rear, STOOP.maxM) : 1;
    return STOOP.maxM * (1 - this.stature.update(wanted, 1, dtS));
  }

  private extend(arm: Arm, from: Vec3, to: Vec3, comfort: Vec3, dtS: number): Vec3 {
    const fullM = distance(from, to);
    if (fullM < SHORTEST_ARM_M) return from;
    const limit = clearRunM(this.world, from, to, LENS) / fullM;
    const comfortable = Math.min(limit, clearRunM(this.world, from, to, comfort) / fullM);
    return slide(this.world, from, mix(from, to, arm.update(comfortable, limit, dtS)), LENS);
  }
}
