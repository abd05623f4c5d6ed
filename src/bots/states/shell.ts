import { SHELLING } from '../../content/bots/fighting.ts';
import { GUNNERY } from '../../content/bots/gunnery.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { WEAPONS, type Weapon } from '../../content/weapons.ts';
import { flatDistance, type Vec3 } from '../../core/vec3.ts';
import { chooseRefuge, fleeTo } from '../driving/refuge.ts';
import { exposedHeightM } from '../gunner.ts';
import { isIndirect } from '../gunnery/weaponChoice.ts';
import type { Situation } from '../situation.ts';
import type { BotState } from './state.ts';

interface Plan {
  readonly sinceTick: number;
  readonly untilTick: number;
  cover: Vec3 | null;
  isCaught: boolean;
}

const ARRIVAL_M = 4;

export function canShell({ self, crew, target, tick }: Situation): boolean {
  if (target?.kind !== 'tank' || crew.depthM > 0 || tick - target.knownTick > GUNNERY.blindFireTicks) return false;
  const rangeM = flatDistance(self.position, target.position);
  const reaches = (weapon: Weapon): boolean =>
    isIndirect(weapon) && weapon.role === 'indirect' && rangeM > weapon.minRangeM && rangeM < weapon.usefulRangeM;
  return rangeM > SHELLING.nearestM && crew.loadout.weapons.some((id) => reaches(WEAPONS[id]));
}

/** Somewhere near that the enemy's gun has no line to. */
function coverFrom(situation: Situation, enemy: Vec3): Vec3 | null {
  const refuge = chooseRefuge(situation, enemy, SHELLING.coverWithinM);
  return exposedHeightM(situation, enemy, refuge) === null ? refuge : null;
}

/** Stands behind cover while the gunner lobs shells at where the enemy was last seen or heard. */
export const shell: BotState<Plan> = {
  weight(situation, plan) {
    const { mind, personality, tick } = situation;
    if (personality.urges.shell === 0 || !canShell(situation)) return 0;
    if (!plan) return tick >= mind.nextShellTick && mind.lineOfFireTick < tick ? STATE_WEIGHTS.shell : 0;
    const isFiring = tick - Math.max(plan.sinceTick, mind.gunnery.firedTick) < SHELLING.patienceTicks;
    const isSafe = mind.hurtTick < plan.sinceTick && !plan.isCaught;
    return tick < plan.untilTick && isFiring && isSafe ? STATE_WEIGHTS.shell : 0;
  },

  begin({ mind, personality: { urges }, tick }) {
    const untilTick = tick + Math.min(SHELLING.longestTicks, SHELLING.usualTicks * urges.shell);
    mind.nextShellTick = tick + Math.round(SHELLING.intervalTicks / urges.shell);
    return { sinceTick: tick, untilTick, cover: null, isCaught: false };
  },

  act(situation, plan) {
    const { self, mind, target, tick } = situation;
    if (plan.cover && flatDistance(self.position, plan.cover) < ARRIVAL_M) plan.cover = null;
    if (!plan.cover && target && mind.lineOfFireTick === tick) {
      plan.cover = coverFrom(situation, target.position);
      plan.isCaught = !plan.cover;
    }
    return plan.cover ? fleeTo(situation, plan.cover) : {};
  },
};
