import { MAP_SIDE } from '../../content/maps.ts';
import { ALLOWANCES } from '../../content/power.ts';
import type { Settings } from '../../content/settings.ts';
import type { Controls } from '../../input/controls.ts';
import type { MeshService } from '../../meshing/meshService.ts';
import { settings as settingsInForce } from '../../platform/settings.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import type { LoadingStage } from '../../ui/screens/loadingScreen.tsx';
import { type BattlePlan, startHourOf } from '../flow/battlePlan.ts';
import { loadMap, type MapChoice } from '../loadMap.ts';
import { MatchClient } from '../matchClient.ts';
import { WorkerPool } from '../workerPool.ts';
import type { BattleSession } from './battleSession.ts';
import { openSession } from './openSession.ts';

/** The share of the progress bar that making the terrain takes. */
export const TERRAIN_SHARE = 0.45;

export interface LoadingEvents {
  progress(stage: LoadingStage, share: number): void;
  /** A fault in a worker, while loading or at any time after. */
  error(error: Error): void;
  /** Once this is aborted, the workers are given no more of this battle's work. */
  readonly left: AbortSignal;
}

interface MapInHand {
  readonly source: string;
  readonly seed: number;
  readonly map: Promise<BattleMap>;
  onProgress?(share: number): void;
}

/** Makes battles. It keeps the worker pool and the last map, so that a restart or a prepared start is quick. */
export class BattleLoader {
  readonly pool = new WorkerPool(() => ALLOWANCES[settingsInForce.peek().quality].mostWorkers);
  private inHand: MapInHand | null = null;

  /** Starts on the map and the match's worker ahead of time. */
  prepare(map: MapChoice, seed: number): MapInHand {
    this.warmUpMatch();
    const source = `${map.id} ${map.id === 'random' ? (map.side ?? MAP_SIDE) : ''}`;
    const seedMatters = map.id === 'random';
    if (this.inHand?.source === source && (this.inHand.seed === seed || !seedMatters)) return this.inHand;
    const inHand: MapInHand = {
      source,
      seed,
      map: loadMap(this.pool, map, seed, (share) => inHand.onProgress?.(share)),
    };
    // A failure is reported to whoever opens the battle, and isn't kept for the next try.
    inHand.map.catch(() => {
      if (this.inHand === inHand) this.inHand = null;
    });
    this.inHand = inHand;
    return inHand;
  }

  warmUpMatch(): void {
    MatchClient.warmUp();
  }

  async open(
    plan: BattlePlan,
    controls: readonly Controls[],
    settings: Settings,
    on: LoadingEvents,
  ): Promise<BattleSession> {
    const { mode, seed, roster, recalled } = plan;
    const map = plan.map.kind === 'ready' ? plan.map.map : await this.watchedMap(plan.map, seed, on);
    on.left.throwIfAborted();
    on.progress('picture', TERRAIN_SHARE);
    return openSession({
      setup: { map, mode, seed, roster },
      from: recalled ? { world: recalled.world, outline: recalled.outline, exact: recalled.exact } : null,
      players: controls.map((own, player) => ({ tank: plan.tanks?.[player] ?? player, controls: own })),
      meshes: this.watchedPool(on),
      settings,
      hour: startHourOf(plan),
      onProgress: (share) => on.progress('picture', TERRAIN_SHARE + share * (1 - TERRAIN_SHARE)),
      onError: on.error,
    });
  }

  dispose(): void {
    this.pool.dispose();
  }

  watchedMap(choice: MapChoice, seed: number, on: LoadingEvents): Promise<BattleMap> {
    const inHand = this.prepare(choice, seed);
    inHand.onProgress = (share) => on.progress('terrain', share * TERRAIN_SHARE);
    return inHand.map;
  }

  /** Nobody waits on a crater's meshing, so its failure would otherwise leave stale ground on the screen. */
  watchedPool(on: LoadingEvents): MeshService {
    return {
      workerCount: this.pool.workerCount,
      mesh: (jobs) => {
        const meshes = on.left.aborted ? Promise.reject(on.left.reason) : this.pool.mesh(jobs);
        meshes.catch(on.error);
        return meshes;
      },
    };
  }
}
