import { EDITOR_COLOURS } from '../../content/editorView.ts';
import { PAD_COLOURS } from '../../content/effects.ts';
import { SENTRY_COLOUR, teamColour } from '../../content/teams.ts';
import { VOXEL_M } from '../../content/units.ts';
import { facing } from '../../core/pose.ts';
import {
  add,
  addScaled,
  direction,
  distance,
  leftOf,
  mix,
  pitchOf,
  scale,
  subtract,
  UP,
  type Vec3,
  vec3,
  yawOf,
} from '../../core/vec3.ts';
import { MARKERS, type Marker, type MarkerKind } from '../../editor/markers.ts';
import type { PreviewShape } from '../../editor/tool.ts';
import type { Piece } from '../../render/editor/pieceLayer.ts';
import type { Sketch } from '../../render/editor/sketch.ts';
import type { Ink } from '../../render/guides/pen.ts';
import { levelRing } from '../../render/guides/rings.ts';
import { drawBox } from '../../render/guides/shapes.ts';
import { firstAbove, floorBelow } from '../../voxel/columns.ts';
import { cellOf, type VoxelWorld } from '../../voxel/world.ts';
import { shellOf } from './clipShell.ts';

type Shape<Kind> = PreviewShape & { readonly kind: Kind };

/** Neither side's colour. */
const START_TEAM = 2;
const UPRIGHT = facing(0);
const TONES = { add: 'add', remove: 'remove', neutral: 'brush', refused: 'warning' } as const;
const PIECES: Readonly<Record<MarkerKind, Piece['kind'] | null>> = {
  ...{ start: 'tank', core: 'core', jewel: 'jewel', turret: 'turret', pad: 'pad' },
  goal: null,
};
const MARK = { radiusM: 4.5, baseRadiusM: 10, arrowM: 2.5, poleM: 12 };
/** A path is drawn in at most this many straight lengths. */
const MOST_LENGTHS = 48;

export function inkOf(colour: number, width = 0.006, opacity = 1): Ink {
  return { colour, width, opacity };
}

/** On the floor that is nearest to the point's own height, so that a ring stays in its tunnel and climbs its hill. */
export function onGround(world: VoxelWorld, point: Vec3): Vec3 {
  const { x, y, z } = cellOf(point);
  if (!world.contains(x, 0, z)) return point;
  const floor = world.isSolid(x, y, z) ? firstAbove(world, x, y, z, 'empty') : floorBelow(world, x, y, z);
  return { ...point, y: (floor + 0.5) * VOXEL_M };
}

function drawRing(sketch: Sketch, world: VoxelWorld, { centre, radiusM }: Shape<'ring'>, ink: Ink): void {
  const draped = (ringM: number): Vec3[] => levelRing(centre, ringM).map((point) => onGround(world, point));
  sketch.path(draped(radiusM), ink);
  sketch.path(draped(radiusM / 2), { ...ink, width: 0.0035, opacity: 0.55 });
  sketch.line(centre, centre, { ...ink, width: 0.012 });
}

function drawSolid(sketch: Sketch, { kind, centre, halfSize }: Shape<'sphere' | 'box' | 'cylinder'>, ink: Ink): void {
  const box = { position: centre, rotation: UPRIGHT, halfSize };
  sketch.solids.push({ ...box, shape: kind, colour: ink.colour, opacity: kind === 'box' ? 0.2 : 0.3 });
  const thin = { ...ink, width: 0.0045 };
  if (kind === 'box') drawBox(sketch, box, thin);
  else
    for (const end of kind === 'sphere' ? [0] : [-1, 1])
      sketch.path(levelRing(addScaled(centre, UP, end * halfSize.y), halfSize.x), thin);
}

