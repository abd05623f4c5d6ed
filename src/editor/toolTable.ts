import type { Tool } from './tool.ts';
import { ADD } from './tools/add.ts';
import { CARVE } from './tools/carve.ts';
import { PAINT } from './tools/paint.ts';

/** In the order of the toolbar. */
export const TOOLS = { add: ADD, carve: CARVE, paint: PAINT } as const satisfies Record<string, Tool>;

export type ToolId = keyof typeof TOOLS;
export const TOOL_IDS = Object.keys(TOOLS) as readonly ToolId[];
