import { EDITOR_CAMERA, EDITOR_TOUCH } from '../../content/editorView.ts';
import { FIRST_SOLID } from '../../content/palette.ts';
import { VOXEL_M } from '../../content/units.ts';
import { length2d } from '../../core/scalar.ts';
import { addScaled, distance, type Vec3 } from '../../core/vec3.ts';
import type { Pointer } from '../../editor/tool.ts';
import type { Point } from '../../input/controlSample.ts';
import type { Hands, Nib } from '../../input/hands/hands.ts';
import type { Ray } from '../../render/camera/eye.ts';
import type { OrbitCamera } from '../../render/editor/orbitCamera.ts';
import type { EditorModel } from '../../ui/editor/editorModel.ts';
import { cutFor } from './cutaway.ts';
import type { Pointing } from './mapSketch.ts';

/** Carries out what the hands ask: strokes on the workbench, and moves of the camera. */
export class EditorHands implements Hands, Pointing {
  cursor: Vec3 | null = null;
  private nib: Nib | null = null;
  /** While the View tool is down: where it began. */
  private lookedFrom: Nib | null = null;
  private held: Vec3;

  /** `moved` says that the picture is out of date. */
  constructor(
    private readonly model: EditorModel,
    private readonly camera: OrbitCamera,
    private readonly moved: () => void,
  ) {
    this.held = camera.viewpoint.focus;
  }

  /** Found afresh each time, since the ground and the camera move under a pointer that rests. */
  get pointer(): Pointer | null {
    const { nib } = this;
    if (!nib) return null;
    const { origin, direction } = this.rayAt(nib);
    const picked = this.model.bench.pick(origin, direction);
    if (!picked || this.isOutsideCut(picked.point)) return null;
    const aside = this.rayAt({ x: nib.x + EDITOR_TOUCH.reachPx, y: nib.y }).direction;
    const reachM = distance(aside, direction) * distance(origin, picked.point);
    return { ...picked, reachM, pressure: nib.pressure, isInverted: nib.isReversed };
  }

  /** Whether a held tool wants `advance` every frame. */
  get isAtWork(): boolean {
    return this.model.bench.isStroking && this.model.bench.tool.isContinuous === true;
  }

  /** AIR where there is no ground. */
  voxelUnder({ point, normal }: Pointer): number {
    return this.camera.world.voxelAt(addScaled(point, normal, -VOXEL_M / 2));
  }

  advance(dtS: number): void {
    const pointer = this.model.bench.isStroking && this.pointer;
    if (pointer) this.model.bench.drag(pointer, dtS);
  }

  hover(nib: Nib | null): void {
    this.nib = nib;
    this.moved();
  }

  press(nib: Nib): void {
    this.hover(nib);
    const { pointer } = this;
    if (this.model.isLooking.value) {
      this.lookedFrom = nib;
      this.grab(nib);
    } else if (pointer && this.model.isSampling.value) this.sample(pointer);
    else if (pointer) this.model.change((bench) => bench.press(pointer));
  }

  drag(nib: Nib): void {
    const last = this.nib ?? nib;
    this.hover(nib);
    if (!this.lookedFrom) this.advance(0);
    else if (nib.isReversed) this.pan(last, nib);
    else this.orbit(nib.x - last.x, nib.y - last.y);
  }

  release(): void {
    const { lookedFrom: from, nib } = this;
    const hasLooked = from && nib && length2d(nib.x - from.x, nib.y - from.y) > EDITOR_TOUCH.slopPx;
    this.model.change((bench) => bench.release());
    if (!hasLooked) this.cursor = this.pointer?.point ?? this.cursor;
    this.lookedFrom = null;
  }

  cancel(): void {
    this.lookedFrom = this.nib = null;
    this.model.change((bench) => bench.cancelStroke());
  }

  grab(at: Point): void {
    this.camera.refocus();
    this.held = this.camera.pointAlong(this.rayAt(at));
  }

  orbit(rightPx: number, downPx: number): void {
    this.camera.turn(-rightPx * EDITOR_CAMERA.turnPerPixel, -downPx * EDITOR_CAMERA.turnPerPixel);
    this.looked();
  }

  pan(from: Point, to: Point): void {
    this.camera.drag(this.rayAt(from), this.rayAt(to), this.held);
    this.looked();
  }

  zoom(factor: number): void {
    this.camera.zoom(factor, this.held);
    this.looked();
  }

  twist(angle: number): void {
    this.camera.twist(angle, this.held);
    this.looked();
  }

  /** A large map is cut open only round the camera. Beyond that, a tool would work unseen under the ground. */
  private isOutsideCut({ x, z }: Vec3): boolean {
    const { document, ceiling } = this.model.bench;
    const cut = cutFor(document.world.size, ceiling, this.camera.viewpoint.focus);
    const [voxelX, voxelZ] = [x / VOXEL_M, z / VOXEL_M];
    return cut !== null && (voxelX < cut.min.x || voxelX > cut.max.x || voxelZ < cut.min.z || voxelZ > cut.max.z);
  }

  private sample(pointer: Pointer): void {
    const voxel = this.voxelUnder(pointer);
    this.model.isSampling.value = false;
    if (voxel >= FIRST_SOLID) this.model.change((bench) => bench.setValues({ voxel }));
  }

  private looked(): void {
    this.model.hasLooked.value = true;
    this.moved();
  }

  private rayAt({ x, y }: Point): Ray {
    return this.camera.aimRay(x / innerWidth, y / innerHeight);
  }
}
