import { HUD_ROWS, HUD_TICKS } from '../../content/hud.ts';
import { TOOLS } from '../../content/tools.ts';
import { TICKS_PER_S } from '../../content/units.ts';
import { LOADOUT, WEAPONS } from '../../content/weapons.ts';
import { clamp } from '../../core/scalar.ts';
import type { Point } from '../../input/controls.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { Entrant } from '../../protocol/setup.ts';
import type { TeamView } from '../../protocol/view.ts';
import { type Combatant, createHudSignals, type HudSignals, type HudState, publishHud } from '../../ui/hud/hudState.ts';
import type { Pilot } from '../battle/pilot.ts';
import { Coach } from './coach.ts';
import { CombatLog, fadeAt } from './combatLog.ts';
import { enemyMarks, screenBearing } from './enemyMarks.ts';
import { combatantsFor, leadingRows, scoreRows } from './scoreRows.ts';

/** Gauges move in this many steps, so that a slow one isn't redrawn every frame. */
const GAUGE_STEPS = 60;

function readyShare(ticksLeft: number, fullTicks: number): number {
  return Math.floor(clamp(1 - ticksLeft / fullTicks, 0, 1) * GAUGE_STEPS) / GAUGE_STEPS;
}

/** Works out what one player's HUD shows. */
export class HudPresenter {
  readonly signals: HudSignals;
  readonly combatants: readonly Combatant[];
  private readonly log: CombatLog;
  private readonly coach: Coach;

  constructor(
    private readonly pilot: Pilot,
    roster: readonly Entrant[],
    view: TeamView,
  ) {
    this.combatants = combatantsFor(roster, pilot.tank);
    this.log = new CombatLog(this.combatants, pilot.tank);
    this.coach = new Coach(pilot);
    this.signals = createHudSignals(this.stateAt(view));
  }

  hear(tick: number, events: readonly MatchEvent[]): void {
    this.log.hear(tick, events);
  }

  publish(view: TeamView): void {
    publishHud(this.signals, this.stateAt(view));
  }

  private stateAt(view: TeamView): HudState {
    const { pilot, log, combatants } = this;
    const { aim, intent } = pilot;
    const { tick } = view;
    const own = pilot.ownTank(view);
    const crew = pilot.ownCrew(view);
    const weapons = LOADOUT.map((id, slot) => ({
      id,
      loadedShare: readyShare(crew.reloadTicks[slot], WEAPONS[id].reloadTicks),
      chosen: slot === intent.weaponSlot,
    }));
    const working = intent.dig || intent.build;
    return {
      device: pilot.controls.device,
      stick: pilot.sample.stick,
      crosshair: pilot.gaze.crosshair,
      reticle: aim && {
        status: working ? 'clear' : aim.shot.status,
        onEnemy: aim.onEnemy,
        loadedShare: weapons[intent.weaponSlot].loadedShare,
      },
      strike: working ? null : this.strike(),
      hit: log.hit && {
        damage: Math.round(log.hit.damage),
        facing: log.hit.facing,
        fade: fadeAt(tick - log.hit.tick, HUD_TICKS.hitMark),
      },
      trophy: log.trophy && { victim: log.trophy.victim, fade: fadeAt(tick - log.trophy.tick, HUD_TICKS.trophy) },
      blows: own
        ? log.blows.map((blow) => ({
            // A hit's own point would swing round as the tank drives on, so the mark follows the attacker.
            angle: screenBearing(
              pilot,
              own.position,
              view.tanks.find(({ id }) => id === blow.by)?.position ?? blow.from,
            ),
            fade: fadeAt(tick - blow.tick, HUD_TICKS.blow),
          }))
        : [],
      hurtFade: fadeAt(tick - log.hurtTick, HUD_TICKS.hurt),
      marks: enemyMarks(pilot, view, combatants),
      health: { points: Math.ceil(own?.health ?? 0), shielded: own?.protected ?? false },
      weapons,
      tool: { readyShare: readyShare(crew.toolTicks[0], TOOLS.boost.rechargeTicks), active: own?.boosting ?? false },
      digging: pilot.sample.dig,
      building: { stock: Math.floor(crew.stock), held: intent.build },
      secondsLeft: Math.ceil(view.ticksLeft / TICKS_PER_S),
      scores: leadingRows(scoreRows(view, combatants), HUD_ROWS.scores),
      feed: log.feed,
      death: !own && log.death ? { kill: log.death, respawnS: Math.ceil(crew.respawnTicks / TICKS_PER_S) } : null,
      hint: this.coach.hint(view, log.refused?.refusal ?? null),
      goalFade: fadeAt(tick, HUD_TICKS.goal),
      cardFade: fadeAt(tick, HUD_TICKS.controlsCard),
    };
  }

  private strike(): Point | null {
    const shot = this.pilot.aim?.shot;
    if (!shot?.impact || (shot.status !== 'blocked' && shot.status !== 'angle')) return null;
    const { x, y, inFront } = this.pilot.lens.project(shot.impact.point);
    return inFront ? { x, y } : null;
  }
}
