import { HINTS } from '../../content/hud.ts';
import { LOADOUT, WEAPONS } from '../../content/weapons.ts';
import { flatDistance, length } from '../../core/vec3.ts';
import type { TankView, TeamView } from '../../protocol/view.ts';
import type { BuildRefusal } from '../../rules/buildPlan.ts';
import { borePitch } from '../../rules/digging.ts';
import type { Hint } from '../../ui/hud/hudState.ts';
import type { Aim, Pilot } from '../battle/pilot.ts';
import { seenEnemies } from '../battle/targeting.ts';

type Tip = 'lobOverCover' | 'track' | 'captureMouse';

/** Picks the one hint that matters most now. */
export class Coach {
  private readonly tipTicksLeft: Record<Tip, number> = {
    lobOverCover: HINTS.tipTicks,
    track: HINTS.tipTicks,
    captureMouse: HINTS.tipTicks,
  };
  private lastTick = 0;
  private stalledTicks = 0;

  constructor(private readonly pilot: Pilot) {}

  /** `refusal` is why the last build failed, while that is fresh. */
  hint(view: TeamView, refusal: BuildRefusal | null): Hint | null {
    const elapsedTicks = view.tick - this.lastTick;
    this.lastTick = view.tick;
    const own = this.pilot.ownTank(view);
    const { aim, intent } = this.pilot;
    const stalled = own && intent.throttle > 0.5 && !intent.dig && length(own.velocity) < HINTS.stuckBelowMps;
    this.stalledTicks = stalled ? this.stalledTicks + elapsedTicks : 0;
    if (!own || !aim) return null;
    return this.situation(view, aim, refusal) ?? this.tip(view, own, aim, elapsedTicks);
  }

  private situation(view: TeamView, { ghost }: Aim, refusal: BuildRefusal | null): Hint | null {
    const { intent } = this.pilot;
    const crew = this.pilot.ownCrew(view);
    if (crew.drowning) return { kind: 'drowning' };
    if (refusal && !(intent.build && ghost)) return { kind: 'refused', refusal };
    if (crew.layingSlabs) return { kind: 'layingSlabs' };
    if (ghost?.refusal) return { kind: 'refused', refusal: ghost.refusal };
    if (ghost) return { kind: intent.build ? 'building' : 'offer', structure: ghost.kind, cost: ghost.cost };
    if (intent.dig) {
      const pitch = borePitch(intent.digPitch);
      return { kind: 'digging', slope: pitch === 0 ? 'level' : pitch > 0 ? 'up' : 'down' };
    }
    return this.stalledTicks >= HINTS.stuckAfterTicks ? { kind: 'stuck' } : null;
  }

  private tip(view: TeamView, own: TankView, aim: Aim, elapsedTicks: number): Hint | null {
    const { controls, gaze, intent } = this.pilot;
    const lobbing = WEAPONS[LOADOUT[intent.weaponSlot]].flight.kind === 'lob';
    if (lobbing) this.tipTicksLeft.lobOverCover = 0;
    if (gaze.trackedId !== null) this.tipTicksLeft.track = 0;
    const applies: Record<Tip, boolean> = {
      lobOverCover:
        aim.onEnemy &&
        aim.shot.status === 'blocked' &&
        flatDistance(own.position, aim.point) > WEAPONS.mortar.minRangeM,
      track: controls.device !== 'mouse' && seenEnemies(view).length > 0,
      captureMouse: controls.device === 'mouse' && !controls.mouseCaptured,
    };
    const kind = (Object.keys(applies) as Tip[]).find((tip) => applies[tip] && this.tipTicksLeft[tip] > 0);
    if (!kind) return null;
    this.tipTicksLeft[kind] -= elapsedTicks;
    return { kind };
  }
}
