import { signal } from '@preact/signals';
import type { DebugLayer } from '../input/bindings.ts';
import type { DebugLayers, DebugReport } from '../ui/debugReport.ts';
import { natureOf } from '../ui/wording.ts';
import type { BattleSession } from './battle/battleSession.ts';

const REFRESH_TICKS = 20;

/** Gathers the debug overlay's figures and lines. While the overlay is closed it asks nothing of the match. */
export class DebugProbe {
  readonly open = signal(false);
  readonly layers = signal<DebugLayers>({ chunks: false, colliders: false, navmesh: false, routes: true });
  readonly report = signal<DebugReport | null>(null);
  private session: BattleSession | null = null;
  private refreshedTick = 0;
  private timing = { sinceMs: 0, frames: 0, workMs: 0 };

  /** null between battles. */
  watch(session: BattleSession | null): void {
    this.session = session;
    this.report.value = null;
    this.refresh();
  }

  toggle(): void {
    this.open.value = !this.open.value;
    this.refresh();
  }

  toggleLayer(layer: DebugLayer): void {
    if (!this.open.value) return;
    this.layers.value = { ...this.layers.value, [layer]: !this.layers.value[layer] };
    this.refresh();
  }

  frameDrawn(workMs: number): void {
    this.timing.frames++;
    this.timing.workMs += workMs;
    if (this.session && this.session.playback.shown.tick - this.refreshedTick >= REFRESH_TICKS) this.refresh();
  }

  private async refresh(): Promise<void> {
    const { session, timing } = this;
    if (!session) return;
    const nowMs = performance.now();
    this.timing = { sinceMs: nowMs, frames: 0, workMs: 0 };
    this.refreshedTick = session.playback.shown.tick;
    // The match client reports its own failures.
    const match = this.open.value ? await session.client.debug().catch(() => null) : null;
    if (session !== this.session) return;
    const { renderer } = session.viewport;
    renderer.showDebug(this.open.value ? match : null, this.layers.value);
    this.report.value = match && {
      ...renderer.stats(),
      tick: session.playback.shown.tick,
      terrainHash: session.world.hash(),
      framesPerS: (1000 * timing.frames) / Math.max(1, nowMs - timing.sinceMs),
      frameWorkMs: timing.workMs / Math.max(1, timing.frames),
      tickMs: match.tickMs,
      lagTicks: session.playback.lagTicks,
      colliderCount: match.colliderCount,
      navTileCount: match.navTileCount,
      bots: match.bots.map((bot) => {
        const entrant = session.setup.roster[bot.tank];
        return { ...bot, name: entrant.name, nature: natureOf(entrant) };
      }),
    };
  }
}
