import { signal } from '@preact/signals';
import { SWEEP_SLICE_MS } from '../../content/editing.ts';
import type { ModeId } from '../../content/modes.ts';
import type { Vec3 } from '../../core/vec3.ts';
import type { MapReport, MapWarning } from '../../editor/check/report.ts';
import type { Sweep } from '../../editor/sweep.ts';
import type { ToolId } from '../../editor/toolTable.ts';
import type { Workbench } from '../../editor/workbench.ts';
import type { BattleMap } from '../../protocol/setup.ts';

export interface ShownReport extends MapReport {
  /** The part of `drivable` that has a roof over it. */
  readonly roofed: MapReport['drivable'];
}

export interface CheckState {
  /** The last that was finished. */
  readonly report: ShownReport | null;
  readonly isRunning: boolean;
  readonly fault: string | null;
}

export interface TestChoices {
  readonly mode: ModeId;
  readonly bots: number;
}

/** What the screen asks of the picture, the camera and the rest of the game. */
export interface EditorServices {
  /** Gives the map's part of the screen to the hands, until the returned function is called. */
  attach(surface: HTMLElement): () => void;
  orbit(rightPx: number, downPx: number): void;
  /** null is the whole map. */
  flyTo(place: Vec3 | null): void;
  /** Where a new cutaway would show most. */
  bestCutM(): number;
  save(): void;
  testPlay(kind: 'drive' | 'watch'): void;
}

/** All that the editor's screen shows. None of it is saved with the map. */
export class EditorModel {
  /** The View tool is in hand, in place of the workbench's. */
  readonly isLooking = signal(false);
  readonly isFlying = signal(false);
  readonly showsTank = signal(false);
  readonly isCardFolded = signal(false);
  readonly panel = signal<'map' | 'check' | null>(null);
  readonly dialog = signal<'menu' | 'help' | 'export' | null>(null);
  readonly check = signal<CheckState>({ report: null, isRunning: false, fault: null });
  readonly shownWarning = signal<MapWarning | null>(null);
  /** While their sliders are held. The level is in voxels. */
  readonly comingWaterLevel = signal<number | null>(null);
  readonly comingHour = signal<number | null>(null);
  readonly test = signal<TestChoices>({ mode: 'sandbox', bots: 0 });
  /** The next press takes up the material under it. */
  readonly isSampling = signal(false);
  /** What the pointer is on, and how high that is. */
  readonly underPointer = signal('');
  readonly cameraYaw = signal(0);
  readonly isByTouch = signal(matchMedia('(pointer: coarse)').matches);
  /** The first hints stay until the camera has been moved. */
  readonly hasLooked = signal(false);
  private readonly changes = signal(0);

  constructor(
    private readonly workbench: Workbench,
    readonly services: EditorServices,
  ) {}

  /** Whatever reads this is drawn again after each `change`. */
  get bench(): Workbench {
    void this.changes.value;
    return this.workbench;
  }

  change(work: (bench: Workbench) => void = () => {}): void {
    work(this.workbench);
    this.changes.value = this.changes.peek() + 1;
  }

  /** Works on the whole map in slices, between which the page is free. */
  sweep(label: string, start: () => Sweep): void {
    const bench = this.workbench;
    bench.sweep(label, start);
    const own = bench.progress;
    const slice = (): void => {
      if (bench.progress !== own) return;
      const untilMs = performance.now() + SWEEP_SLICE_MS;
      this.change(() => bench.sweepOn(() => performance.now() < untilMs));
      setTimeout(slice);
    };
    slice();
  }

  /** The map, once the sweep that may be under way has been finished. */
  wholeMap(): BattleMap {
    this.change((bench) => bench.sweepOn());
    return this.workbench.document.toMap();
  }

  /** null is the View tool. */
  takeUp(id: ToolId | null): void {
    this.isLooking.value = id === null;
    this.isSampling.value = false;
    this.change((bench) => (id ? bench.choose(id) : bench.release()));
  }

  togglePanel(panel: 'map' | 'check'): void {
    this.panel.value = this.panel.value === panel ? null : panel;
  }
}
