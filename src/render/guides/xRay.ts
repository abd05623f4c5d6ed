import { PAD_COLOURS } from '../../content/effects.ts';
import { PADS } from '../../content/fixtures.ts';
import { SENTRY_COLOUR, teamColour } from '../../content/teams.ts';
import { DEGREE } from '../../core/angle.ts';
import { toWorld } from '../../core/pose.ts';
import { smoothstep } from '../../core/scalar.ts';
import {
  addScaled,
  atHeight,
  distance,
  FORWARD,
  flatDistance,
  LEFT,
  mix,
  pitchOf,
  subtract,
  type Vec3,
  vec3,
} from '../../core/vec3.ts';
import type { FatalBlow } from '../../protocol/frame.ts';
import type { TankView, TeamView } from '../../protocol/view.ts';
import { hullBox, type TankPose, turretBox } from '../../rules/tankGeometry.ts';
import { GUIDE_COLOURS } from './guideColours.ts';
import type { Ink, Lines } from './pen.ts';
import { levelRing } from './rings.ts';
import { drawBox, drawDashed } from './shapes.ts';
import { CHART_STEP_M, type SurfaceChart } from './surfaceChart.ts';

/** The grid fades out between these distances from the tank. */
const GRID_FADE_M = [24, 56] as const;
/** Seen edge on it would be a tangle, so it also fades toward the tank's own level. */
const GRID_FADE_PITCH = [8 * DEGREE, 22 * DEGREE] as const;
/** A line is drawn along every so many rows of the chart. */
const GRID_EVERY = 2;
const GHOST_FADE_M = [70, 90] as const;
const BARREL = { from: vec3(0, 0, 1.45), to: vec3(0, 0, 4.5) };

function drawSurfaceGrid(lines: Lines, chart: SurfaceChart, middle: Vec3, strength: number): void {
  const reach = Math.ceil(GRID_FADE_M[1] / CHART_STEP_M);
  const [middleColumn, middleRow] = [middle.x, middle.z].map((metres) => Math.round(metres / CHART_STEP_M));
  const join = (from: Vec3, to: Vec3): void => {
    const offset = subtract(mix(from, to, 0.5), middle);
    const nearness = 1 - smoothstep(...GRID_FADE_M, Math.hypot(offset.x, offset.z));
    const opacity = 0.38 * strength * nearness * smoothstep(...GRID_FADE_PITCH, pitchOf(offset));
    if (opacity > 0.02 && flatDistance(from, to) > 0)
      lines.line(from, to, { colour: GUIDE_COLOURS.surface, width: 0.0045, opacity });
  };
  for (let row = Math.max(0, middleRow - reach); row < Math.min(chart.rows, middleRow + reach); row++) {
    for (let at = Math.max(0, middleColumn - reach); at < Math.min(chart.columns, middleColumn + reach); at++) {
      if (row % GRID_EVERY === 0) join(chart.point(at, row), chart.point(at + 1, row));
      if (at % GRID_EVERY === 0) join(chart.point(at, row), chart.point(at, row + 1));
    }
  }
}

/** A plumb line down to the viewer's own level says where to drive to be under a thing. */
function drawPlumbLine(lines: Lines, top: Vec3, floorM: number, ink: Ink): void {
  if (top.y - floorM < 2) return;
  const foot = atHeight(top, floorM);
  drawDashed(
    lines,
    Array.from({ length: 25 }, (_, step) => mix(top, foot, step / 24)),
    { ...ink, width: 0.004 },
  );
  for (const axis of [LEFT, FORWARD]) lines.line(addScaled(foot, axis, -1), addScaled(foot, axis, 1), ink);
}

export function drawOutline(lines: Lines, tank: TankPose, ink: Ink): void {
  const turret = turretBox(tank);
  drawBox(lines, hullBox(tank), ink);
  drawBox(lines, turret, ink);
  lines.line(toWorld(turret, BARREL.from), toWorld(turret, BARREL.to), ink);
}

/** Where a blow came from under the ground, and where its dealer then was. */
export function drawBlow(lines: Lines, { from, position, glimpses }: FatalBlow): void {
  const ink = { colour: GUIDE_COLOURS.surface, width: 0.008, opacity: 1 };
  for (const radiusM of [0.6, 1.8]) lines.path(levelRing(from, radiusM), ink);
  drawDashed(
    lines,
    Array.from({ length: 13 }, (_, step) => mix(from, position, step / 12)),
    ink,
  );
  for (const tank of glimpses.at(-1)?.tanks ?? []) drawOutline(lines, tank, { ...ink, colour: teamColour(tank.team) });
}

/** What a crew underground knows of the world above: the lie of the land, and all on it that its team can see. */
export function drawXRay(lines: Lines, chart: SurfaceChart, view: TeamView, own: TankView, strength: number): void {
  drawSurfaceGrid(lines, chart, own.position, strength);
  const inkAt = (position: Vec3, colour: number): Ink => {
    const opacity = strength * (1 - smoothstep(...GHOST_FADE_M, distance(position, own.position)));
    return { colour, width: 0.006, opacity };
  };
  const drawGhost = (tank: TankPose, colour: number): void => {
    const ink = inkAt(tank.position, colour);
    if (ink.opacity === 0) return;
    drawOutline(lines, tank, ink);
    drawPlumbLine(lines, tank.position, own.position.y, ink);
  };
  for (const tank of view.tanks) if (tank.seen && tank.id !== own.id) drawGhost(tank, teamColour(tank.team));
  for (const sentry of view.sentries) drawGhost(sentry, SENTRY_COLOUR);
  for (const { position } of view.pads) {
    const ink = inkAt(position, PAD_COLOURS.rim);
    if (ink.opacity === 0) continue;
    lines.path(levelRing(position, PADS.radiusM), ink);
    for (const axis of [LEFT, FORWARD]) lines.line(addScaled(position, axis, -2), addScaled(position, axis, 2), ink);
    drawPlumbLine(lines, position, own.position.y, ink);
  }
}
