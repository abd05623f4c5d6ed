import type { Vec3 } from '../../core/vec3.ts';
import type { Marker } from '../../editor/markers.ts';
import type { Placement } from '../../render/camera/rig.ts';
import type { Viewpoint } from '../../render/editor/orbitCamera.ts';
import type { RenderStats } from '../../render/painter.ts';

/** What `window.overburden.state()` says of the editor. */
export interface EditorState {
  readonly name: string;
  readonly tool: string;
  readonly undoSteps: number;
  readonly redoSteps: number;
  readonly markers: readonly Marker[];
  readonly camera: Viewpoint;
  /** Where the map was last pressed. */
  readonly cursor: Vec3 | null;
  readonly cutawayM: number | null;
}

/** All that the rest of the page knows of the editor, whose code may never be loaded. */
export interface OpenEditor {
  state(): EditorState;
  terrainHash(): number;
  stats(): RenderStats | undefined;
  step(ticks: number, isDrawn?: boolean): Promise<void>;
  place(placement: Placement | null): void;
}
