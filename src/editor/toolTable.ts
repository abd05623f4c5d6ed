import type { Tool } from './tool.ts';
import { ADD } from './tools/add.ts';
import { CARVE } from './tools/carve.ts';
import { ERODE } from './tools/erode.ts';
import { FLATTEN } from './tools/flatten.ts';
import { LOWER } from './tools/lower.ts';
import { MARKER } from './tools/marker.ts';
import { NOISE } from './tools/noise.ts';
import { PAINT } from './tools/paint.ts';
import { PATH } from './tools/path.ts';
import { RAISE } from './tools/raise.ts';
import { SCATTER } from './tools/scatter.ts';
import { SELECT } from './tools/select.ts';
import { SMOOTH } from './tools/smooth.ts';
import { STAMP } from './tools/stamp.ts';

/** In the order of the toolbar. */
export const TOOLS = {
  raise: RAISE,
  lower: LOWER,
  smooth: SMOOTH,
  flatten: FLATTEN,
  noise: NOISE,
  erode: ERODE,
  add: ADD,
  carve: CARVE,
  paint: PAINT,
  select: SELECT,
  path: PATH,
  stamp: STAMP,
  scatter: SCATTER,
  marker: MARKER,
} as const satisfies Record<string, Tool>;

export type ToolId = keyof typeof TOOLS;
export const TOOL_IDS = Object.keys(TOOLS) as readonly ToolId[];
