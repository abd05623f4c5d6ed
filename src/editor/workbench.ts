import { paletteEntry } from '../content/palette.ts';
import { InputError } from '../core/inputError.ts';
import { clamp } from '../core/scalar.ts';
import type { Clip } from './clip.ts';
import { reseatMarkers } from './markers.ts';
import { DEFAULT_VALUES, type ToolValues } from './options.ts';
import type { Pointer, PreviewShape, Stroke, Tool, ToolAction } from './tool.ts';
import { ToolContext } from './toolContext.ts';
import { TOOLS, type ToolId } from './toolTable.ts';
import { twinShapes } from './twinShapes.ts';
import { spreadWater } from './water.ts';

/** Holds a tool, and turns what the user does with it into steps of the document. */
export class Workbench extends ToolContext {
  private inHand: ToolId = 'raise';
  private stroke: Stroke | null = null;
  private readonly changedValues: Partial<Record<ToolId, Partial<ToolValues>>> = {};

  get toolId(): ToolId {
    return this.inHand;
  }

  get tool(): Tool {
    return TOOLS[this.inHand];
  }

  get values(): ToolValues {
    const usual = { ...DEFAULT_VALUES, ...this.tool.defaults };
    const values = { ...usual, ...this.changedValues[this.inHand] };
    // Undo may have taken the chosen entry away, and a map with a voxel outside its palette can't be opened again.
    return paletteEntry(this.document.settings.palette, values.voxel) ? values : { ...values, voxel: usual.voxel };
  }

  get isStroking(): boolean {
    return this.stroke !== null;
  }

  choose(id: ToolId): void {
    this.release();
    this.inHand = id;
    this.notice = null;
  }

  setValues(patch: Partial<ToolValues>): void {
    const values: Record<string, unknown> = { ...this.changedValues[this.inHand], ...patch };
    for (const option of this.tool.options) {
      const value = values[option.id];
      if (option.kind === 'number' && typeof value === 'number')
        values[option.id] = clamp(value, option.min, option.max);
    }
    this.changedValues[this.inHand] = values;
  }

  takeStamp(clip: Clip): void {
    this.clipboard = clip;
    this.inHand = 'stamp';
    this.setValues({ stamp: 'clipboard', turns: 0, isMirrored: false, liftM: 0 });
  }

  preview(pointer: Pointer | null): PreviewShape[] {
    return twinShapes(this.tool.preview(this, pointer), this.twins);
  }

  press(pointer: Pointer): void {
    this.release();
    this.notice = null;
    this.document.begin(this.tool.name);
    this.attempt(() => {
      this.stroke = this.tool.press(this, pointer);
    });
  }

  drag(pointer: Pointer, dtS: number): void {
    if (this.stroke) this.attempt(() => this.stroke?.drag?.(pointer, dtS));
  }

  release(): void {
    if (!this.stroke) return;
    this.attempt(() => this.stroke?.release?.());
    this.stroke = this.aim = null;
    this.document.commit();
  }

  /** Takes back the stroke that is being made. */
  cancelStroke(): void {
    this.stroke?.cancel?.();
    this.stroke = this.aim = null;
    this.document.cancel();
  }

  undo(): void {
    this.release();
    this.document.undo();
  }

  redo(): void {
    this.release();
    this.document.redo();
  }

  actions(): ToolAction[] {
    return this.tool.actions?.(this) ?? [];
  }

  run(actionId: string): void {
    const action = this.actions().find(({ id }) => id === actionId);
    if (action?.isEnabled) this.perform(action.name, action.run);
  }

  /** Makes one step of `work`. A refusal leaves the map as it was, and its reason in `notice`. */
  perform(label: string, work: () => void): void {
    this.release();
    this.notice = null;
    this.document.begin(label);
    this.attempt(work);
    this.document.commit();
  }

  private attempt(work: () => void): void {
    try {
      work();
      spreadWater(this.document);
      reseatMarkers(this.document);
      this.document.announce();
    } catch (error) {
      this.cancelStroke();
      if (!(error instanceof InputError)) throw error;
      this.notice = error.message;
    }
  }
}
