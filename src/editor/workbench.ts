import { paletteEntry } from '../content/palette.ts';
import type { Bounds } from '../core/box.ts';
import { InputError } from '../core/inputError.ts';
import { clamp } from '../core/scalar.ts';
import type { Clip } from './clip.ts';
import { reseatMarkers } from './markers.ts';
import { DEFAULT_VALUES, type ToolValues } from './options.ts';
import { between, finish, type Sweep } from './sweep.ts';
import type { Pointer, PreviewShape, Stroke, Tool, ToolAction } from './tool.ts';
import { ToolContext } from './toolContext.ts';
import { TOOLS, type ToolId } from './toolTable.ts';
import { twinShapes } from './twinShapes.ts';
import { spreadWater } from './water.ts';

/** Of a sweep's progress. The rest is the water's. */
const REWRITING_SHARE = 0.85;

interface Sweeping {
  readonly label: string;
  readonly work: Sweep;
  /** What it has announced so far, which the water and the markers have yet to follow. */
  readonly changed: Bounds[];
  share: number;
}

/** Holds a tool, and turns what the user does with it into steps of the document. */
export class Workbench extends ToolContext {
  private inHand: ToolId = 'raise';
  private stroke: Stroke | null = null;
  private sweeping: Sweeping | null = null;
  private selectionAtBegin: Bounds | null = null;
  /** For each step that moved the selection: where it was before, and after. */
  private readonly selections = new WeakMap<object, readonly [Bounds | null, Bounds | null]>();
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

  /** Of the work on the whole map that is under way. */
  get progress(): Readonly<Pick<Sweeping, 'label' | 'share'>> | null {
    return this.sweeping;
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
    if (this.sweeping) return;
    this.begin(this.tool.name);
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
    this.commit();
  }

  /** Takes back a stroke, but never a sweep: a finger that landed during one began nothing. */
  cancelStroke(): void {
    if (this.stroke) this.cancel();
  }

  /** Takes back the stroke or the sweep that is being made. */
  cancel(): void {
    this.stroke?.cancel?.();
    this.stroke = this.aim = this.sweeping = null;
    this.document.cancel();
  }

  undo(): void {
    if (this.sweeping) {
      this.cancel();
      return;
    }
    this.release();
    this.selectAsAt(this.document.history.done.at(-1), 0);
    this.document.undo();
  }

  redo(): void {
    this.settle();
    this.selectAsAt(this.document.history.undone.at(-1), 1);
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
    this.begin(label);
    this.attempt(work);
    this.commit();
  }

  /** The same, for work that takes seconds on a large map: this only begins it, and `sweepOn` does it. */
  sweep(label: string, start: () => Sweep): void {
    this.begin(label);
    const { document } = this;
    const changed: Bounds[] = [];
    function* whole(): Sweep {
      yield* between(0, REWRITING_SHARE, start());
      const rewritten = [...changed, ...document.unannounced()];
      yield* between(REWRITING_SHARE, 1, spreadWater(document, rewritten));
      reseatMarkers(document, rewritten);
    }
    this.sweeping = { label, work: whole(), changed, share: 0 };
  }

  /** Goes on with the sweep for as long as `hasTime`, and shows what it has done. */
  sweepOn(hasTime: () => boolean = () => true): void {
    const { sweeping, document } = this;
    if (!sweeping) return;
    this.unlessRefused(() => {
      do {
        const next = sweeping.work.next();
        if (next.done) this.sweeping = null;
        else sweeping.share = next.value;
      } while (this.sweeping && hasTime());
      sweeping.changed.push(...document.unannounced());
      if (this.sweeping) document.announce();
      else this.commit();
    });
  }

  /** Finishes the stroke or the sweep that is being made. */
  settle(): void {
    this.release();
    this.sweepOn();
  }

  private begin(label: string): void {
    this.settle();
    this.notice = null;
    this.selectionAtBegin = this.selection;
    this.document.begin(label);
  }

  private commit(): void {
    const { document, selectionAtBegin } = this;
    const { revision } = document;
    document.commit();
    const step = document.revision === revision ? undefined : document.history.done.at(-1);
    if (step && this.selection !== selectionAtBegin) this.selections.set(step, [selectionAtBegin, this.selection]);
  }

  private selectAsAt(step: object | undefined, end: 0 | 1): void {
    const selections = step && this.selections.get(step);
    if (selections) this.selection = selections[end];
  }

  private attempt(work: () => void): void {
    const { document } = this;
    this.unlessRefused(() => {
      work();
      finish(spreadWater(document, document.unannounced()));
      reseatMarkers(document, document.unannounced());
      document.announce();
    });
  }

  private unlessRefused(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.cancel();
      if (!(error instanceof InputError)) throw error;
      this.notice = error.message;
    }
  }
}
