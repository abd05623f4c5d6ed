import { DRILL } from '../../content/earthworks.ts';
import { HUD_ROWS, HUD_TICKS } from '../../content/hud.ts';
import { TICKS_PER_S } from '../../content/units.ts';
import { clamp } from '../../core/scalar.ts';
import type { Point } from '../../input/controls.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { MatchSetup } from '../../protocol/setup.ts';
import type { TeamView } from '../../protocol/view.ts';
import { borePitch } from '../../rules/digging.ts';
import {
  type Combatant,
  createHudSignals,
  type HudSignals,
  type HudState,
  publishHud,
  type Reticle,
} from '../../ui/hud/hudState.ts';
import type { Pilot } from '../battle/pilot.ts';
import { chargeOutlook } from './chargeOutlook.ts';
import { Coach } from './coach.ts';
import { CombatLog, fadeAt } from './combatLog.ts';
import { crewStatus } from './crewStatus.ts';
import { itemStates } from './itemStates.ts';
import { combatantsFor, leadingRows, scoreRows } from './scoreRows.ts';
import { screenBearing, screenMarks } from './screenMarks.ts';
import { TremorTracks } from './tremorTracks.ts';

/** The slope gauge moves in this many steps each way. */
const SLOPE_STEPS = 24;

function slopeOf(digPitch: number): Reticle['slope'] {
  const pitch = borePitch(digPitch);
  const share = Math.round(clamp(digPitch / DRILL.maxPitch, -1, 1) * SLOPE_STEPS) / SLOPE_STEPS;
  return { share, way: pitch === 0 ? 'level' : pitch > 0 ? 'up' : 'down' };
}

/** Works out what one player's HUD shows. */
export class HudPresenter {
  readonly signals: HudSignals;
  readonly combatants: readonly Combatant[];
  private readonly log: CombatLog;
  private readonly coach: Coach;
  private readonly tremorTracks = new TremorTracks();

  constructor(
    private readonly pilot: Pilot,
    { roster }: MatchSetup,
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
    const tremors = this.tremorTracks.follow(view);
    const charge = chargeOutlook(pilot, view, tremors);
    const items = itemStates(pilot, view, charge.state);
    // A charge sticks wherever it lands, so one that would kill there is never called a bad shot.
    const needsNoShot =
      intent.dig || intent.build || aim?.setsOff || (charge.state === null && charge.doomed.length > 0);
    return {
      device: pilot.controls.device,
      stick: pilot.sample.stick,
      crosshair: pilot.gaze.crosshair,
      reticle: aim && {
        status: needsNoShot ? 'clear' : aim.shot.status,
        onEnemy: aim.onEnemy,
        loadedShare: items[intent.weaponSlot].readyShare,
        charge: aim.setsOff ? charge.state : null,
        slope: intent.dig && !crew.leavingPit ? slopeOf(intent.digPitch) : null,
      },
      strike: needsNoShot ? null : this.strike(),
      hit: log.hit && {
        damage: Math.round(log.hit.damage),
        facing: log.hit.facing,
        cause: log.hit.cause,
        fade: fadeAt(tick - log.hit.tick, HUD_TICKS.hitMark),
      },
      trophy: log.trophy && { victim: log.trophy.victim, fade: fadeAt(tick - log.trophy.tick, HUD_TICKS.trophy) },
      blows: own
        ? log.blows.map((blow) => ({
            // A hit's own point would swing round as the tank drives on, so the mark follows the attacker.
            angle: screenBearing(
              pilot,
              own.position,
              (blow.by === null
                ? view.sentries.find(({ target }) => target === pilot.tank)
                : view.tanks.find(({ id }) => id === blow.by)
              )?.position ?? blow.from,
            ),
            fade: fadeAt(tick - blow.tick, HUD_TICKS.blow),
          }))
        : [],
      hurtFade: fadeAt(tick - log.hurtTick, HUD_TICKS.hurt),
      marks: screenMarks(pilot, view, combatants, tremors, charge),
      health: Math.ceil(own?.health ?? 0),
      status: own ? crewStatus(own, crew, intent) : null,
      items,
      digging: pilot.sample.dig,
      building: { stock: Math.floor(crew.stock), held: intent.build },
      secondsLeft: Math.ceil(view.ticksLeft / TICKS_PER_S),
      scores: leadingRows(scoreRows(view, combatants), HUD_ROWS.scores),
      feed: log.feed,
      death: !own && log.death ? { kill: log.death, respawnS: Math.ceil(crew.respawnTicks / TICKS_PER_S) } : null,
      hint: this.coach.hint(view, log.refused?.refusal ?? null, charge),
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
