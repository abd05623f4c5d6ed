import { effect } from '@preact/signals';
import { DEFAULT_HOUR } from '../../content/daylight.ts';
import { EDITOR_CAMERA } from '../../content/editorView.ts';
import { paletteEntry } from '../../content/palette.ts';
import { ALLOWANCES } from '../../content/power.ts';
import type { Bounds } from '../../core/box.ts';
import { scale, vec3 } from '../../core/vec3.ts';
import type { DocumentChange, EditorDocument } from '../../editor/document.ts';
import { EditorKeys } from '../../input/editorKeys.ts';
import type { MeshService } from '../../meshing/meshService.ts';
import { FramePacer } from '../../platform/framePacer.ts';
import { settings } from '../../platform/settings.ts';
import { OrbitCamera } from '../../render/editor/orbitCamera.ts';
import { ShownGround } from '../../render/shownGround.ts';
import type { EditorModel } from '../../ui/editor/editorModel.ts';
import type { EditResult } from '../../voxel/edit.ts';
import { ManualClock } from '../battleClock.ts';
import type { Venue } from '../flow/venue.ts';
import { cutFor } from './cutaway.ts';
import { EditorHands } from './editorHands.ts';
import { EditorPicture } from './editorPicture.ts';
import { sketchOf } from './mapSketch.ts';

/** Keeps the picture true to the map, the camera and the hands, and draws only when one of them has changed. */
export class EditorView {
  readonly camera: OrbitCamera;
  readonly hands: EditorHands;
  readonly picture: EditorPicture;
  readonly keys = new EditorKeys();
  private readonly document: EditorDocument;
  private readonly pacer = new FramePacer(
    (dtS) => this.frame(dtS),
    () => ALLOWANCES[settings.peek().quality].capFps,
  );
  private readonly stopWatching: () => void;
  private ground: ShownGround;
  private cut: Bounds | null = null;
  private isAwake = false;
  /** The picture must be made anew; or it has work in hand that is spread over frames. */
  private isOutdated = true;
  private isUnsettled = false;
  private isSettling = false;

  constructor(
    private readonly model: EditorModel,
    private readonly venue: Venue,
    meshes: MeshService,
    private readonly onError: (error: unknown) => void,
  ) {
    this.document = model.bench.document;
    this.ground = new ShownGround(this.document.world);
    this.camera = new OrbitCamera(this.ground.world);
    this.hands = new EditorHands(model, this.camera, () => this.redraw());
    this.picture = new EditorPicture(this.camera, meshes, () => this.remake());
    this.fit();
    this.stopWatching = effect(() => {
      const { panel, check, shownWarning, isLooking, isFlying, showsTank, comingHour, comingWaterLevel } = model;
      for (const each of [
        settings,
        panel,
        check,
        shownWarning,
        isLooking,
        isFlying,
        showsTank,
        comingHour,
        comingWaterLevel,
      ])
        void each.value;
      void [model.bench, model.isSampling.value];
      this.redraw();
    });
  }

  private get isManual(): boolean {
    return this.venue.Clock === ManualClock;
  }

  private get isMoving(): boolean {
    return this.model.bench.isStroking || this.keys.isMoving || this.camera.isGliding;
  }

  wake(): void {
    this.isAwake = true;
    this.fit();
  }

  rest(): void {
    this.isAwake = false;
    this.pacer.stop();
  }

  fit(): void {
    this.camera.setAspect(Math.max(1, innerWidth) / Math.max(1, innerHeight));
    this.redraw();
  }

  redraw(): void {
    if (this.isAwake && !this.isManual) this.pacer.drawOnce();
  }

  follow({ ground, settings: changed }: DocumentChange): void {
    if (changed.some((key) => key === 'waterLevel' || key === 'climate')) this.remake();
    if (this.isOutdated) return;
    if (changed.includes('palette')) {
      this.ground.world.setPalette(this.document.world.palette);
      this.isUnsettled = true;
    }
    for (const result of ground) this.ground.follow(result);
    this.show(ground);
  }

