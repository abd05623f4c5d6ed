import { MARKS } from '../../content/hud.ts';
import { lerp } from '../../core/scalar.ts';
import { distance, mix } from '../../core/vec3.ts';
import type { TeamView, TremorView } from '../../protocol/view.ts';
import { TANK_RADIUS_M } from '../../rules/tankGeometry.ts';
import { seenEnemies } from '../battle/targeting.ts';

/** Steadies the team's readings, and leaves out those that only repeat an enemy in sight. */
export class TremorTracks {
  private tracks: TremorView[] = [];
  private lastTick = 0;

  follow(view: TeamView): TremorView[] {
    const share = 1 - Math.exp((this.lastTick - view.tick) / MARKS.tremorEaseTicks);
    this.lastTick = view.tick;
    this.tracks = view.tremors.map((reading) => {
      const track = this.tracks.find(({ id }) => id === reading.id) ?? reading;
      const position = mix(track.position, reading.position, share);
      return { ...reading, position, radiusM: lerp(track.radiusM, reading.radiusM, share) };
    });
    const seen = seenEnemies(view);
    return this.tracks.filter(({ position, radiusM }) =>
      seen.every((tank) => distance(tank.position, position) > radiusM + TANK_RADIUS_M),
    );
  }
}
