import { VOXEL_M } from '../content/units.ts';
import type { Bounds } from '../core/box.ts';
import { clamp } from '../core/scalar.ts';
import type { Vec3 } from '../core/vec3.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { Canvas, type Mask } from './canvas.ts';
import type { Clip } from './clip.ts';
import type { EditorDocument } from './document.ts';
import type { ToolValues } from './options.ts';
import { type Pointer, pickGround, pickLevel } from './picking.ts';
import { type SymmetryId, type Twin, twinsOf } from './symmetry.ts';

/** All that steers a tool. None of it is part of the map, and undo moves only the selection. */
export abstract class ToolContext {
  symmetry: SymmetryId = 'none';
  mask: Mask | null = null;
  /** Nothing above this height is picked or changed. */
  cutawayM: number | null = null;
  /** In voxels, from `min` up to but without `max`. */
  selection: Bounds | null = null;
  clipboard: Clip | null = null;
  /** What the selection holds while it is dragged, and how many voxels it has come. */
  carried: { readonly clip: Clip; readonly shift: Vec3 } | null = null;
  /** The path that is being laid out. */
  pathPoints: readonly Vec3[] = [];
  /** Why the last press or action did nothing, or what it left out; null if all went well. */
  notice: string | null = null;
  /** Seeds the next thing left to chance, so that a preview shows what a press then makes. */
  seed = 1;
  protected aim: { readonly world: VoxelWorld; readonly levelM: number | null } | null = null;

  constructor(readonly document: EditorDocument) {}

  /** Of the tool in hand. */
  abstract get values(): ToolValues;

  abstract get isStroking(): boolean;

  /** Sets options of the tool in hand. Numbers are held to their ranges. */
  abstract setValues(patch: Partial<ToolValues>): void;

  /** Puts a clip, such as a .vox scene, on the clipboard, and takes up the tool that presses it. */
  abstract takeStamp(clip: Clip): void;

  get twins(): Twin[] {
    return twinsOf(this.symmetry, this.document.world.size);
  }

  /** The y just above the highest voxel that may be changed. */
  get ceiling(): number {
    const height = this.document.world.size.y;
    return this.cutawayM === null ? height : clamp(Math.round(this.cutawayM / VOXEL_M), 1, height);
  }

  /** Where a ray of unit direction meets the ground that the cutaway leaves. */
  pick(origin: Vec3, along: Vec3): Pointer | null {
    const { aim } = this;
    if (aim?.levelM != null) return pickLevel(origin, along, aim.levelM);
    return pickGround(aim?.world ?? this.document.world, origin, along, this.ceiling);
  }

  /** Until the stroke ends, `pick` ignores what it changes; or, given a height, meets only that level. */
  aimAtGroundAsItIs(levelM: number | null = null): void {
    this.aim = { world: this.document.before(), levelM };
  }

  /** One for each twin: a tool draws the same on each, and so is symmetrical to the voxel. */
  canvases(): Canvas[] {
    return this.twins.map((twin) => new Canvas(this.document, twin, this.ceiling, this.mask));
  }
}
