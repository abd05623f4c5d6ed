import type { PerspectiveCamera } from 'three';
import type { CameraId } from '../../content/settings.ts';
import { DEGREE } from '../../core/angle.ts';
import type { Vec3 } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { TeamView } from '../../protocol/view.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { Shot } from '../layer.ts';
import { type LocalSight, spectatorSight } from '../localSight.ts';
import { type Pane, WHOLE_PICTURE } from '../pane.ts';
import { Director } from './director.ts';
import { Eye } from './eye.ts';
import { OverheadCamera } from './overheadCamera.ts';
import { PlayerCamera } from './playerCamera.ts';

const PLACED_DEGREES = 50;

export interface Placement {
  readonly eye: Vec3;
  readonly target: Vec3;
  /** From the top of the picture to its bottom. */
  readonly fovDegrees?: number;
}

/** One pane to draw. */
export interface Take {
  readonly camera: PerspectiveCamera;
  readonly shot: Shot;
  readonly pane: Pane;
}

/** A battle's cameras: one behind each player, one over them all, or with no players a spectator's. */
export class CameraRig {
  readonly comfort = { reducedMotion: false };
  readonly overhead = new OverheadCamera(this.comfort);
  private readonly director: Director;
  private readonly chasers: PlayerCamera[] = [];
  private placed: Eye | null = null;
  private camera: CameraId = 'chase';
  private panes: readonly Pane[] = [];
  private aspect = 1;
  private sights: readonly LocalSight[] = [];

  constructor(private readonly world: VoxelWorld) {
    this.director = new Director(world, this.comfort);
  }

  /** `panes` has one for each player, and `aspect` is the whole screen's. */
  arrange(camera: CameraId, panes: readonly Pane[], aspect: number): void {
    this.camera = camera;
    this.panes = panes;
    this.aspect = aspect;
    for (const eye of [this.overhead, this.director, this.placed]) eye?.setAspect(aspect);
    panes.forEach(({ width, height }, player) => {
      this.chasers[player] ??= new PlayerCamera(this.world, this.comfort);
      this.chasers[player].setAspect((aspect * width) / height);
    });
  }

  /** Shows the battle from anywhere, until it is given null. Players still aim through their own cameras. */
  place(placement: Placement | null): void {
    this.placed = placement && new Eye();
    this.placed?.setAspect(this.aspect);
    if (placement)
      this.placed?.lookAt(placement.eye, placement.target, (placement.fovDegrees ?? PLACED_DEGREES) * DEGREE);
  }

  /** The same, through a camera that its owner moves. */
  lookThrough(eye: Eye | null): void {
    this.placed = eye;
    eye?.setAspect(this.aspect);
    this.director.isBesideMenu = false;
    this.director.jump();
  }

  /** The spectator's camera cuts to a new shot. */
  jump(): void {
    this.director.jump();
  }

  /** The one that the spectator's camera is on. */
  get directedTank(): number | undefined {
    return this.director.tank;
  }

  eyeOf(player: number): Eye {
    if (this.sights.length === 0 && this.placed) return this.placed;
    if (this.sights.length === 0) return this.director;
    return this.camera === 'overhead' ? this.overhead : this.chasers[player];
  }

  feel(event: MatchEvent): void {
    if (this.sights.length === 0) this.director.feel(event);
    else if (this.camera === 'overhead') this.overhead.feel(event);
    else for (const chaser of this.chasers) chaser.feel(event);
  }

  advance(view: TeamView, sights: readonly LocalSight[], dtS: number): void {
    this.sights = sights;
    const tanks = sights.map(({ tank }) => tank);
    if (sights.length === 0) this.director.advance(view, dtS);
    else if (this.camera === 'overhead')
      this.overhead.advance(view, tanks, dtS, sights.length > 1 ? 1 : sights[0].zoom);
    // Kept up under the overhead camera too, so that a change of camera finds them by their tanks or wrecks.
    for (const [player, { tank, look, zoom }] of sights.entries())
      this.chasers[player].advance(view, tank, look, dtS, zoom);
  }

  takes(view: TeamView, timeS: number): Take[] {
    const take = (eye: Eye, sights: readonly LocalSight[], pane: Pane): Take => ({
      camera: eye.forDrawing(),
      shot: { sight: sights[0] ?? spectatorSight(view, eye.look), sights, view, timeS },
      pane,
    });
    if (this.placed) return [take(this.placed, [], WHOLE_PICTURE)];
    if (this.sights.length === 0 || this.camera === 'overhead')
      return [take(this.sights[0]?.eye ?? this.eyeOf(0), this.sights, WHOLE_PICTURE)];
    return this.sights.map((sight, player) => take(sight.eye ?? this.chasers[player], [sight], this.panes[player]));
  }
}
