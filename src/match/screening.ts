import { RECORDING, SEEKING } from '../content/replays.ts';
import type { MatchEvent } from '../protocol/event.ts';
import type { Frame } from '../protocol/frame.ts';
import { firstTickOf, type Recording } from '../protocol/recording.ts';
import type { BattleMap, Entrant } from '../protocol/setup.ts';
import { ONLOOKER } from '../protocol/view.ts';
import { type Chunk, shareChunk } from '../voxel/chunk.ts';
import type { MatchSnapshot } from './match.ts';
import { outlineOf } from './outline.ts';
import { checkIndexAt, rosterAfter, takenOver } from './recorder.ts';
import { type Opening, Replayer } from './replayer.ts';
import { announceFalling, exactStateOf, type Resumption } from './resumption.ts';

/** What the page needs in order to show another moment. */
export interface Landing {
  readonly frame: Frame;
  /** By index: all that may differ from the moment that it showed. */
  readonly chunks: ReadonlyMap<number, Chunk>;
  readonly waterLevel: number;
  /** The blasts and kills so far, which have left soot. */
  readonly marks: readonly MatchEvent[];
}

export interface TakeOver {
  readonly roster: readonly Entrant[];
  readonly from: Resumption;
}

type Seeking = Record<keyof typeof SEEKING, number>;

/** What happened between one check and the next. */
interface Stretch {
  readonly chunks: number[];
  readonly marks: MatchEvent[];
}

/** A recording as it is watched. It moves from check to check, so no tick is given out before its hash has held. */
export class Screening {
  /** The end of the recording, or the last check that held if a later one has not. */
  endTick: number;
  private readonly snapshots = new Map<number, MatchSnapshot>();
  private readonly stretches: Stretch[] = [];

  /** null if not even its start is as it was recorded. */
  static async open(recording: Recording, opening: Opening, seeking: Seeking = SEEKING): Promise<Screening | null> {
    const replayer = await Replayer.open(recording, opening);
    if (!replayer.hasStrayed) return new Screening(recording, opening.map, replayer, { ...seeking });
    replayer.match.dispose();
    return null;
  }

  private constructor(
    private readonly recording: Recording,
    private readonly map: BattleMap,
    private replayer: Replayer,
    private readonly seeking: Seeking,
  ) {
    this.endTick = recording.endTick;
    this.snapshots.set(this.tick, replayer.match.snapshot());
    // What a mode builds as it opens is no part of the map.
    this.stretches.push({ chunks: replayer.match.opening.changes.flatMap(({ chunks }) => chunks), marks: [] });
  }

  get tick(): number {
    return this.replayer.match.tick;
  }

  get snapshotCount(): number {
    return this.snapshots.size;
  }

  /** The frames up to the next check. None at the end, or if that check fails. */
  advance(): Frame[] {
    const frames: Frame[] = [];
    return this.playStretch((frame) => frames.push(frame)) ? frames : [];
  }

  /** Goes toward the last check at or before `tick`, by at most `mostTicks` of play. True once it is there. */
  async wind(tick: number, mostTicks = Infinity): Promise<boolean> {
    const goal = (): number => this.checkAtOrBefore(tick);
    const nearest = Math.max(...[...this.snapshots.keys()].filter((at) => at <= goal()));
    if (this.tick > goal() || this.tick < nearest || this.replayer.hasStrayed) {
      const restored = await Replayer.restore(this.recording, this.map, this.snapshots.get(nearest) as MatchSnapshot);
      this.replayer.match.dispose();
      this.replayer = restored;
    }
    const lastTick = this.tick + mostTicks;
    while (this.tick < Math.min(goal(), lastTick)) if (!this.playStretch()) return this.wind(tick, mostTicks);
    return this.tick === goal();
  }

  /** After winding. `shownTick` is that of the page's terrain, or null for the one that the battle was made from. */
  landing(shownTick: number | null): Landing {
    const { match } = this.replayer;
    const [here, there] = [this.tick, shownTick ?? this.tick].map((tick) => this.stretchOf(tick));
    const between = this.stretches.slice(shownTick === null ? 0 : Math.min(here, there), Math.max(here, there) + 1);
    const changed = new Set(between.flatMap(({ chunks }) => chunks));
    return {
      frame: { tick: this.tick, views: [match.viewFor(ONLOOKER)], events: announceFalling(match), edits: [] },
      chunks: new Map([...changed].map((index) => [index, shareChunk(match.world.chunks[index])])),
      waterLevel: match.world.waterLevel,
      marks: this.stretches.slice(0, here + 1).flatMap(({ marks }) => marks),
    };
  }

  /** The battle exactly as it was after `tick`, for `build` to go on with, and its recording with it. It ends the screening. */
  async takeOver(tick: number, tank: number, build: string): Promise<TakeOver> {
    await this.wind(tick);
    const { match } = this.replayer;
    while (match.tick < Math.min(tick, this.endTick)) this.replayer.step();
    const recording = takenOver(this.recording, match, tank);
    const roster = rosterAfter(recording, match.tick);
    match.reseat(roster);
    const exact = exactStateOf(match, build, { recording });
    return { roster, from: { world: match.world.snapshot(), outline: outlineOf(match), exact } };
  }

  private checkAtOrBefore(tick: number): number {
    if (tick >= this.endTick) return this.endTick;
    return Math.max(firstTickOf(this.recording), tick - (tick % RECORDING.checkTicks));
  }

  /** The stretch that a tick is played in. The first is the opening. */
  private stretchOf(tick: number): number {
    return tick === firstTickOf(this.recording) ? 0 : checkIndexAt(this.recording, tick - 1) + 1;
  }

  private playStretch(onFrame?: (frame: Frame) => void): boolean {
    const { replayer, tick: fromTick } = this;
    if (fromTick >= this.endTick) return false;
    const chunks = new Set<number>();
    const marks: MatchEvent[] = [];
    do {
      const { events, edits, changes } = replayer.step();
      for (const change of changes) for (const chunk of change.chunks) chunks.add(chunk);
      marks.push(...events.filter(({ type }) => type === 'blast' || type === 'killed'));
      onFrame?.({ tick: this.tick, views: [replayer.match.viewFor(ONLOOKER)], events, edits });
    } while (this.tick % RECORDING.checkTicks !== 0 && !replayer.isDone);
    if (replayer.hasStrayed) {
      this.endTick = fromTick;
      return false;
    }
    this.stretches[this.stretchOf(this.tick)] = { chunks: [...chunks], marks };
    if (this.tick % this.seeking.snapshotTicks === 0 && !this.snapshots.has(this.tick)) this.keepSnapshot();
    return true;
  }

  private keepSnapshot(): void {
    this.snapshots.set(this.tick, this.replayer.match.snapshot());
    if (this.snapshots.size <= this.seeking.most) return;
    this.seeking.snapshotTicks *= 2;
    for (const tick of [...this.snapshots.keys()].slice(1))
      if (tick % this.seeking.snapshotTicks !== 0) this.snapshots.delete(tick);
  }
}
