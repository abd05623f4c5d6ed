import { KILL_CAM } from '../content/replays.ts';
import { distance } from '../core/vec3.ts';
import type { MatchEvent } from '../protocol/event.ts';
import type { FatalBlow } from '../protocol/frame.ts';
import type { TeamView } from '../protocol/view.ts';

/**
 * What a player is told of a death: where the blow came from, and if that was the ground, how the killer came to be
 * there. It tells nothing of any other tank, of a killer that is far off, or of any time after the blow.
 */
export class Hindsight {
  private readonly past: Pick<TeamView, 'tick' | 'tanks' | 'devices'>[] = [];
  private depthsM: readonly number[] = [];

  constructor(private readonly players: readonly number[]) {}

  /** After each tick, with an onlooker's view of it. */
  note({ tick, tanks, devices, crews }: TeamView, events: readonly MatchEvent[]): FatalBlow[] {
    if (this.past.push({ tick, tanks, devices }) > KILL_CAM.keptTicks) this.past.shift();
    const blows = events.flatMap((event, index) =>
      event.type === 'killed' && this.players.includes(event.victim) ? [this.blowOf(event, events[index - 1])] : [],
    );
    this.depthsM = crews.map(({ depthM }) => depthM);
    return blows;
  }

  private blowOf({ victim, by, cause, position }: MatchEvent & { type: 'killed' }, before?: MatchEvent): FatalBlow {
    const hit = before?.type === 'damaged' ? before : null;
    const from = hit?.from ?? position;
    const isFromBelow = cause === 'rammed' || (hit?.facing === 'belly' && from.y < position.y - KILL_CAM.belowM);
    // A torpedo from the surface is told by its wake, which a cut through the ground would hide.
    const isFromAfar = cause === 'torpedo' && by !== null && this.depthsM[by] === 0;
    const isInGround = (isFromBelow && !isFromAfar) || this.depthsM[victim] > 0;
    const glimpses = (isInGround && by !== victim ? this.past : []).map(({ tick, tanks, devices }) => ({
      tick,
      tanks: tanks.filter((tank) => tank.id === by && distance(tank.position, position) < KILL_CAM.revealM),
      devices: devices.filter((device) => device.by === by && distance(device.position, from) < KILL_CAM.deviceM),
    }));
    return { victim, by, position, from, isInGround, glimpses };
  }
}
