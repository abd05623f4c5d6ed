import { HUD_TICKS } from '../../content/hud.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { Combatant } from '../../ui/hud/hudState.ts';
import type { News } from '../../ui/hud/modeState.ts';
import { fadeAt } from './combatLog.ts';

/** The latest thing that one player should be told in a banner. */
export class NewsDesk {
  private latest: { news: News; tick: number } | null = null;
  private coreAlarmTick = -Infinity;

  constructor(
    private readonly combatants: readonly Combatant[],
    private readonly self: Combatant,
    private readonly ownCoreId: number | undefined,
  ) {}

  hear(tick: number, events: readonly MatchEvent[]): void {
    for (const event of events) {
      const news = this.newsOf(tick, event);
      if (news) this.latest = { news, tick };
    }
  }

  at(tick: number): { news: News; fade: number } | null {
    const fade = this.latest ? fadeAt(tick - this.latest.tick, HUD_TICKS.news) : 0;
    return this.latest && fade > 0 ? { news: this.latest.news, fade } : null;
  }

  private newsOf(tick: number, event: MatchEvent): News | null {
    if (event.type === 'tideTurned') return { kind: 'tide' };
    if (event.type === 'crateOpened' && event.tank === this.self.id) return { kind: 'crate', contents: event.contents };
    if (event.type === 'jewel') {
      const by = event.by === null || event.by === this.self.id ? null : this.combatants[event.by].name;
      return { kind: event.news, isOurs: event.team === this.self.team, by };
    }
    if (event.type !== 'sentryHit' || event.sentry !== this.ownCoreId) return null;
    if (tick - this.coreAlarmTick < HUD_TICKS.betweenCoreAlarms) return null;
    this.coreAlarmTick = tick;
    return { kind: 'coreHit' };
  }
}
