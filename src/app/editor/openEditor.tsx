import { effect } from '@preact/signals';
import { EDITOR_CAMERA, TEST_PLAY } from '../../content/editorView.ts';
import { TICK_S } from '../../content/units.ts';
import { distance, pitchOf, subtract, type Vec3, yawOf } from '../../core/vec3.ts';
import { EditorDocument } from '../../editor/document.ts';
import { markersOf } from '../../editor/markers.ts';
import { Workbench } from '../../editor/workbench.ts';
import { listenToPointers } from '../../input/hands/pointers.ts';
import type { MeshService } from '../../meshing/meshService.ts';
import type { Placement } from '../../render/camera/rig.ts';
import { cutAt, pressShortcut } from '../../ui/editor/commands.ts';
import { EditorModel, type EditorServices } from '../../ui/editor/editorModel.ts';
import { EditorScreen } from '../../ui/editor/editorScreen.tsx';
import type { MapDesk } from '../../ui/library/mapDesk.ts';
import type { Screen } from '../../ui/screen.ts';
import '../../ui/styles/editor.css';
import type { Viewpoint } from '../../render/editor/orbitCamera.ts';
import type { Flow } from '../flow/flow.ts';
import { bestCutM } from './cutaway.ts';
import type { EditorState, OpenEditor } from './editorState.ts';
import { EditorView } from './editorView.ts';
import { LiveCheck } from './liveCheck.ts';
import { openTestPlay } from './testPlay.tsx';
import { testStartAt } from './testStart.ts';

/** One map in the editor, from its opening until the library takes the page. It outlasts its test battles. */
class Editor implements EditorServices, OpenEditor {
  private readonly document: EditorDocument;
  private readonly model: EditorModel;
  readonly view: EditorView;
  private readonly screen: Screen;

  constructor(
    private readonly flow: Flow,
    private readonly desk: MapDesk,
    meshes: MeshService,
  ) {
    const document = new EditorDocument(desk.map);
    const model = new EditorModel(new Workbench(document), this);
    const view = new EditorView(model, flow.venue, meshes, (error) => desk.closed.aborted || flow.fail(error));
    const check = new LiveCheck(document, model.check);
    [this.document, this.model, this.view] = [document, model, view];
    const page = <EditorScreen model={model} desk={desk} progress={view.picture.progress} />;
    this.screen = { name: 'editor', view: page, onFile: (file) => desk.onFile(file) };
    desk.onStamp = (clip) => {
      model.isLooking.value = false;
      model.change((bench) => bench.takeStamp(clip));
    };
    let savedRevision = document.revision;
    document.onChange((change) => {
      view.follow(change);
      if (document.revision !== savedRevision) desk.changed(() => document.toMap());
      savedRevision = document.revision;
    });
    const stopChecking = effect(() => {
      const isWanted = model.panel.value === 'check' && flow.screen.value === this.screen;
      if (!model.bench.isStroking && !model.bench.progress) check.follow(isWanted);
    });
    flow.venue.editor = this;
    // Work on the whole map is not yet a change that the autosave knows of.
    const askToStay = (event: Event): void => {
      if (model.bench.progress) event.preventDefault();
    };
    window.addEventListener('beforeunload', askToStay, { signal: desk.closed });
    desk.closed.addEventListener('abort', () => {
      // In time for the last save.
      model.bench.sweepOn();
      stopChecking();
      check.follow(false);
      view.dispose();
      if (flow.venue.editor === this) flow.venue.editor = null;
    });
  }

  show(): void {
    this.flow.screen.value = this.screen;
  }

  attach(surface: HTMLElement): () => void {
    const { model, view } = this;
    const listening = new AbortController();
    const { signal } = listening;
    listenToPointers(surface, view.hands, () => view.keys.isSpaceHeld, signal);
    view.keys.listen(
      (shortcut, isRepeat) => pressShortcut(model, shortcut, isRepeat),
      () => view.redraw(),
      signal,
    );
    window.addEventListener('resize', () => view.fit(), { signal });
    view.wake();
    return () => {
      listening.abort();
      view.rest();
    };
  }

  orbit(rightPx: number, downPx: number): void {
    this.view.camera.refocus();
    this.view.hands.orbit(rightPx, downPx);
  }

  bestCutM(): number {
    const { focus, rangeM } = this.focused();
    return bestCutM(this.document.world, focus, rangeM);
  }

  save(): void {
    this.model.change((bench) => bench.sweepOn());
    void this.desk.saving.flush();
  }

  /** A place under a roof is laid open by the cutaway. */
  flyTo(place: Vec3 | null): void {
    const { camera } = this.view;
    const { pitch, rangeM } = { ...EDITOR_CAMERA.overview, ...EDITOR_CAMERA.glide };
    camera.glideTo(place ? { focus: place, pitch, rangeM } : camera.overview());
    if (place)
      cutAt(this.model, testStartAt(this.document.world, place, 0).isIndoors ? place.y + TEST_PLAY.headroomM : null);
    this.view.redraw();
  }

  testPlay(kind: 'drive' | 'watch'): void {
    const { model, view } = this;
    model.change((bench) => bench.settle());
    const { focus, yaw } = this.focused();
    const cursor = testStartAt(this.document.world, view.hands.pointer?.point ?? this.cursorInView() ?? focus, yaw);
    view.hands.hover(null);
    view.rest();
    openTestPlay(this.flow, { ...model.test.value, kind, map: this.document.toMap(), cursor }, () => this.show());
    view.picture.hide();
  }

  step(ticks: number, isDrawn = true): Promise<void> {
    return this.view.step(ticks * TICK_S, isDrawn);
  }

  place(placement: Placement | null): void {
    if (!placement) return;
    const { eye, target } = placement;
    const along = subtract(target, eye);
    this.view.camera.jumpTo({ focus: target, yaw: yawOf(along), pitch: pitchOf(along), rangeM: distance(eye, target) });
    this.view.redraw();
  }

  stats(): ReturnType<OpenEditor['stats']> {
    return this.view.picture.stats();
  }

  terrainHash(): number {
    return this.document.world.hash();
  }

  state(): EditorState {
    const { bench, isLooking } = this.model;
    const { settings: map, history } = this.document;
    return structuredClone({
      name: map.name,
      tool: isLooking.value ? 'view' : bench.toolId,
      undoSteps: history.done.length,
      redoSteps: history.undone.length,
      markers: markersOf(map),
      camera: this.view.camera.viewpoint,
      cursor: this.view.hands.cursor,
      cutawayM: bench.cutawayM,
    });
  }

  private focused(): Viewpoint {
    this.view.camera.refocus();
    return this.view.camera.viewpoint;
  }

  private cursorInView(): Vec3 | null {
    const { cursor } = this.view.hands;
    const seen = cursor && this.view.camera.project(cursor);
    return seen?.inFront && Math.max(Math.abs(seen.x - 0.5), Math.abs(seen.y - 0.5)) < 0.5 ? cursor : null;
  }
}

/** Resolves once the editor is on the screen. */
export async function openEditor(flow: Flow, desk: MapDesk): Promise<void> {
  const { pool } = await flow.loader.get();
  if (desk.closed.aborted) return;
  new Editor(flow, desk, pool).show();
}
