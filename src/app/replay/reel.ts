import { VIEWER } from '../../content/replays.ts';
import { clamp } from '../../core/scalar.ts';
import type { Landing } from '../../match/screening.ts';
import type { Frame } from '../../protocol/frame.ts';
import type { TeamView } from '../../protocol/view.ts';
import { interpolateView } from '../battle/interpolation.ts';
import type { ProjectorClient } from './projectorClient.ts';

interface ReelEvents {
  /** The picture is to leap to this moment. */
  landed(landing: Landing): void;
  /** These have come due. Each is given once, in order. */
  played(frames: readonly Frame[]): void;
  /** A seek has got farther or has ended, or the end has moved. */
  changed(): void;
  error(error: unknown): void;
}

/** A replay's playhead. It keeps frames in hand from the worker, and has that seek. */
export class Reel {
  /** In ticks, and between two. */
  playhead: number;
  /** While it seeks: where to, and how far the worker has come. */
  seeking: { readonly goal: number; readonly reached: number | null } | null = null;
  aheadTicks = 0;
  private readonly firstTick: number;
  private waiting: Frame[] = [];
  private working: Promise<void> | null = null;

  /** `endTick` comes down to the last hash that held, if one fails. */
  constructor(
    private readonly client: Pick<ProjectorClient, 'ask'>,
    private shown: Frame,
    public endTick: number,
    private readonly on: ReelEvents,
  ) {
    this.playhead = this.firstTick = shown.tick;
  }

  get view(): TeamView {
    const [next = this.shown] = this.waiting;
    return interpolateView(this.shown.views[0], next.views[0], this.playhead - this.shown.tick);
  }

  /** Where it is, or is going. */
  get tick(): number {
    return this.seeking?.goal ?? this.shown.tick;
  }

  get isAtEnd(): boolean {
    return this.tick >= this.endTick;
  }

  /** Returns how far it went, which is less if the worker lags. */
  advance(ticks: number): number {
    if (this.seeking) return 0;
    const before = this.playhead;
    this.moveTo(before + ticks);
    void this.work();
    return this.playhead - before;
  }

  seek(tick: number): void {
    this.seeking = { goal: clamp(Math.round(tick), this.firstTick, this.endTick), reached: null };
    this.on.changed();
    void this.work();
  }

  /** Resolves when any seek has ended, and `aheadTicks` are in hand. */
  work(): Promise<void> {
    if (this.isBehind) this.working ??= this.catchUp().catch(this.on.error);
    return this.working ?? Promise.resolve();
  }

  private get isBehind(): boolean {
    return this.seeking !== null || this.newestTick < Math.min(this.endTick, this.playhead + this.aheadTicks);
  }

  private get newestTick(): number {
    return this.shown.tick + this.waiting.length;
  }

  private moveTo(ticks: number): void {
    this.playhead = Math.min(ticks, this.newestTick);
    const due = this.waiting.splice(0, Math.floor(this.playhead) - this.shown.tick);
    this.shown = due.at(-1) ?? this.shown;
    this.on.played(due);
  }

  private async catchUp(): Promise<void> {
    while (this.isBehind) await (this.seeking ? this.wind(this.seeking.goal) : this.fetch());
    this.working = null;
  }

  private async fetch(): Promise<void> {
    const { frames, endTick } = await this.client.ask((projector) => projector.advance());
    this.waiting.push(...frames);
    if (endTick === this.endTick) return;
    this.endTick = endTick;
    this.on.changed();
  }

  private async wind(goal: number): Promise<void> {
    const { isThere, tick, endTick } = await this.client.ask((projector) => projector.wind(goal, VIEWER.windTicks));
    this.endTick = endTick;
    this.seeking &&= { goal: this.seeking.goal, reached: isThere ? null : tick };
    if (isThere) {
      const landing = await this.client.ask((projector) => projector.landing(this.shown.tick));
      this.shown = landing.frame;
      this.playhead = tick;
      this.waiting = [];
      this.on.landed(landing);
      if (goal > tick) await this.fetch();
      this.moveTo(goal);
      if (this.seeking?.goal === goal) this.seeking = null;
    }
    this.on.changed();
  }
}