  /** The manual clock's frame. */
  async step(dtS: number, isDrawn: boolean): Promise<void> {
    if (!this.isManual) throw new Error('step() needs clock=manual in the link.');
    this.advance(dtS);
    if (!isDrawn) return;
    await this.picture.settled();
    if (this.isAwake) this.draw(0);
  }

  dispose(): void {
    this.rest();
    this.stopWatching();
    this.picture.dispose();
  }

  private remake(): void {
    this.isOutdated = true;
    this.redraw();
  }

  private show(results: readonly EditResult[]): void {
    this.picture.terrainChanged(results);
    this.isUnsettled ||= results.length > 0;
    this.redraw();
  }

  private frame(dtS: number): void {
    try {
      const wasMoving = this.isMoving;
      this.advance(dtS);
      const isMoving = wasMoving && this.isMoving;
      if (isMoving) this.pacer.run();
      else this.pacer.stop();
      this.draw(isMoving ? dtS : 0);
      if (this.isUnsettled && !this.isSettling && !this.model.bench.isStroking) this.settle().catch(this.onError);
    } catch (error) {
      this.onError(error);
    }
  }

  /** Nothing else would ask for the frame that shows the last meshes. */
  private async settle(): Promise<void> {
    [this.isUnsettled, this.isSettling] = [false, true];
    await this.picture.settled();
    this.isSettling = false;
    this.redraw();
  }

  private advance(dtS: number): void {
    const { camera, model, document, picture } = this;
    camera.isFlying = model.isFlying.value;
    camera.advance(settings.value.reducedMotion ? Infinity : dtS);
    if (this.keys.isMoving) this.steer(dtS);
    if (this.hands.isAtWork) this.hands.advance(dtS);
    model.cameraYaw.value = camera.viewpoint.yaw;
    const hour = model.comingHour.value ?? document.settings.hour ?? DEFAULT_HOUR;
    const cut = cutFor(document.world.size, model.bench.ceiling, camera.viewpoint.focus);
    if (this.isOutdated) {
      // The old picture stands until the sweep has made all the ground of the new one.
      if (model.bench.progress) return;
      this.ground = new ShownGround(document.world);
      this.ground.cutAway(cut);
      camera.world = this.ground.world;
      picture.make(this.ground.world, settings.value, document.settings.climate, hour);
      [this.isOutdated, this.isUnsettled] = [false, true];
    } else if (JSON.stringify(cut) !== JSON.stringify(this.cut)) this.show(this.ground.cutAway(cut));
    this.cut = cut;
    if (picture.setHour(hour)) this.isUnsettled = true;
  }

  private steer(dtS: number): void {
    const { camera, keys } = this;
    const { rangesPerS, leastMps, turnRate, zoomRate, hurry } = EDITOR_CAMERA.keys;
    const forS = dtS * (keys.isHurried ? hurry : 1);
    // A flier slows down near the ground that it looks at.
    if (camera.isFlying) camera.refocus();
    const speedMps = Math.max(leastMps, rangesPerS * camera.viewpoint.rangeM);
    camera.travel(scale(vec3(keys.push('left'), keys.push('up'), keys.push('ahead')), speedMps * forS));
    camera.turn(keys.push('turn') * turnRate * forS, (keys.push('tilt') * turnRate * forS) / 2);
    camera.zoom(Math.exp(keys.push('zoom') * zoomRate * forS), camera.viewpoint.focus);
    this.model.hasLooked.value = true;
  }

  private draw(dtS: number): void {
    const { pointer, cursor } = this.hands;
    const sketch = sketchOf(this.model, this.camera, { pointer, cursor }, this.cut);
    const entry = pointer && paletteEntry(this.document.world.palette, this.hands.voxelUnder(pointer));
    this.model.underPointer.value = pointer && entry ? `${entry.material} at ${pointer.point.y.toFixed(1)} m` : '';
    if (this.picture.draw(this.venue.stage, sketch, settings.value, dtS)) this.venue.framesDrawn++;
  }
}
