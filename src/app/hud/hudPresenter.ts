import { DRILL } from '../../content/earthworks.ts';
import { CALM_HURT_SHARE, HINTS, HUD_ROWS, HUD_TICKS } from '../../content/hud.ts';
import { expectFractions } from '../../core/expectFractions.ts';
import { clamp } from '../../core/scalar.ts';
import type { Point } from '../../input/controlSample.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { MatchSetup } from '../../protocol/setup.ts';
import type { TeamView } from '../../protocol/view.ts';
import { borePitch } from '../../rules/digging.ts';
import { figuresOf } from '../../rules/figures.ts';
import { tankCentre } from '../../rules/tankGeometry.ts';
import type { Hint, HintWording } from '../../ui/hud/hintState.ts';
import {
  type Combatant,
  createHudSignals,
  type HudSignals,
  type HudState,
  type Mark,
  MOVING_PARTS,
  publishHud,
  type Reticle,
} from '../../ui/hud/hudState.ts';
import { SCREEN_CENTRE } from '../battle/lens.ts';
import type { Pilot } from '../battle/pilot.ts';
import { type ChargeOutlook, chargeOutlook } from './chargeOutlook.ts';
import { Coach } from './coach.ts';
import { CombatLog, fadeAt } from './combatLog.ts';
import { crewStatus } from './crewStatus.ts';
import { itemStates } from './itemStates.ts';
import { NewsDesk } from './newsDesk.ts';
import { combatantsFor, leadingRows, scoreRows } from './scoreRows.ts';
import { type MarkSources, screenBearing, screenMarks } from './screenMarks.ts';
import { secondsOf, tallyOf } from './tally.ts';
import { TremorTracks } from './tremorTracks.ts';

/** The slope gauge moves in this many steps each way. */
const SLOPE_STEPS = 24;

function slopeOf(digPitch: number): Reticle['slope'] {
  const pitch = borePitch(digPitch);
  const share = Math.round(clamp(digPitch / DRILL.maxPitch, -1, 1) * SLOPE_STEPS) / SLOPE_STEPS;
  return { share, way: pitch === 0 ? 'level' : pitch > 0 ? 'up' : 'down' };
}

function coversHint({ subject, at, arrowAngle }: Mark, heightPx: number): boolean {
  const { halfWidth, top, bottom, namePx } = HINTS.place;
  return (
    subject.kind === 'hull' &&
    arrowAngle === null &&
    Math.abs(at.x - 0.5) < halfWidth &&
    at.y > top &&
    at.y < bottom + namePx / heightPx
  );
}

/** A script's own prompt, and the place that it is about. */
export interface Lesson extends HintWording {
  readonly mark?: MarkSources['lesson'];
}

/** What leads a player through a battle. */
export interface Script {
  hear(tick: number, events: readonly MatchEvent[]): void;
  /** Each frame. `coached` is what the coach would have said. */
  lessonAt(view: TeamView, charge: ChargeOutlook, coached: Hint | null): Lesson;
}

/** The coach still says what Build would do, and why it can't. */
const OVER_A_LESSON: readonly (Hint['kind'] | undefined)[] = ['building', 'refused'];

/** Works out what one player's HUD shows. */
export class HudPresenter {
  readonly signals: HudSignals;
  readonly combatants: readonly Combatant[];
  /** While it is set, it stands in for the coach's hints, the goal and the card of controls. */
  script: Script | null = null;
  reducedFlashing = false;
  private readonly news: NewsDesk;
  private isHintLow = false;
  private scored: { standings: TeamView['standings']; rows: HudState['scores'] } | null = null;
  private readonly log: CombatLog;
  private readonly coach: Coach;
  private readonly tremorTracks = new TremorTracks();

  constructor(
    private readonly pilot: Pilot,
    private readonly setup: MatchSetup,
    view: TeamView,
  ) {
    this.combatants = combatantsFor(setup.roster, pilot.tank);
    this.log = new CombatLog(
      this.combatants,
      pilot.tank,
      view.cores.map(({ id }) => id),
    );
    const ownCore = view.cores.find(({ team }) => team === view.team);
    this.news = new NewsDesk(this.combatants, this.combatants[pilot.tank], ownCore?.id);
    this.coach = new Coach(pilot);
    const first = this.stateAt(view);
    expectFractions(first);
    this.signals = createHudSignals(first);
  }

  hear(tick: number, events: readonly MatchEvent[]): void {
    this.log.hear(tick, events);
    this.news.hear(tick, events);
    this.script?.hear(tick, events);
  }

  publish(view: TeamView, arePanelsDue = true): void {
    publishHud(this.signals, this.stateAt(view), arePanelsDue ? undefined : MOVING_PARTS);
  }

