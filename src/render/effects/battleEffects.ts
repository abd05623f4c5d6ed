import { WEAPON_LOOKS } from '../../content/effects.ts';
import { FIRST_SOLID } from '../../content/palette.ts';
import { distance, mix } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { ShellView, TankView, TeamView } from '../../protocol/view.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { FallingPieces } from '../falling/fallingPieces.ts';
import type { Cast } from '../tanks/cast.ts';
import { showSettling } from './earthEffects.ts';
import { showEvent } from './eventEffects.ts';
import { streamFromFixtures } from './fixtureStreams.ts';
import { ParticlePool } from './particlePool.ts';
import { Ruts } from './ruts.ts';
import { streamFromDrill, streamFromEngine, streamFromTracks, streamFromWreck } from './tankStreams.ts';

export interface Tracer {
  readonly shell: ShellView;
  /** How long it has been in view, which its tail must not reach back beyond. */
  readonly ageS: number;
}

/** A drill cuts in bites, and throws spoil for this long after each. */
const SPOIL_S = 0.5;
/** After a long pause between pictures, streams don't make up for it all at once. */
const LONGEST_STREAM_S = 0.1;
const LONGEST_TRAIL_M = 16;

/** A decoy that the team has found out raises too little dust to hide it. */
function unmasked(event: MatchEvent, { devices }: TeamView): MatchEvent {
  if (event.type !== 'dust') return event;
  const isDecoy = devices.some(({ kind, position }) => kind === 'thumper' && distance(position, event.position) < 1);
  return isDecoy ? { ...event, strength: 0 } : event;
}

/** Turns events and views into particles, ruts and falling pieces. It knows nothing of WebGL. */
export class BattleEffects {
  readonly pool: ParticlePool;
  readonly ruts: Ruts;
  readonly pieces = new FallingPieces();
  tracers = new Map<number, Tracer>();
  private tanks: readonly TankView[] = [];
  private readonly bites = new Map<number, { voxel: number; leftS: number }>();
  private streamedS = 0;
  private pending: MatchEvent[] = [];

  constructor(private readonly world: VoxelWorld) {
    this.pool = new ParticlePool(world);
    this.ruts = new Ruts(world);
  }

  play(event: MatchEvent): void {
    this.pieces.play(event);
    if (event.type !== 'drilled') this.pending.push(event);
    else if (event.voxel >= FIRST_SOLID) this.bites.set(event.tank, { voxel: event.voxel, leftS: SPOIL_S });
  }

  /** Bursts start after the pool has moved, so that the shortest flash is in at least one picture. */
  advance(view: TeamView, cast: Cast, dtS: number): void {
    const { pool, world } = this;
    pool.advance(dtS);
    for (const event of this.pending) showEvent(pool, world, this.tanks, unmasked(event, view));
    this.pending = [];
    this.tanks = view.tanks;
    this.followShells(view.shells, dtS);
    for (const piece of this.pieces.follow(view.pieces, dtS)) showSettling(pool, world, piece);
    this.ruts.advance(cast.tanks.values(), dtS);

    const streamS = Math.min(dtS, LONGEST_STREAM_S);
    this.streamedS += streamS;
    streamFromFixtures(pool, view, this.streamedS, streamS);
    for (const figure of cast.tanks.values()) streamFromTracks(pool, world, figure, streamS);
    for (const wreck of cast.wrecks.values()) streamFromWreck(pool, world, wreck, streamS);
    for (const tank of view.tanks) {
      streamFromEngine(pool, world, tank, streamS);
      const bite = this.bites.get(tank.id);
      if (!bite || bite.leftS <= 0) continue;
      streamFromDrill(pool, world, tank, bite.voxel, streamS);
      bite.leftS -= dtS;
    }
  }

  private followShells(shells: readonly ShellView[], dtS: number): void {
    const before = this.tracers;
    this.tracers = new Map();
    for (const shell of shells) {
      const last = before.get(shell.id);
      this.tracers.set(shell.id, { shell, ageS: last ? last.ageS + dtS : 0 });
      const flownM = last ? distance(last.shell.position, shell.position) : 0;
      if (!last || flownM > LONGEST_TRAIL_M) continue;
      const pieces = Math.ceil(flownM);
      for (let piece = 0; piece < pieces; piece++) {
        const position = mix(last.shell.position, shell.position, piece / pieces);
        this.pool.emit(WEAPON_LOOKS[shell.weapon].trail, { position, amount: flownM / pieces });
      }
    }
  }
}
