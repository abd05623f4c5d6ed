import type { Vec3 } from '../core/vec3.ts';
import type { Clip } from './clip.ts';
import type { Marker } from './markers.ts';
import type { ToolOption, ToolValues } from './options.ts';
import type { Pointer } from './picking.ts';
import type { ToolContext } from './toolContext.ts';

export type { Pointer };

/** In metres. */
export type PreviewShape = { readonly tone: 'add' | 'remove' | 'neutral' | 'refused' } & (
  | /** Lies on the ground. */ { readonly kind: 'ring'; readonly centre: Vec3; readonly radiusM: number }
  /** Upright and along the axes. */
  | { readonly kind: 'sphere' | 'box' | 'cylinder'; readonly centre: Vec3; readonly halfSize: Vec3 }
  /** `points` run along the middle of its floor. `handles` are those that the user put down, and can drag. */
  | {
      readonly kind: 'ribbon';
      readonly points: readonly Vec3[];
      readonly handles: readonly Vec3[];
      readonly widthM: number;
      readonly heightM: number;
    }
  /** `clip` is the same object for as long as it looks the same. `corner` is its least. */
  | { readonly kind: 'voxels'; readonly clip: Clip; readonly corner: Vec3 }
  | { readonly kind: 'marker'; readonly marker: Marker }
);

/** From a press to its release. All that it changes is one step of undo. */
export interface Stroke {
  /** `dtS` is the time since the last call: a held brush goes on working. */
  drag?(pointer: Pointer, dtS: number): void;
  release?(): void;
  /** Puts back what isn't the map's. */
  cancel?(): void;
}

/** A button that a tool offers just now. */
export interface ToolAction {
  readonly id: string;
  readonly name: string;
  /** A `KeyboardEvent.code`, perhaps after `Ctrl+` (which is Command on a Mac). */
  readonly shortcut?: string;
  readonly isEnabled: boolean;
  /** Call it through `Workbench.run`. */
  run(): void;
}

export interface Tool {
  readonly name: string;
  /** One sentence on how to use it. */
  readonly hint: string;
  readonly group: 'land' | 'voxels' | 'build' | 'play';
  /** A `KeyboardEvent.code`. */
  readonly shortcut: string;
  /** It goes on working while held still, so `drag` is wanted every frame. */
  readonly isContinuous?: boolean;
  readonly options: readonly ToolOption[];
  readonly defaults?: Partial<ToolValues>;
  /** Without its twins, which the workbench adds. `pointer` is null when it is off the map, or a finger is up. */
  preview(bench: ToolContext, pointer: Pointer | null): PreviewShape[];
  /** Throws an InputError to refuse. */
  press(bench: ToolContext, pointer: Pointer): Stroke;
  actions?(bench: ToolContext): ToolAction[];
}
