import { KILL_CAM } from '../../content/replays.ts';
import type { Box } from '../../core/box.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { Frame } from '../../protocol/frame.ts';
import type { TeamView } from '../../protocol/view.ts';
import type { BattleRenderer } from '../../render/battleRenderer.ts';
import { cutOf } from '../../render/section.ts';
import type { ShownGround } from '../../render/shownGround.ts';
import { shareChunk } from '../../voxel/chunk.ts';
import { applyEdit, type EditResult } from '../../voxel/edit.ts';
import { VoxelWorld } from '../../voxel/world.ts';
import { interpolateView } from '../battle/interpolation.ts';

type Picture = Pick<BattleRenderer, 'terrainChanged' | 'play' | 'jump' | 'showSoot'>;

/** Whatever is kept for seconds can be freed only by a full garbage collection, so a frame's view stays packed. */
interface Kept extends Pick<Frame, 'tick' | 'events' | 'edits'> {
  readonly pieces: TeamView['pieces'];
  readonly chunks: readonly number[];
  view(): TeamView;
}

function keptOf({ tick, events, edits, views, remakeView }: Frame, results: readonly EditResult[]): Kept {
  const chunks = results.flatMap((result) => result.chunks);
  return { tick, events, edits, pieces: views[0].pieces, chunks, view: remakeView ?? (() => views[0]) };
}

/**
 * Hands each tick to the picture, and can show the last few again instead. For that it keeps a copy of the terrain
 * that lags behind. The battle's own terrain is never touched.
 */
export class Rewinder {
  isRewound = false;
  /** null where nothing is ever rewound. */
  private readonly past: VoxelWorld | null;
  /** The frames that `past` has yet to have, after the last that it has had. */
  private readonly kept: Kept[] = [];
  /** The tick of the last edit of each chunk in which `past` lags. */
  private readonly editedTicks = new Map<number, number>();
  /** The pieces that may be in the air, by id. */
  private readonly falling = new Map<number, MatchEvent>();

  constructor(
    private readonly world: VoxelWorld,
    private readonly ground: ShownGround,
    private readonly picture: Picture,
    private readonly hear: (events: readonly MatchEvent[]) => void,
    keepsPast: boolean,
  ) {
    this.past = keepsPast ? new VoxelWorld(world.snapshot()) : null;
  }

  /** `results` are what the frame's edits did to the battle's terrain. */
  note(frame: Frame, results: readonly EditResult[]): void {
    if (!this.isRewound) this.present(frame, results);
    if (!this.past) return;
    for (const event of frame.events) if (event.type === 'brokeOff') this.falling.set(event.piece, event);
    this.kept.push(keptOf(frame, results));
    for (const { chunks } of results) for (const index of chunks) this.editedTicks.set(index, frame.tick);
    if (this.kept.length === 1) for (const edit of frame.edits) applyEdit(this.past, edit);
    if (!this.isRewound) this.catchUp(frame.tick - KILL_CAM.keptTicks);
  }

  /** The picture goes back to `tick`, or as near as is kept. */
  rewind(tick: number, section: Box | null): void {
    if (!this.past) return;
    this.catchUp(tick);
    this.isRewound = true;
    this.picture.showSoot(this.laterEvents(), false);
    this.leapTo(this.past, this.kept[0], section);
  }

  /** While rewound: plays on to `tick`, which may lie between two, and returns the first player's view of it. */
  viewAt(tick: number): TeamView {
    this.catchUp(Math.floor(tick));
    const [frame, next = frame] = this.kept;
    return interpolateView(frame.view(), next.view(), Math.max(0, Math.min(1, tick - frame.tick)));
  }

  /** Back to the present. */
  resume(): void {
    if (!this.isRewound) return;
    this.isRewound = false;
    this.picture.showSoot(this.laterEvents(), true);
    this.leapTo(this.world, this.kept.at(-1) as Kept, null);
  }

  /** All that has happened since `past`. */
  private laterEvents(): MatchEvent[] {
    return this.kept.slice(1).flatMap(({ events }) => events);
  }

  private leapTo(source: VoxelWorld, { pieces }: Kept, section: Box | null): void {
    const { ground, picture } = this;
    const differing = this.kept.slice(1).flatMap(({ chunks }) => chunks);
    for (const result of ground.show(source, differing)) picture.terrainChanged(result);
    for (const result of ground.cutAway(section && cutOf(section))) picture.terrainChanged(result);
    picture.jump();
    picture.play(pieces.flatMap(({ id }) => this.falling.get(id) ?? []));
  }

  private catchUp(tick: number): void {
    const { kept, past } = this;
    while (past && kept.length > 1 && kept[1].tick <= tick) {
      const [before, frame] = [kept.shift() as Kept, kept[0]];
      const results = frame.edits.flatMap((edit) => applyEdit(past, edit) ?? []);
      this.shareSettled(past, frame);
      if (this.isRewound) this.present(frame, results);
      for (const { id } of before.pieces) if (!frame.pieces.some((piece) => piece.id === id)) this.falling.delete(id);
    }
  }

  /** Where the past has had every edit it takes the battle's own voxels, so that scarred ground is not kept twice. */
  private shareSettled(past: VoxelWorld, { tick, chunks }: Kept): void {
    for (const index of chunks) {
      if (this.editedTicks.get(index) !== tick) continue;
      this.editedTicks.delete(index);
      past.chunks[index] = shareChunk(this.world.chunks[index]);
    }
  }

  private present({ events }: Pick<Frame, 'events'>, results: readonly EditResult[]): void {
    for (const result of results) {
      this.ground.follow(result);
      this.picture.terrainChanged(result);
    }
    this.picture.play(events);
    this.hear(events);
  }
}
