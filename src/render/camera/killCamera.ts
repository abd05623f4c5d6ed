import { KILL_CAM } from '../../content/replays.ts';
import type { Box } from '../../core/box.ts';
import { headingOf } from '../../core/pose.ts';
import { smoothstep } from '../../core/scalar.ts';
import {
  addScaled,
  atHeight,
  direction,
  dot,
  flatDistance,
  leftOf,
  mix,
  pitchOf,
  subtract,
  UP,
  type Vec3,
  yawOf,
} from '../../core/vec3.ts';
import type { FatalBlow } from '../../protocol/frame.ts';
import type { TankView } from '../../protocol/view.ts';
import { hasLineOfSight } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { sectionThrough } from '../section.ts';
import { Eye } from './eye.ts';
import { lowestEyeM } from './surroundings.ts';

const { side: SIDE, open: OPEN } = KILL_CAM;
const TURRET_M = 2;
/** Two places nearer than this give no direction. */
const SAME_PLACE_M = 3;
/** Where a flight is tried for what is in its way. */
const FLIGHT_SHARES = Array.from({ length: 16 }, (_, index) => index / 16);

interface KillScene {
  readonly blow: FatalBlow;
  /** As they were just before the blow. A killer is there only if the victim's team may know of it. */
  readonly victim: TankView;
  readonly killer: TankView | undefined;
  /** The ground may be cut, and the camera may leave the wreck. */
  readonly isRewound: boolean;
  readonly isStill: boolean;
  readonly aspect: number;
}

interface Viewpoint {
  readonly eye: Vec3;
  readonly target: Vec3;
}

interface Move {
  readonly first: Viewpoint;
  readonly last: Viewpoint;
}

/** Over each shoulder of one who looks along `yaw`, the lowest first. */
function placesBehind(subject: Vec3, yaw: number, rangeM: number): Vec3[] {
  return Array.from({ length: 2 * OPEN.lifts }, (_, index) => {
    const away = direction(yaw + (index % 2 ? -1 : 1) * OPEN.around);
    return addScaled(addScaled(subject, away, -rangeM), UP, OPEN.heightM + Math.floor(index / 2) * OPEN.liftM);
  });
}

/** One move, from a first viewpoint to a last: beside a slice of the ground, or along the path of the shot. */
export class KillCamera extends Eye {
  readonly section: Box | null = null;
  private readonly first: Viewpoint;
  private readonly last: Viewpoint;
  private readonly fieldOfView: number;

  constructor(
    private readonly world: VoxelWorld,
    scene: KillScene,
  ) {
    super();
    this.fieldOfView = 2 * Math.atan(Math.tan(KILL_CAM.fieldOfView / 2) / Math.min(1, scene.aspect / 1.3));
    const take = scene.blow.isInGround ? this.fromTheSide(scene) : { ...this.inTheOpen(scene), section: null };
    this.last = take.last;
    this.first = scene.isStill ? take.last : take.first;
    this.section = take.section;
    this.show(0);
  }

  /** `share` runs from 0 to 1. */
  show(share: number): void {
    const eased = smoothstep(0, 1, share);
    const eye = mix(this.first.eye, this.last.eye, eased);
    const lowestM = this.section ? 0 : lowestEyeM(this.world, eye, TURRET_M);
    this.lookAt(
      atHeight(eye, Math.max(eye.y, lowestM)),
      mix(this.first.target, this.last.target, eased),
      this.fieldOfView,
    );
  }

  private fromTheSide({ blow, victim, killer, isRewound, aspect }: KillScene) {
    const { from, position } = blow;
    const isApart = killer && flatDistance(killer.position, from) > SAME_PLACE_M;
    const along = direction(isApart ? yawOf(subtract(killer.position, from)) : headingOf(killer ?? victim));
    // From the side that leaves the victim its ground.
    const side = dot(subtract(position, from), leftOf(along)) < 0 ? -1 : 1;
    const yaw = yawOf(along) + (side * Math.PI) / 2;
    const floorM = Math.min(position.y, killer?.position.y ?? from.y - KILL_CAM.tunnelM);
    const reaches = [position, from, killer?.position ?? from].map((point) => dot(subtract(point, from), along));
    const [least, most] = [Math.min(...reaches), Math.max(...reaches)];
    const middle = atHeight(addScaled(from, along, (least + most) / 2), floorM);
    const topM = Math.max(position.y, killer?.position.y ?? 0) + 2 * TURRET_M;
    const slope = Math.tan(this.fieldOfView / 2);
    const neededM = Math.max(
      ((most - least) / 2 + SIDE.roomM.x) / (slope * aspect),
      ((topM - floorM) / 2 + SIDE.roomM.y) / slope,
    );
    const target = atHeight(middle, (floorM + topM) / 2 - SIDE.dropM);
    const at = (rangeM: number): Viewpoint => ({ target, eye: addScaled(target, direction(yaw, SIDE.pitch), -rangeM) });
    const rangeM = Math.min(neededM / SIDE.closesTo, SIDE.mostRangeM);
    const section = isRewound ? sectionThrough(this.world, middle, yaw) : null;
    return { first: at(rangeM), last: at(rangeM * SIDE.closesTo), section };
  }

  private inTheOpen({ blow, victim, killer, isRewound }: KillScene): Move {
    const target = addScaled(blow.position, UP, TURRET_M);
    const source = killer?.position ?? blow.from;
    const yaw = flatDistance(source, target) > 1 ? yawOf(subtract(target, source)) : headingOf(victim);
    const mayFly = isRewound && killer?.seen === true && flatDistance(source, target) > OPEN.rangeM;
    const flight = mayFly && this.flight(source, target, yaw);
    if (flight) return flight;
    // It looks back over the victim, toward where the blow came from.
    const eye = this.placeBefore(target, yaw + Math.PI);
    const last = { eye, target: addScaled(target, direction(yaw), -OPEN.leadM) };
    return { first: { ...last, eye: mix(target, eye, 1 / SIDE.closesTo) }, last };
  }

  /** From behind the killer to the victim, by the lowest way that no house, tree or hill is in. There may be none. */
  private flight(source: Vec3, target: Vec3, yaw: number): Move | undefined {
    const last = { eye: this.placeBefore(target, yaw), target };
    const turret = addScaled(source, UP, TURRET_M);
    const isOpenFrom = (start: Vec3): boolean =>
      FLIGHT_SHARES.every((share) => {
        const eye = mix(start, last.eye, share);
        if (share === 0) return this.isOpen(eye, turret);
        return share < 0.5 ? eye.y >= lowestEyeM(this.world, eye, TURRET_M) : this.isOpen(eye, target);
      });
    const eye = placesBehind(turret, yaw, OPEN.behindM).find(isOpenFrom);
    return eye && { first: { eye, target: mix(source, target, 0.5) }, last };
  }

  private placeBefore(target: Vec3, lookYaw: number): Vec3 {
    const places = placesBehind(target, lookYaw, OPEN.rangeM);
    return places.find((eye) => this.isOpen(eye, target)) ?? places[places.length - 1];
  }

  /** The subject is in sight, and nothing so near the lens as to fill one side of the picture. */
  private isOpen(eye: Vec3, subject: Vec3): boolean {
    const along = subtract(subject, eye);
    const edges = [-1, 1].map((side) =>
      addScaled(eye, direction(yawOf(along) + side * OPEN.room.angle, pitchOf(along)), OPEN.room.reachM),
    );
    return (
      eye.y >= lowestEyeM(this.world, eye, TURRET_M) &&
      [subject, ...edges].every((point) => hasLineOfSight(this.world, eye, point))
    );
  }
}
