import { BUNKER } from '../../content/objectives.ts';
import type { ArmourFacing } from '../../content/tank.ts';
import { CAST, POSTS } from '../../content/training.ts';
import { ticks } from '../../content/units.ts';
import { flatDistance, type Vec3 } from '../../core/vec3.ts';
import type { DamageCause, MatchEvent } from '../../protocol/event.ts';
import { depthOnRangeM, onRange } from '../../rules/rangeGround.ts';

/** The middle of its floor. */
export const BUNKER_AT = onRange(POSTS[CAST.recruit].at);
const BUNKER_REACH_M = 1.8 * (BUNKER.halfSideM + BUNKER.wallM);
/** Pieces that come no further apart than this are of one bridge. */
export const ONE_BRIDGE_TICKS = ticks(0.5);
/** A recruit that dies this far under its floor has been undermined, whatever finished it. */
export const SUNK_M = 2;

interface Hit {
  readonly tank: number;
  readonly cause: DamageCause;
  readonly facing: ArmourFacing | null;
  isKill: boolean;
}

export interface Bridge {
  readonly from: Vec3;
  to: Vec3;
  tick: number;
}

/** All that the pupil has done, whether or not it was asked for yet. */
export class Deeds {
  /** The pupil's, on other tanks. */
  readonly hits: Hit[] = [];
  readonly bridges: Bridge[] = [];
  hasShelledBunker = false;
  hasUsedTool = false;
  hasUndermined = false;

  hear(tick: number, event: MatchEvent, pupilAt: Vec3): void {
    if (event.type === 'blast' && event.by === CAST.pupil)
      this.hasShelledBunker ||=
        flatDistance(event.position, BUNKER_AT) < BUNKER_REACH_M && event.position.y > BUNKER_AT.y;
    else if (event.type === 'toolUsed') this.hasUsedTool = true;
    else if (event.type === 'built' && event.kind === 'bridge') this.extendBridge(tick, event.position);
    else if (event.type === 'damaged' && event.tank !== CAST.pupil)
      this.hits.push({ tank: event.tank, cause: event.cause, facing: event.facing, isKill: false });
    else if (event.type === 'killed') this.noteKill(event.victim, [event.position, pupilAt]);
  }

  private extendBridge(tick: number, position: Vec3): void {
    const growing = this.bridges.find((bridge) => tick - bridge.tick <= ONE_BRIDGE_TICKS);
    if (growing) Object.assign(growing, { to: position, tick });
    else this.bridges.push({ from: position, to: position, tick });
  }

  private noteKill(victim: number, places: readonly Vec3[]): void {
    const hit = this.hits.findLast(({ tank }) => tank === victim);
    if (!hit) return;
    hit.isKill = true;
    if (victim === CAST.recruit)
      this.hasUndermined ||= hit.facing === 'belly' || places.some((place) => depthOnRangeM(place) > SUNK_M);
  }
}
