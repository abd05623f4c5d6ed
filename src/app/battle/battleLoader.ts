import { QUALITIES } from '../../content/quality.ts';
import type { Controls } from '../../input/controls.ts';
import { skirmishRoster } from '../../match/roster.ts';
import type { MeshService } from '../../meshing/meshService.ts';
import { settings } from '../../platform/settings.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import type { BattleOrder } from '../battleOrder.ts';
import type { Link } from '../link.ts';
import { loadMap } from '../loadMap.ts';
import { MatchClient } from '../matchClient.ts';
import { WorkerPool } from '../workerPool.ts';
import { BattleSession } from './battleSession.ts';

/** The share of the progress bar that making the terrain takes. */
const TERRAIN_SHARE = 0.45;

export interface LoadingEvents {
  progress(stage: 'terrain' | 'picture', share: number): void;
  /** A fault in a worker, while loading or at any time after. */
  error(error: Error): void;
}

interface MapInHand {
  readonly source: File | string;
  readonly seed: number;
  readonly map: Promise<BattleMap>;
  onProgress?(share: number): void;
}

/** Makes battles. It keeps the worker pool and the last map, so that a restart or a prepared start is quick. */
export class BattleLoader {
  private readonly pool = new WorkerPool();
  private inHand: MapInHand | null = null;

  /** Starts on the map and the match's worker ahead of time. */
  prepare({ map, seed }: BattleOrder): MapInHand {
    MatchClient.warmUp();
    const source = map.kind === 'file' ? map.file : map.id;
    const seedMatters = map.kind === 'file' || map.id === 'random';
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

  async open(order: BattleOrder, link: Link, controls: readonly Controls[], on: LoadingEvents): Promise<BattleSession> {
    const inHand = this.prepare(order);
    inHand.onProgress = (share) => on.progress('terrain', share * TERRAIN_SHARE);
    const map = await inHand.map;
    on.progress('picture', TERRAIN_SHARE);
    const roster = skirmishRoster(controls.length, order.bots, ['recruit'], order.kit);
    return BattleSession.open({
      setup: { map, mode: order.mode, seed: order.seed, roster },
      players: controls.map((own, tank) => ({ tank, controls: own })),
      meshes: this.watchedPool(on),
      settings: { ...settings.value, graphics: QUALITIES[link.quality].graphics },
      hour: link.hour,
      onProgress: (share) => on.progress('picture', TERRAIN_SHARE + share * (1 - TERRAIN_SHARE)),
      onError: on.error,
    });
  }

  dispose(): void {
    this.pool.dispose();
  }

  /** Nobody waits on a crater's meshing, so its failure would otherwise leave stale ground on the screen. */
  private watchedPool(on: LoadingEvents): MeshService {
    return {
      workerCount: this.pool.workerCount,
      mesh: (jobs) => {
        const meshes = this.pool.mesh(jobs);
        meshes.catch(on.error);
        return meshes;
      },
    };
  }
}
