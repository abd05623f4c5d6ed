import { FIRST_SOLID } from '../../content/palette.ts';
import { distance } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { TeamView } from '../../protocol/view.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { FallingPieces } from '../falling/fallingPieces.ts';
import type { Lights } from '../scenery/light/lights.ts';
import type { Cast } from '../tanks/cast.ts';
import { streamFromBeam, streamFromShell, streamFromZone } from './armsStreams.ts';
import { showSettling } from './earthEffects.ts';
import { showEvent } from './eventEffects.ts';
import { streamFromFixtures } from './fixtureStreams.ts';
import { ParticlePool } from './particlePool.ts';
import { Ruts } from './ruts.ts';
import {
  streamFromCondition,
  streamFromDrill,
  streamFromEngine,
  streamFromTracks,
  streamFromWreck,
} from './tankStreams.ts';

/** A drill cuts in bites, and throws spoil for this long after each. */
const SPOIL_S = 0.5;
/** After a long pause between pictures, streams don't make up for it all at once. */
const LONGEST_STREAM_S = 0.1;

/** A decoy that the team has found out raises too little dust to hide it. */
function unmasked(event: MatchEvent, { devices }: TeamView): MatchEvent {
  if (event.type !== 'dust') return event;
  const isDecoy = devices.some(({ kind, position }) => kind === 'thumper' && distance(position, event.position) < 1);
  return isDecoy ? { ...event, strength: 0 } : event;
}

/** Turns events and views into particles, ruts and falling pieces. It knows nothing of WebGL. */
export class BattleEffects {
  readonly pool: ParticlePool;
  ruts: Ruts;
  pieces = new FallingPieces();
  private before: Pick<TeamView, 'tanks' | 'cores'> = { tanks: [], cores: [] };
  /** When each shell and zone in view was first seen. They draw their ids from one count. */
  private readonly firstSeenS = new Map<number, number>();
  private readonly bites = new Map<number, { voxel: number; leftS: number }>();
  private clockS = 0;
  private pending: MatchEvent[] = [];

  constructor(
    private readonly world: VoxelWorld,
    lights: Lights,
  ) {
    this.pool = new ParticlePool(world, lights);
    this.ruts = new Ruts(world);
  }

  play(event: MatchEvent): void {
    this.pieces.play(event);
    if (event.type !== 'drilled') this.pending.push(event);
    else if (event.voxel >= FIRST_SOLID) this.bites.set(event.tank, { voxel: event.voxel, leftS: SPOIL_S });
  }

  /** Forgets all that is in the air, and perhaps the ruts. */
  clear(hasRuts: boolean): void {
    this.pool.kinds.length = 0;
    this.pending = [];
    this.pieces = new FallingPieces();
    this.bites.clear();
    if (hasRuts) this.ruts = new Ruts(this.world);
  }

  /** Bursts start after the pool has moved, so that the shortest flash is in at least one picture. */
  advance(view: TeamView, cast: Cast, dtS: number): void {
    const { pool, world } = this;
    pool.advance(dtS);
    for (const event of this.pending) showEvent(pool, world, this.before, unmasked(event, view));
    this.pending = [];
    this.before = view;
    for (const piece of this.pieces.follow(view.pieces, dtS)) showSettling(pool, world, piece);
    this.ruts.advance(cast.tanks.values(), dtS);

    const streamS = Math.min(dtS, LONGEST_STREAM_S);
    this.clockS += dtS;
    this.streamFromArms(view, streamS);
    streamFromFixtures(pool, view, this.clockS, streamS);
    for (const figure of cast.tanks.values()) streamFromTracks(pool, world, figure, streamS);
    for (const wreck of cast.wrecks.values()) streamFromWreck(pool, world, wreck, this.clockS, streamS);
    for (const tank of view.tanks) {
      streamFromCondition(pool, tank, this.clockS, streamS);
      streamFromEngine(pool, world, tank, streamS);
      const bite = this.bites.get(tank.id);
      if (!bite || bite.leftS <= 0) continue;
      streamFromDrill(pool, world, tank, bite.voxel, streamS);
      bite.leftS -= dtS;
    }
  }

  private streamFromArms({ shells, zones, beams }: TeamView, dtS: number): void {
    const { pool, world, firstSeenS } = this;
    for (const beam of beams) streamFromBeam(pool, world, beam, dtS);
    for (const shell of shells) streamFromShell(pool, world, shell, this.ageOf(shell.id), dtS);
    for (const zone of zones) streamFromZone(pool, world, zone, this.ageOf(zone.id), dtS);
    if (firstSeenS.size === shells.length + zones.length) return;
    const inView = new Set([...shells, ...zones].map(({ id }) => id));
    for (const id of firstSeenS.keys()) if (!inView.has(id)) firstSeenS.delete(id);
  }

  private ageOf(id: number): number {
    const firstS = this.firstSeenS.get(id) ?? this.clockS;
    this.firstSeenS.set(id, firstS);
    return this.clockS - firstS;
  }
}