function drawRibbon(sketch: Sketch, { points, handles, widthM, heightM }: Shape<'ribbon'>, ink: Ink): void {
  const stride = Math.ceil(points.length / MOST_LENGTHS);
  const line = points.filter((_, index) => index % stride === 0 || index === points.length - 1);
  const rail = (side: number, upM: number): Vec3[] =>
    line.map((point, index) => {
      const along = subtract(line[index + 1] ?? point, line[index - 1] ?? point);
      return addScaled(addScaled(point, leftOf(direction(yawOf(along))), (side * widthM) / 2), UP, upM);
    });
  const isTall = heightM > 1;
  const rails = isTall ? [rail(1, 0), rail(1, heightM), rail(-1, heightM), rail(-1, 0)] : [rail(1, 0), rail(-1, 0)];
  for (const each of rails) sketch.path(each, { ...ink, width: 0.0055 });
  line.forEach((point, index) => {
    const across = rails.map((each) => each[index]);
    if (index % 4 === 0 || index === line.length - 1) sketch.path([...across, across[0]], { ...ink, width: 0.0035 });
    if (index === 0) return;
    const along = subtract(point, line[index - 1]);
    const halfSize = vec3(widthM / 2, VOXEL_M / 4, distance(point, line[index - 1]) / 2);
    const pose = { position: mix(point, line[index - 1], 0.5), rotation: facing(yawOf(along), pitchOf(along)) };
    sketch.solids.push({ ...pose, halfSize, shape: 'box', colour: ink.colour, opacity: 0.35 });
  });
  for (const handle of handles) sketch.line(handle, handle, inkOf(EDITOR_COLOURS.accent, 0.022));
}

function colourOf({ kind, index }: Marker): number {
  if (MARKERS[kind].hasTeams) return teamColour(index);
  return kind === 'start' ? teamColour(START_TEAM) : kind === 'pad' ? PAD_COLOURS.rim : SENTRY_COLOUR;
}

/** Its model, in a ring that points the way it faces. What belongs to a team also has a pole, to be found from afar. */
export function drawMarker(sketch: Sketch, marker: Marker, ink = inkOf(colourOf(marker), 0.005)): void {
  const { kind, index, position, yaw } = marker;
  const piece = PIECES[kind];
  if (piece) sketch.pieces.push({ kind: piece, position, yaw, team: MARKERS[kind].hasTeams ? index : START_TEAM });
  const radiusM = kind === 'goal' ? MARK.baseRadiusM : MARK.radiusM;
  const foot = addScaled(position, UP, VOXEL_M);
  const rim = (turn: number, outM = 0): Vec3 => addScaled(foot, direction(yaw + turn), radiusM + outM);
  const nose = MARK.arrowM / radiusM;
  const arc = Array.from({ length: 11 }, (_, step) => rim(nose + ((2 * Math.PI - 2 * nose) * step) / 10));
  sketch.path([rim(0, MARK.arrowM), ...arc, rim(0, MARK.arrowM)], ink);
  if (!MARKERS[kind].hasTeams) return;
  const top = addScaled(position, UP, MARK.poleM);
  sketch.line(position, top, ink);
  sketch.line(top, top, { ...ink, width: 0.018 });
}

/** A map has dozens of starts, so while another tool is in hand each is only an arrowhead. */
export function drawQuietStart(sketch: Sketch, { position, yaw }: Marker): void {
  const corner = (turn: number): Vec3 =>
    addScaled(addScaled(position, UP, VOXEL_M), direction(yaw + turn), MARK.arrowM * 0.8);
  sketch.path([corner(-2.2), corner(0), corner(2.2)], inkOf(teamColour(START_TEAM), 0.005));
}

export function drawPreview(sketch: Sketch, world: VoxelWorld, shape: PreviewShape): void {
  const ink = inkOf(EDITOR_COLOURS[TONES[shape.tone]]);
  if (shape.kind === 'ring') drawRing(sketch, world, shape, ink);
  else if (shape.kind === 'ribbon') drawRibbon(sketch, shape, ink);
  else if (shape.kind === 'marker') drawMarker(sketch, shape.marker, { ...ink, width: 0.007 });
  else if (shape.kind === 'voxels') {
    const halfSize = scale(shape.clip.size, VOXEL_M / 2);
    sketch.ghosts.push({ shell: shellOf(shape.clip), corner: shape.corner });
    drawBox(sketch, { position: add(shape.corner, halfSize), rotation: UPRIGHT, halfSize }, { ...ink, width: 0.0035 });
  } else drawSolid(sketch, shape, ink);
}
