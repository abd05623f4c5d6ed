import type { DebugLayer } from '../input/bindings.ts';
import type { BotDebug } from '../protocol/frame.ts';

export type DebugLayers = Readonly<Record<DebugLayer, boolean>>;

/** What the debug overlay shows. */
export interface DebugReport {
  readonly tick: number;
  readonly terrainHash: number;
  readonly framesPerS: number;
  readonly frameWorkMs: number;
  readonly tickMs: number;
  readonly lagTicks: number;
  readonly drawCalls: number;
  readonly triangles: number;
  readonly chunks: number;
  readonly visibleChunks: number;
  readonly quads: number;
  readonly pending: number;
  readonly colliderCount: number;
  readonly navTileCount: number;
  readonly bots: readonly (BotDebug & { readonly name: string; readonly nature: string })[];
}
