import { KILL_CAM } from '../../content/replays.ts';
import type { Box } from '../../core/box.ts';
import { headingOf } from '../../core/pose.ts';
import { smoothstep } from '../../core/scalar.ts';
import {
  addScaled,
  direction,
  dot,
  flatDistance,
  leftOf,
  mix,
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
      { ...eye, y: Math.max(eye.y, lowestM) },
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
    const middle = { ...addScaled(from, along, (least + most) / 2), y: floorM };
    const topM = Math.max(position.y, killer?.position.y ?? 0) + 2 * TURRET_M;
    const slope = Math.tan(this.fieldOfView / 2);
    const neededM = Math.max(
      ((most - least) / 2 + SIDE.roomM.x) / (slope * aspect),
      ((topM - floorM) / 2 + SIDE.roomM.y) / slope,
    );
    const target = { ...middle, y: (floorM + topM) / 2 - SIDE.dropM };
    const at = (rangeM: number): Viewpoint => ({ target, eye: addScaled(target, direction(yaw, SIDE.pitch), -rangeM) });
    const rangeM = Math.min(neededM / SIDE.closesTo, SIDE.mostRangeM);
    const section = isRewound ? sectionThrough(this.world, middle, yaw) : null;
    return { first: at(rangeM), last: at(rangeM * SIDE.closesTo), section };
  }

  private inTheOpen({ blow, victim, killer, isRewound }: KillScene): { first: Viewpoint; last: Viewpoint } {
    const target = addScaled(blow.position, UP, TURRET_M);
    const source = killer?.position ?? blow.from;
    const yaw = flatDistance(source, target) > 1 ? yawOf(subtract(target, source)) : headingOf(victim);
    const flies = isRewound && killer?.seen === true && flatDistance(source, target) > OPEN.rangeM;
    // One that doesn't fly looks back over the victim, toward where the blow came from.
    const lookYaw = flies ? yaw : yaw + Math.PI;
    const spots = Array.from({ length: 2 * OPEN.lifts }, (_, index) => {
      const away = direction(lookYaw + (index % 2 ? -1 : 1) * OPEN.around);
      return addScaled(addScaled(target, away, -OPEN.rangeM), UP, OPEN.heightM + Math.floor(index / 2) * OPEN.liftM);
    });
    const eye = spots.find((spot) => hasLineOfSight(this.world, target, spot)) ?? spots[spots.length - 1];
    const last = { eye, target: flies ? target : addScaled(target, direction(lookYaw), OPEN.leadM) };
    if (!flies) return { first: { ...last, eye: mix(target, eye, 1 / SIDE.closesTo) }, last };
    const behind = addScaled(addScaled(source, direction(yaw), -OPEN.behindM), leftOf(direction(yaw)), -OPEN.asideM);
    const ahead = mix(source, target, 0.5);
    return { first: { eye: addScaled(behind, UP, OPEN.heightM + 1), target: ahead }, last };
  }
}
