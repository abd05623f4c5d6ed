import { HINTS } from '../../content/hud.ts';
import { RECOVERY } from '../../content/tank.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { flatDistance } from '../../core/vec3.ts';
import type { TankView, TeamView } from '../../protocol/view.ts';
import { borePitch } from '../../rules/digging.ts';
import type { Tip } from '../../ui/hud/hudState.ts';
import type { Aim, Pilot } from '../battle/pilot.ts';
import { seenEnemies } from '../battle/targeting.ts';
import { isDrillingSlowly } from './crewStatus.ts';

/** What a player who is new to the game may not know. Each tip has a few seconds in all. */
export class Tips {
  private readonly shownTicks = new Map<string, number>();

  constructor(private readonly pilot: Pilot) {}

  pick(view: TeamView, own: TankView, aim: Aim, elapsedTicks: number): Tip | null {
    const applies = this.applicable(view, own, aim);
    const ticksOf = (tip: Tip): number => this.shownTicks.get(tip) ?? 0;
    const tip = (Object.keys(applies) as Tip[]).find((each) => applies[each] && ticksOf(each) < HINTS.tipTicks);
    if (tip) this.shownTicks.set(tip, ticksOf(tip) + elapsedTicks);
    return tip ?? null;
  }

  /** Call every frame, whatever is shown. */
  retireLearnt(view: TeamView): void {
    const { gaze, intent, weapon } = this.pilot;
    const crew = this.pilot.ownCrew(view);
    const retire = (tip: string): unknown => this.shownTicks.set(tip, Infinity);
    if (weapon.flight.kind === 'lob') retire('lobOverCover');
    if (gaze.tracked) retire('track');
    if (intent.tool) retire(crew.tools[intent.toolSlot]);
    if (crew.repairing) retire('repair');
    if (intent.dig && crew.depthM > 0) retire('pickSlope');
    if (crew.charge !== 'none') retire('charge');
    if (crew.reloadTicks[crew.loadout.weapons.indexOf('mine')] > 0) retire('mine');
  }

  /** Most pressing first. */
  private applicable(view: TeamView, own: TankView, aim: Aim): Record<Tip, boolean> {
    const { controls, intent, items } = this.pilot;
    const crew = this.pilot.ownCrew(view);
    const item = intent.dig ? null : [...crew.loadout.weapons, ...crew.tools][items.item];
    const isSlow = isDrillingSlowly(intent);
    return {
      pickSlope: intent.dig && borePitch(intent.digPitch) >= 0,
      drillFast: isSlow && controls.device !== 'touch',
      drillSlowly: intent.dig && intent.throttle > 0 && !isSlow && crew.depthM > 0 && borePitch(intent.digPitch) === 0,
      charge: item === 'charge',
      mine: item === 'mine',
      boost: item === 'boost',
      geophone: item === 'geophone',
      thumper: item === 'thumper',
      sentryFront: aim.onEnemy && view.sentries.some((sentry) => sentry === aim.shot.impact?.tank),
      lobOverCover:
        aim.onEnemy &&
        aim.shot.status === 'blocked' &&
        flatDistance(own.position, aim.point) > WEAPONS.mortar.minRangeM,
      tremor: crew.depthM === 0 && view.tremors.some(({ kind }) => kind === 'digging'),
      repair: own.health <= RECOVERY.upToHealth && view.pads.length > 0,
      track: controls.device !== 'mouse' && !intent.dig && seenEnemies(view).length > 0,
      captureMouse: controls.device === 'mouse' && !controls.mouseCaptured,
    };
  }
}
