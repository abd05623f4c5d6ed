import { HUD_ROWS, HUD_TICKS } from '../../content/hud.ts';
import { clamp } from '../../core/scalar.ts';
import type { Vec3 } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { BuildRefusal } from '../../rules/buildPlan.ts';
import type { Combatant, HitMark, KillLine } from '../../ui/hud/hudState.ts';

/** 1 while something that lasts `lifeTicks` is young, and 0 once it is over. */
export function fadeAt(ageTicks: number, lifeTicks: number): number {
  return clamp((lifeTicks - ageTicks) / HUD_TICKS.fadeOut, 0, 1);
}

/** What has lately happened to one player, and by that player's hand. */
export class CombatLog {
  feed: KillLine[] = [];
  hit: ({ tick: number } & Omit<HitMark, 'fade' | 'isKill'>) | null = null;
  trophy: KillLine | null = null;
  /** `by` is null for a sentry. */
  blows: { tick: number; by: number | null; from: Vec3 }[] = [];
  hurtTick = -Infinity;
  death: KillLine | null = null;
  refused: { tick: number; refusal: BuildRefusal } | null = null;

  constructor(
    private readonly combatants: readonly Combatant[],
    private readonly selfId: number,
    private readonly coreIds: readonly number[] = [],
  ) {}

  /** Call for every tick, in order. */
  hear(tick: number, events: readonly MatchEvent[]): void {
    this.forgetOld(tick);
    for (const event of events) {
      if (event.type === 'damaged') this.hearDamage(tick, event);
      else if (event.type === 'sentryHit') this.hearSentryHit(tick, event);
      else if (event.type === 'killed') this.hearKill(event);
      else if (event.type === 'buildRefused' && event.tank === this.selfId)
        this.refused = { tick, refusal: event.refusal };
    }
  }

  private hearDamage(tick: number, event: Extract<MatchEvent, { type: 'damaged' }>): void {
    const { tank, cause, from } = event;
    // A sentry's hit is credited to whoever hurt the tank last, who didn't fire it.
    const by = cause === 'sentry' ? null : event.by;
    if (tank === this.selfId) {
      this.hurtTick = tick;
      if (by === tank || cause === 'fall' || cause === 'drowned') return;
      this.blows = [...this.blows.filter((blow) => blow.by !== by), { tick, by, from }];
    } else if (by === this.selfId && cause !== 'drowned') {
      this.markHit(tick, event);
    }
  }

  private hearSentryHit(tick: number, event: Extract<MatchEvent, { type: 'sentryHit' }>): void {
    const { by, cause, isDestroyed } = event;
    if (by === this.selfId) this.markHit(tick, event);
    if (isDestroyed && !this.coreIds.includes(event.sentry))
      this.report({ tick, killer: by === null ? null : this.combatants[by], victim: null, cause });
  }

  private markHit(
    tick: number,
    { amount, facing, cause }: Extract<MatchEvent, { type: 'damaged' | 'sentryHit' }>,
  ): void {
    // A beam's pulses and a cluster's bomblets count up as one.
    const sameBlast = this.hit && tick - this.hit.tick <= HUD_TICKS.oneHit ? this.hit : null;
    this.hit = { tick, cause, damage: amount + (sameBlast?.damage ?? 0), facing: facing ?? sameBlast?.facing ?? null };
  }

  private hearKill({ tick, by, victim, cause }: Extract<MatchEvent, { type: 'killed' }>): void {
    this.report({ tick, killer: by === victim ? null : this.combatants[by], victim: this.combatants[victim], cause });
  }

  private report(line: KillLine): void {
    this.feed = [...this.feed, line].slice(-HUD_ROWS.feed);
    if (line.victim?.isSelf) this.death = line;
    else if (line.killer?.isSelf) this.trophy = line;
  }

  private forgetOld(tick: number): void {
    const kept = <Entry extends { tick: number }>(entry: Entry | null, lifeTicks: number): Entry | null =>
      entry && tick - entry.tick < lifeTicks ? entry : null;
    this.feed = this.feed.filter((line) => kept(line, HUD_TICKS.feedLine));
    this.blows = this.blows.filter((blow) => kept(blow, HUD_TICKS.blow));
    this.hit = kept(this.hit, HUD_TICKS.hitMark);
    this.trophy = kept(this.trophy, HUD_TICKS.trophy);
    this.refused = kept(this.refused, HUD_TICKS.refusal);
  }
}
