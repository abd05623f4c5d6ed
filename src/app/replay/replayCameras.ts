import { REPLAY_CAMERA, VIEWER } from '../../content/replays.ts';
import type { Box } from '../../core/box.ts';
import { length2d } from '../../core/scalar.ts';
import { addScaled, distance, scale, UP, vec3 } from '../../core/vec3.ts';
import type { Point } from '../../input/controlSample.ts';
import type { Steering } from '../../input/replayControls.ts';
import type { TeamView } from '../../protocol/view.ts';
import type { CameraRig } from '../../render/camera/rig.ts';
import { RoamingCamera } from '../../render/camera/roamingCamera.ts';
import type { ReplayCamera, TankTag } from '../../ui/replay/viewerState.ts';
import type { VoxelWorld } from '../../voxel/world.ts';

const TAG_HEIGHT_M = 4.2;
const TAG_RANGE_M = 220;
const MOST_TAGS = 16;
/** Two names overlap within this many pixels. */
const TAG_PX = { width: 72, height: 26 };

function overlap(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) * innerWidth < TAG_PX.width && Math.abs(a.y - b.y) * innerHeight < TAG_PX.height;
}

/** Which camera a replay is seen through, and whom it is on. */
export class ReplayCameras {
  mode: ReplayCamera = 'follow';
  private readonly roaming: RoamingCamera;

  /** `tank` is the one that is followed, and that would be taken over. */
  constructor(
    private readonly rig: CameraRig,
    world: VoxelWorld,
    public tank: number,
  ) {
    this.roaming = new RoamingCamera(world);
    rig.lookThrough(this.roaming);
  }

  get section(): Box | null {
    return this.mode === 'auto' ? null : this.roaming.section;
  }

  get isMoving(): boolean {
    return this.mode === 'follow' && this.roaming.isMoving;
  }

  use(mode: ReplayCamera): void {
    const before = this.rig.eyeOf(0);
    this.roaming.isFree = false;
    if (mode !== 'free' || this.mode === 'auto') this.roaming.jump();
    this.rig.lookThrough(mode === 'auto' ? null : this.roaming);
    if (mode === 'free') this.roaming.takeOffFrom(before);
    this.mode = mode;
  }

  follow(tank: number): void {
    this.tank = tank;
    this.use('follow');
  }

  jump(): void {
    this.roaming.jump();
  }

  /** A hand on the director's camera takes it over. */
  turn(yaw: number, pitch: number): void {
    if (this.mode === 'auto') this.use('free');
    this.roaming.turn(yaw, pitch);
  }

  zoom(factor: number): void {
    if (this.mode === 'auto') this.use('free');
    this.roaming.zoom(factor);
  }

  pan(rightPx: number, downPx: number): void {
    if (this.mode === 'free') this.roaming.travel(scale(vec3(rightPx, downPx, 0), REPLAY_CAMERA.free.metresPerPixel));
  }

  advance(view: TeamView, steering: Steering | null, dtS: number): void {
    if (steering) this.steer(steering, dtS);
    if (this.mode === 'auto') this.tank = this.rig.directedTank ?? this.tank;
    if (this.mode !== 'follow') return;
    const [tank, crew] = [view.tanks.find(({ id }) => id === this.tank), view.crews[this.tank]];
    this.roaming.follow(tank, crew.depthM, dtS);
  }

  /** Of the nearest tanks that are in the picture. Of tags that would overlap, the nearest is kept. */
  tags({ tanks }: TeamView): TankTag[] {
    const eye = this.rig.eyeOf(0);
    const inPicture = tanks
      .map(({ id, position, health }) => {
        const at = eye.project(addScaled(position, UP, TAG_HEIGHT_M));
        return { id, at, health: Math.ceil(health), rangeM: distance(position, eye.position) };
      })
      .filter(({ at, rangeM }) => at.inFront && rangeM < TAG_RANGE_M && Math.min(at.x, at.y, 1 - at.x, 1 - at.y) > 0)
      .sort((a, b) => a.rangeM - b.rangeM);
    const kept: TankTag[] = [];
    for (const tag of inPicture) if (!kept.some((other) => overlap(tag.at, other.at))) kept.push(tag);
    return kept.slice(0, MOST_TAGS).sort((a, b) => a.id - b.id);
  }

  /** The tank at a place on the screen, in pixels. */
  pick({ tanks }: TeamView, at: Point): number | undefined {
    const eye = this.rig.eyeOf(0);
    const gapsPx = tanks.map(({ position }) => {
      const { x, y, inFront } = eye.project(addScaled(position, UP, TAG_HEIGHT_M / 2));
      return inFront ? length2d(x * innerWidth - at.x, y * innerHeight - at.y) : Infinity;
    });
    return tanks[gapsPx.indexOf(Math.min(VIEWER.pickPx, ...gapsPx))]?.id;
  }

  private steer({ move, turn }: Steering, dtS: number): void {
    const angle = REPLAY_CAMERA.turnRate * dtS;
    this.turn(turn.x * angle, turn.y * angle);
    if (this.mode === 'free') this.roaming.travel(scale(move, REPLAY_CAMERA.free.speedMps * dtS));
    else {
      this.roaming.turn(-move.x * angle, (-move.y * angle) / 2);
      this.roaming.zoom(Math.exp(-move.z * REPLAY_CAMERA.follow.zoomRate * dtS));
    }
  }
}
