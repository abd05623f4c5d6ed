import { CUTAWAY_CUT, REPLAY_CAMERA } from '../../content/replays.ts';
import { wrapAngle } from '../../core/angle.ts';
import type { Box } from '../../core/box.ts';
import { headingOf } from '../../core/pose.ts';
import { clamp } from '../../core/scalar.ts';
import { addScaled, direction, distance, leftOf, mix, UP, type Vec3, vec3, ZERO } from '../../core/vec3.ts';
import type { TankView } from '../../protocol/view.ts';
import { tankCentre } from '../../rules/tankGeometry.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { sectionThrough } from '../section.ts';
import { clearRunM, nearestClear } from './clearance.ts';
import { ease, easedShare } from './easing.ts';
import { Eye } from './eye.ts';
import { lowestEyeM } from './surroundings.ts';

const { follow: FOLLOW, free: FREE, fieldOfView: FIELD_OF_VIEW } = REPLAY_CAMERA;
const ROOM = vec3(0.4, 0.4, 0.4);
/** A camera that moves less than this in a frame has come to rest. */
const AT_REST_M = 0.01;
/** Farther than this from what it follows, it cuts and doesn't fly. */
const CUT_BEYOND_M = 25;

/** Trees don't count. */
function isClearSight(world: VoxelWorld, from: Vec3, to: Vec3): boolean {
  return clearRunM(world, from, to, ZERO) >= distance(from, to);
}

interface Subject {
  readonly floor: Vec3;
  readonly centre: Vec3;
  readonly heading: number;
}

/** A replay's camera. It circles a tank, and slices the ground open beside one that is under it; or it flies free. */
export class RoamingCamera extends Eye {
  isFree = false;
  /** The ground that is to be left out. It is the same object for as long as it is the same cut. */
  section: Box | null = null;
  isMoving = false;
  private orbit: { around: number; pitch: number; rangeM: number } = { ...FOLLOW.start };
  private subject: Subject | null = null;
  private eased: { focus: Vec3; yaw: number; liftM: number } | null = null;
  private cutAt: { readonly floor: Vec3; readonly yaw: number } | null = null;

  /** `world` is the ground as it is shown. */
  constructor(private readonly world: VoxelWorld) {
    super();
  }

  /** An upright screen opens the view, to keep most of its width. */
  private get fieldOfView(): number {
    return 2 * Math.atan(Math.tan(FIELD_OF_VIEW / 2) / Math.min(1, this.steady.aspect));
  }

  /** Flies on from where another camera is. */
  takeOffFrom({ position, look }: Eye): void {
    this.isFree = true;
    this.flyTo(position, look.yaw, look.pitch);
  }

  /** The next frame is not eased into. */
  jump(): void {
    this.eased = null;
    if (!this.isFree) this.cutAt = this.section = null;
  }

  turn(byYaw: number, byPitch: number): void {
    if (this.isFree) this.flyTo(this.position, this.look.yaw + byYaw, this.look.pitch + byPitch);
    else {
      this.orbit.around += byYaw;
      this.orbit.pitch = clamp(this.orbit.pitch + byPitch, FOLLOW.pitch.least, FOLLOW.pitch.most);
      if (this.eased) this.eased.yaw += byYaw;
    }
  }

  /** Under 1 comes nearer. */
  zoom(factor: number): void {
    if (this.isFree) this.travel(vec3(0, 0, -Math.log(factor) * FREE.metresPerZoom));
    else this.orbit.rangeM = clamp(this.orbit.rangeM * factor, FOLLOW.rangeM.least, FOLLOW.rangeM.most);
  }

  /** In metres: x to the left, y up, and z along the look. */
  travel({ x, y, z }: Vec3): void {
    const { yaw, pitch } = this.look;
    const ahead = addScaled(this.position, direction(yaw, pitch), z);
    this.flyTo(addScaled(addScaled(ahead, leftOf(direction(yaw)), x), UP, y), yaw, pitch);
  }

