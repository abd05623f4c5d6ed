import type { Object3D, PerspectiveCamera } from 'three';
import type { Comfort, Graphics } from '../content/quality.ts';
import type { Vec3 } from '../core/vec3.ts';
import type { MatchEvent } from '../protocol/event.ts';
import type { TeamView } from '../protocol/view.ts';
import type { EditResult } from '../voxel/edit.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import type { FallingPiece } from './falling/fallingPieces.ts';
import type { LocalSight } from './localSight.ts';
import type { Lights } from './scenery/light/lights.ts';
import type { SharedShading } from './scenery/sharedShading.ts';

export interface PictureOptions {
  readonly graphics: Graphics;
  readonly comfort: Comfort;
}

/** The pane that is about to be drawn. */
export interface Shot {
  /** Of all who share the pane: none for a spectator, and several under the overhead camera. */
  readonly sights: readonly LocalSight[];
  /** The first of them, or a spectator's. */
  readonly sight: LocalSight;
  readonly view: TeamView;
  readonly timeS: number;
}

/** What a layer is given to work with. */
export interface Stage {
  readonly world: VoxelWorld;
  readonly lights: Lights;
  readonly shading: SharedShading;
  /** Returns the way to take it back. */
  scorch(position: Vec3, radiusM: number): () => void;
  showFalling(pieces: readonly FallingPiece[]): void;
}

/**
 * One part of the picture. All its materials are under `object` from the start, so that their shaders are compiled
 * while loading. Lambert materials are lit, shadowed and hazed like the terrain. What moves a mesh updates its
 * world matrix too.
 */
export interface Layer {
  readonly object: Object3D;
  /** Called once before loading, and again when the settings change. */
  configure?(options: PictureOptions): void;
  /** Called when the event's tick is shown. */
  play?(event: MatchEvent): void;
  /** The picture leaps to another moment. With `marks`, only those blasts and kills have left soot. */
  jump?(marks?: readonly MatchEvent[]): void;
  /** Only the soot of these, oldest first, is put on the ground; or it is taken off, if they are the last that were shown. */
  showSoot?(events: readonly MatchEvent[], isShown: boolean): void;
  terrainChanged?(result: EditResult): void;
  /** Moves things on and shines its lights. It touches no WebGL, and may be called many times between draws. */
  advance?(view: TeamView, dtS: number): void;
  /** Called before each pane is drawn. */
  update?(camera: PerspectiveCamera, shot: Shot): void;
  contextRestored?(): void;
  dispose(): void;
}
