import { HINTS } from '../../content/hud.ts';
import { RECOVERY } from '../../content/tank.ts';
import type { ToolId } from '../../content/tools.ts';
import { WEAPONS, type WeaponId } from '../../content/weapons.ts';
import { flatDistance } from '../../core/vec3.ts';
import type { TankView, TeamView } from '../../protocol/view.ts';
import { borePitch } from '../../rules/digging.ts';
import type { Hint, ItemTip, Tip } from '../../ui/hud/hintState.ts';
import type { Aim, Pilot } from '../battle/pilot.ts';
import { seenEnemies } from '../battle/targeting.ts';
import { isDrillingSlowly } from './crewStatus.ts';

/** An item's trick is known by the item. */
type Topic = Tip | 'lobOverCover' | WeaponId | ToolId;
type TipHint = Extract<Hint, { kind: Tip | ItemTip }> | { readonly kind: Tip };

function topicOf(hint: TipHint): Topic {
  return hint.kind === 'trick' ? hint.item : hint.kind;
}

/** What a player who is new to the game may not know. Each tip has a few seconds in all. */
export class Tips {
  /** The cannon has no trick. */
  private readonly shownTicks = new Map<Topic, number>([['cannon', Infinity]]);

  constructor(private readonly pilot: Pilot) {}

  pick(view: TeamView, own: TankView, aim: Aim, elapsedTicks: number): Hint | null {
    const ticksOf = (hint: TipHint): number => this.shownTicks.get(topicOf(hint)) ?? 0;
    const tip = this.applicable(view, own, aim).find((hint) => ticksOf(hint) < HINTS.tipTicks);
    if (tip) this.shownTicks.set(topicOf(tip), ticksOf(tip) + elapsedTicks);
    return tip ?? null;
  }

  /** Call every frame, whatever is shown. */
  retireLearnt(view: TeamView): void {
    const { gaze, intent, weapon } = this.pilot;
    const crew = this.pilot.ownCrew(view);
    const retire = (topic: Topic): unknown => this.shownTicks.set(topic, Infinity);
    if (weapon.flight.kind === 'lob') retire('lobOverCover');
    if (gaze.tracked) retire('track');
    if (intent.tool) retire(crew.tools[intent.toolSlot]);
    if (crew.repairing) retire('repairPad');
    if (intent.dig && crew.depthM > 0) retire('pickSlope');
    if (crew.charge !== 'none') retire('charge');
  }

  /** Most pressing first. */
  private applicable(view: TeamView, own: TankView, aim: Aim): TipHint[] {
    const { controls, intent, items, sample } = this.pilot;
    const { device } = controls;
    const { loadout, depthM } = this.pilot.ownCrew(view);
    const when = (applies: boolean, kind: Tip): TipHint[] => (applies ? [{ kind }] : []);
    const about = (item: WeaponId | ToolId | undefined, kind: ItemTip): TipHint[] => (item ? [{ kind, item }] : []);
    const isSlow = isDrillingSlowly(intent);
    const rangeM = flatDistance(own.position, aim.point);
    const canLob = (id: WeaponId): boolean => {
      const { flight, minRangeM, maxRangeM, blast } = WEAPONS[id];
      return flight.kind === 'lob' && blast.damage > 0 && rangeM > minRangeM && rangeM < maxRangeM;
    };
    const isNear = ({ position }: Pick<TankView, 'position'>): boolean =>
      flatDistance(position, own.position) < HINTS.nearbyM;
    return [
      when(intent.dig && borePitch(intent.digPitch) === 0, 'pickSlope'),
      when(isSlow && device !== 'touch', 'drillFast'),
      when(
        intent.dig && intent.throttle > 0 && !isSlow && depthM > 0 && borePitch(intent.digPitch) === 0,
        'drillSlowly',
      ),
      about(intent.dig ? undefined : [...loadout.weapons, ...loadout.tools][items.item], 'trick'),
      when(aim.onEnemy && view.sentries.some((sentry) => sentry === aim.shot.impact?.tank), 'sentryFront'),
      when(depthM === 0 && view.cores.some((core) => core.team !== own.team && isNear(core)), 'coreRoof'),
      about(
        aim.onEnemy && aim.shot.status === 'blocked' && depthM === 0 ? loadout.weapons.find(canLob) : undefined,
        'lobOverCover',
      ),
      when(depthM === 0 && view.tremors.some(({ kind }) => kind === 'digging'), 'tremor'),
      when(own.health <= RECOVERY.upToHealth && view.pads.length > 0, 'repairPad'),
      when(
        view.crates.some((crate) => crate.isBuried && isNear(crate)),
        'buriedCrate',
      ),
      when(device !== 'mouse' && sample.assist !== 'full' && !intent.dig && seenEnemies(view).length > 0, 'track'),
      when(device === 'mouse' && !controls.mouseCaptured && !controls.keepsCursor, 'captureMouse'),
    ].flat();
  }
}