  /** Without its tank it stays on the place where that last was. */
  follow(tank: TankView | undefined, depthM: number, dtS: number): void {
    if (tank) this.subject = { floor: tank.position, centre: tankCentre(tank), heading: headingOf(tank) };
    const { subject, orbit } = this;
    if (!subject) return;
    const isCut = tank ? depthM > (this.section ? CUTAWAY_CUT.untilDepthM : CUTAWAY_CUT.fromDepthM) : !!this.section;
    // A tunnel is seen best from the side.
    if (isCut !== !!this.section)
      orbit.around = (Math.sign(Math.sin(orbit.around)) || 1) * (isCut ? Math.PI / 2 : FOLLOW.start.around);
    if (this.eased && distance(this.eased.focus, subject.centre) > CUT_BEYOND_M) this.eased = null;
    const stepS = this.eased ? dtS : Infinity;
    const last = this.eased ?? { focus: subject.centre, yaw: 0, liftM: 0 };
    const focus = mix(last.focus, subject.centre, easedShare(stepS, FOLLOW.focusS));
    const yaw = last.yaw + wrapAngle(subject.heading + orbit.around - last.yaw) * easedShare(stepS, FOLLOW.headingS);
    this.slice(isCut ? subject.floor : null, yaw);
    const spot = addScaled(focus, direction(yaw, orbit.pitch), -orbit.rangeM);
    const isInCut = isCut && orbit.rangeM * Math.cos(orbit.pitch) < CUTAWAY_CUT.depthM - CUTAWAY_CUT.recutM;
    const neededM = isInCut ? 0 : this.liftFor(spot, focus);
    const liftM = Math.max(
      isInCut ? 0 : lowestEyeM(this.world, spot, ROOM.y) - spot.y,
      ease(last.liftM, neededM, stepS, FOLLOW.liftS),
    );
    const eye = addScaled(spot, UP, liftM);
    this.isMoving = dtS === 0 || distance(eye, this.position) > AT_REST_M;
    this.eased = { focus, yaw, liftM };
    this.lookAt(eye, focus, this.fieldOfView);
  }

  private slice(floor: Vec3 | null, yaw: number): void {
    const { cutAt } = this;
    const { recutM, recutAngle } = CUTAWAY_CUT;
    if (floor && cutAt && distance(floor, cutAt.floor) < recutM && Math.abs(wrapAngle(yaw - cutAt.yaw)) < recutAngle)
      return;
    this.cutAt = floor && { floor, yaw };
    this.section = floor && sectionThrough(this.world, floor, yaw);
  }

  /** How far the eye must rise to be over the ground, and if it can, to see over what lies between. */
  private liftFor(spot: Vec3, focus: Vec3): number {
    const leastM = Math.max(0, lowestEyeM(this.world, spot, FOLLOW.aboveGroundM) - spot.y);
    const sees = (liftM: number): boolean =>
      isClearSight(this.world, addScaled(focus, UP, 1), addScaled(spot, UP, liftM));
    return FOLLOW.lifts.map((share) => leastM + share * this.orbit.rangeM).find(sees) ?? leastM;
  }

  private flyTo(wanted: Vec3, yaw: number, pitch: number): void {
    const { sizeM } = this.world;
    const within = (axis: 'x' | 'z'): number => clamp(wanted[axis], -FREE.strayM, sizeM[axis] + FREE.strayM);
    const highestM = sizeM.y + Math.max(sizeM.x, sizeM.z);
    const eye = nearestClear(this.world, vec3(within('x'), clamp(wanted.y, 1, highestM), within('z')), ROOM);
    const along = direction(yaw, clamp(pitch, -FREE.mostPitch, FREE.mostPitch));
    this.isMoving = false;
    this.lookAt(eye, addScaled(eye, along, 1), this.fieldOfView);
  }
}
