import { EDITOR_COLOURS } from '../../content/editorView.ts';
import { VOXEL_M } from '../../content/units.ts';
import type { Bounds, Box } from '../../core/box.ts';
import { facing } from '../../core/pose.ts';
import { addScaled, direction, leftOf, mix, scale, subtract, UP, type Vec3, vec3 } from '../../core/vec3.ts';
import { markersOf } from '../../editor/markers.ts';
import type { SymmetryId } from '../../editor/symmetry.ts';
import type { Pointer } from '../../editor/tool.ts';
import type { OrbitCamera } from '../../render/editor/orbitCamera.ts';
import { Sketch } from '../../render/editor/sketch.ts';
import { levelRing } from '../../render/guides/rings.ts';
import { drawBox, drawDashed } from '../../render/guides/shapes.ts';
import type { EditorModel } from '../../ui/editor/editorModel.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { drawMarker, drawPreview, drawQuietStart, inkOf, onGround } from './previewSketch.ts';

const WHITE_TEAM = 4;
const SCALE_TANK_GAP_M = 4;
const AXIS_POINTS = 64;
const WARNING = { poleM: 9, radiusM: 6 };
/** Each from one side of the map to the other, in shares of it. */
const [ALONG_Z, ALONG_X] = [
  [vec3(0.5, 1, 0), vec3(0.5, 1, 1)],
  [vec3(0, 1, 0.5), vec3(1, 1, 0.5)],
];
const MIRRORS: Partial<Record<SymmetryId, Vec3[][]>> = {
  mirrorX: [ALONG_Z],
  mirrorZ: [ALONG_X],
  mirrorBoth: [ALONG_Z, ALONG_X],
};

/** What the hands are doing just now. */
export interface Pointing {
  readonly pointer: Pointer | null;
  /** Where the map was last pressed. */
  readonly cursor: Vec3 | null;
}

function boxOf({ min, max }: Bounds): Box {
  return {
    position: scale(mix(min, max, 0.5), VOXEL_M),
    rotation: facing(0),
    halfSize: scale(subtract(max, min), VOXEL_M / 2),
  };
}

/** A mirror's line along the ground, or a ring round the place that the map turns about. */
function drawSymmetry(sketch: Sketch, world: VoxelWorld, symmetry: SymmetryId): void {
  const { sizeM } = world;
  const ink = inkOf(EDITOR_COLOURS.twin, 0.005);
  const laid = ({ x, z }: Vec3): Vec3 => onGround(world, vec3(x, sizeM.y, z));
  const mirrors = MIRRORS[symmetry]?.map(([from, to]) =>
    Array.from({ length: AXIS_POINTS }, (_, step) => {
      const { x, z } = mix(from, to, (step + 0.5) / AXIS_POINTS);
      return vec3(x * sizeM.x, 0, z * sizeM.z);
    }),
  );
  const middle = laid(scale(sizeM, 0.5));
  for (const line of mirrors ?? [levelRing(middle, 8)]) drawDashed(sketch, line.map(laid), ink);
  if (!mirrors) sketch.line(middle, middle, { ...ink, width: 0.012 });
}

function drawCheck(sketch: Sketch, model: EditorModel): void {
  const { report } = model.check.value;
  sketch.ways = report;
  for (const warning of report?.warnings ?? []) {
    const isChosen = warning === model.shownWarning.value;
    const top = addScaled(warning.position, UP, WARNING.poleM);
    const ink = inkOf(EDITOR_COLOURS.warning, 0.005);
    sketch.line(warning.position, top, ink);
    sketch.line(top, top, { ...ink, width: isChosen ? 0.035 : 0.022 });
    sketch.line(top, top, inkOf(EDITOR_COLOURS.brush, 0.009));
    if (isChosen) sketch.path(levelRing(warning.position, WARNING.radiusM), ink);
  }
}

/** Beside the brush, and seen from the side. */
function drawScaleTank(sketch: Sketch, model: EditorModel, camera: OrbitCamera, beside: Vec3): void {
  const { tool, values } = model.bench;
  const hasSize = tool.options.some(({ id }) => id === 'sizeM');
  const { yaw } = camera.viewpoint;
  const aside = addScaled(
    beside,
    leftOf(direction(yaw)),
    model.isLooking.value ? 0 : -(hasSize ? values.sizeM : SCALE_TANK_GAP_M) - SCALE_TANK_GAP_M,
  );
  const position = addScaled(onGround(camera.world, aside), UP, -VOXEL_M / 2);
  sketch.pieces.push({ kind: 'tank', position, yaw: yaw + Math.PI / 2, team: WHITE_TEAM });
}

/** All the marks of one picture. `cut` is what the cutaway leaves out. */
export function sketchOf(model: EditorModel, camera: OrbitCamera, hands: Pointing, cut: Bounds | null): Sketch {
  const { bench } = model;
  const { world } = camera;
  const sketch = new Sketch(bench.ceiling * VOXEL_M);
  const isIdle = model.isLooking.value || model.isSampling.value;
  if (!isIdle) for (const shape of bench.preview(hands.pointer)) drawPreview(sketch, world, shape);
  const place = hands.pointer?.point ?? hands.cursor;
  if (model.showsTank.value) drawScaleTank(sketch, model, camera, place ?? camera.viewpoint.focus);
  if (place && (isIdle || !hands.pointer)) {
    sketch.line(place, place, inkOf(EDITOR_COLOURS.accent, 0.01));
    sketch.path(levelRing(place, camera.viewpoint.rangeM / 70), inkOf(EDITOR_COLOURS.accent, 0.0045));
  }
  if (model.panel.value === 'check') drawCheck(sketch, model);
  if (bench.symmetry !== 'none') drawSymmetry(sketch, world, bench.symmetry);
  if (cut) drawBox(sketch, boxOf({ min: cut.min, max: { ...cut.max, y: cut.min.y } }), inkOf(EDITOR_COLOURS.accent));
  const level = model.comingWaterLevel.value;
  if (level !== null) {
    const sheet = boxOf({ min: vec3(0, level - 0.1, 0), max: { ...world.size, y: level } });
    sketch.solids.push({ ...sheet, shape: 'box', colour: EDITOR_COLOURS.water, opacity: 0.6 });
    drawBox(sketch, sheet, inkOf(EDITOR_COLOURS.water));
  }
  const isPlacing = bench.toolId === 'marker' && !model.isLooking.value;
  for (const marker of markersOf(bench.document.settings)) {
    if (marker.position.y > sketch.ceilingM) continue;
    if (marker.kind === 'start' && !isPlacing) drawQuietStart(sketch, marker);
    else drawMarker(sketch, marker);
  }
  return sketch;
}