  private stateAt(view: TeamView): HudState {
    const { pilot, log, combatants } = this;
    const { aim, intent, watch, kits } = pilot;
    const { tick } = view;
    const own = pilot.ownTank(view);
    const crew = pilot.ownCrew(view);
    const tremors = this.tremorTracks.follow(view);
    const charge = chargeOutlook(pilot, view, tremors);
    const items = itemStates(pilot, view, charge.state);
    // A charge sticks wherever it lands, so one that would kill there is never called a bad shot.
    const needsNoShot =
      intent.dig || intent.build || aim?.isFollowUp || (charge.state === null && charge.doomed.length > 0);
    const coached = this.coach.hint(view, log.refused?.refusal ?? null, charge);
    const lesson = this.script?.lessonAt(view, charge, coached);
    const marks = screenMarks(pilot, view, { combatants, tremors, charge, lesson: lesson?.mark });
    const hint: Hint | null =
      lesson && own && !OVER_A_LESSON.includes(coached?.kind) ? { kind: 'lesson', wording: lesson } : coached;
    // It stays down for as long as there is a hint, so that it doesn't hop about.
    this.isHintLow = hint !== null && (this.isHintLow || marks.some((mark) => coversHint(mark, pilot.lens.sizePx().y)));
    const { isOverhead } = pilot.gaze;
    const figures = figuresOf(crew.loadout);
    const respawnS = watch.isOut ? null : secondsOf(crew.respawnTicks);
    return {
      device: pilot.controls.device,
      isOverhead,
      isUpright: pilot.lens.sizePx().y > pilot.lens.sizePx().x,
      zoom: pilot.controls.zoom.factor,
      stick: pilot.controls.stick,
      crosshair: pilot.gaze.crosshair,
      reticle: aim && {
        status: needsNoShot ? 'clear' : aim.shot.status,
        onEnemy: aim.onEnemy,
        loadedShare: items[intent.weaponSlot].readyShare,
        press: items[intent.weaponSlot].press,
        charge: items[intent.weaponSlot].charge,
        slope: intent.dig && !crew.leavingPit ? slopeOf(intent.digPitch) : null,
      },
      strike: needsNoShot ? null : this.strike(),
      hit: log.hit && {
        damage: Math.round(log.hit.damage),
        facing: log.hit.facing,
        cause: log.hit.cause,
        isKill: log.trophy !== null && log.trophy.tick >= log.hit.tick,
        fade: fadeAt(tick - log.hit.tick, HUD_TICKS.hitMark),
      },
      trophy: log.trophy && { victim: log.trophy.victim, fade: fadeAt(tick - log.trophy.tick, HUD_TICKS.trophy) },
      ownAt: isOverhead && own && log.blows.length > 0 ? pilot.lens.project(tankCentre(own)) : SCREEN_CENTRE,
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
      hurtFade: fadeAt(tick - log.hurtTick, HUD_TICKS.hurt) * (this.reducedFlashing ? CALM_HURT_SHARE : 1),
      marks,
      health: Math.ceil(own?.health ?? 0),
      energy: { points: Math.floor(crew.energy), pool: figures.maxEnergy, cost: pilot.weapon.energy },
      status: own ? crewStatus(view, own, crew, intent) : null,
      items,
      digging: pilot.sample.dig,
      building: {
        stock: Math.floor(crew.stock),
        most: figures.maxStock,
        held: intent.build || pilot.site.point !== null,
      },
      tally: tallyOf(view, this.setup),
      news: this.news.at(tick),
      scores: this.scoresAt(view),
      feed: log.feed,
      death: !own && log.death && !watch.followed ? { kill: log.death, respawnS } : null,
      watching: watch.followed && { who: combatants[watch.followed.id], hurries: watch.hurries },
      kits: kits.phase === 'closed' ? null : { phase: kits.phase, chosen: kits.chosen },
      hint,
      isHintLow: this.isHintLow,
      goalFade: lesson ? 0 : fadeAt(tick, HUD_TICKS.goal),
      cardFade: lesson || !own ? 0 : fadeAt(tick, HUD_TICKS.controlsCard),
    };
  }

  private scoresAt(view: TeamView): HudState['scores'] {
    const { standings } = view;
    if (standings !== this.scored?.standings)
      this.scored = { standings, rows: leadingRows(scoreRows(view, this.combatants), HUD_ROWS.scores) };
    return this.scored.rows;
  }

  private strike(): Point | null {
    const shot = this.pilot.aim?.shot;
    if (!shot?.impact || (shot.status !== 'blocked' && shot.status !== 'angle')) return null;
    const { x, y, inFront } = this.pilot.lens.project(shot.impact.point);
    return inFront ? { x, y } : null;
  }
}
