import type { Comfort } from '../../content/quality.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { DEGREE } from '../../core/angle.ts';
import type { Pose } from '../../core/pose.ts';
import { addScaled, atHeight, distance, dot, normalize, subtract, vec3, ZERO } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { TeamView } from '../../protocol/view.ts';
import { tankCentre } from '../../rules/tankGeometry.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { ChaseCamera } from './chaseCamera.ts';
import { clearRunM } from './clearance.ts';
import { ease } from './easing.ts';
import { Eye, type Ray } from './eye.ts';
import { Framing } from './framing.ts';
import { joltOf } from './jolts.ts';
import { verticalFieldOfView, widestFieldOfView } from './lens.ts';
import type { Look } from './look.ts';

const BOOST_WIDENING = 0.09;
const RUSH_S = 0.3;
/** A wreck this near to where the tank was last seen is its wreck. */
const OWN_WRECK_M = 3;
/** An aim ray starts this far past the tank's middle, so that a roof or a floor can't swing the turret round. */
const RAY_LEAD_M = 2;
/** A ray that has met a roof before its start begins this far under it instead. */
const UNDER_ROOF_M = 0.3;
/** The least share of a ray that counts as level, for one that points almost straight down. */
const STEEPEST_RAY = 0.4;

/** One local player's eye: it chases the tank, watches the wreck, and cuts at a respawn. */
export class PlayerCamera extends Eye {
  private followed: { tank: number; life: number; chase: ChaseCamera; framing: Framing; pose: Pose } | null = null;

  private rush = 0;
  private zoom = 1;

  /** With reduced motion, the picture neither shakes nor zooms. */
  constructor(
    private readonly world: VoxelWorld,
    private readonly comfort: Pick<Comfort, 'reducedMotion'>,
  ) {
    super();
  }

  override setAspect(aspect: number): void {
    this.steady.aspect = aspect;
    const usual = verticalFieldOfView(aspect);
    const framing = this.comfort.reducedMotion ? 0 : (this.followed?.framing.widening ?? 0);
    const plain = usual + Math.max(framing, usual * BOOST_WIDENING * this.rush);
    const zoomed = 2 * Math.atan(Math.tan(plain / 2) / this.zoom);
    this.steady.fov = Math.min(zoomed, Math.max(plain, widestFieldOfView(aspect))) / DEGREE;
    this.steady.updateProjectionMatrix();
  }

  feel(event: MatchEvent): void {
    if (this.followed && !this.comfort.reducedMotion)
      this.shake.add(joltOf(event, this.followed.tank, this.followed.pose.position));
  }

  advance(view: TeamView, tankId: number, look: Look, dtS: number, zoom = 1): void {
    this.zoom = zoom;
    const tank = view.tanks.find(({ id }) => id === tankId);
    if (tank && (this.followed?.tank !== tank.id || this.followed.life !== tank.life)) {
      const chase = new ChaseCamera(this.world, tank);
      this.followed = { tank: tank.id, life: tank.life, chase, framing: new Framing(), pose: tank };
    }
    if (!this.followed) return;
    const { chase, framing, pose } = this.followed;
    const subject = tank ?? view.wrecks.find((wreck) => distance(wreck.position, pose.position) < OWN_WRECK_M) ?? pose;
    this.followed.pose = subject;
    const isRaised = !tank || WEAPONS[tank.weapon].flight.kind === 'lob';
    chase.update(subject, look, { isRaised, isDigging: tank?.digging ?? false }, dtS);
    framing.update(chase.position, chase.look, tankCentre(subject), this.steady.aspect, dtS);
    this.shake.advance(dtS);
    this.rush = ease(this.rush, tank?.boosting && !this.comfort.reducedMotion ? 1 : 0, dtS, RUSH_S);
    this.setAspect(this.steady.aspect);
    this.stand(chase.position, chase.look);
  }

  /** The ray starts beside the tank, so that nothing behind it is aimed at. */
  override aimRay(screenX: number, screenY: number): Ray {
    const { origin: eye, direction } = super.aimRay(screenX, screenY);
    const { x, y, z } = direction;
    const toTank = subtract(this.followed?.pose.position ?? eye, eye);
    const levelM = Math.max(0, dot(toTank, normalize(vec3(x, 0, z))) + RAY_LEAD_M);
    const leadM = levelM / Math.max(STEEPEST_RAY, Math.hypot(x, z));
    const origin = addScaled(eye, direction, leadM);
    const clearM = y > 0 ? clearRunM(this.world, eye, origin, ZERO) : leadM;
    const isRoofed = clearM < leadM - UNDER_ROOF_M;
    return { origin: isRoofed ? atHeight(origin, eye.y + y * clearM - UNDER_ROOF_M) : origin, direction };
  }
}
