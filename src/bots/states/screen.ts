import { SCREENING } from '../../content/bots/fighting.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { addScaled, direction, type Vec3 } from '../../core/vec3.ts';
import { canShootFor, orderShot, useTool } from '../devices.ts';
import { bearingTo } from '../driving/steering.ts';
import { groundNear } from '../ground.ts';
import { isIndirect } from '../gunnery/weaponChoice.ts';
import type { Situation } from '../situation.ts';
import { canShell } from './shell.ts';
import type { BotState } from './state.ts';

interface Plan {
  readonly sinceTick: number;
  readonly isSmoke: boolean;
}

function placeForWall(situation: Situation): Vec3 | null {
  const { self, target } = situation;
  if (!target) return null;
  const toward = direction(bearingTo(situation, target.position));
  const place = groundNear(situation, addScaled(self.position, toward, SCREENING.wallM));
  return place && canShootFor(situation, 'wall', place) ? place : null;
}

/** Under fire from a gun that needs a line, it throws up a wall or smoke, and shells the enemy from behind that. */
export const screen: BotState<Plan> = {
  weight(situation, plan) {
    const { mind, others, target, personality, tick } = situation;
    if (plan) {
      const upTick = plan.sinceTick + SCREENING.risingTicks;
      const isHidden = Math.max(mind.lineOfFireTick, mind.hurtTick) < upTick;
      return isHidden && tick < upTick + SCREENING.longestTicks && canShell(situation) ? STATE_WEIGHTS.screen : 0;
    }
    if (personality.urges.shell === 0 || tick < mind.nextScreenTick || mind.lineOfFireTick < tick) return 0;
    const isUnderGun = others.some(({ id, weapon }) => id === target?.id && !isIndirect(WEAPONS[weapon]));
    if (!isUnderGun || tick - mind.gunnery.firedTick > SCREENING.afterShotTicks || !canShell(situation)) return 0;
    return useTool(situation, 'smoke').tool || placeForWall(situation) ? STATE_WEIGHTS.screen : 0;
  },

  begin(situation) {
    const { mind, skill, tick } = situation;
    mind.nextScreenTick = tick + SCREENING.waitTicks / skill.judgement;
    const wall = placeForWall(situation);
    if (wall) orderShot(situation, 'wall', wall);
    return { sinceTick: tick, isSmoke: !wall };
  },

  act: (situation, plan) => (plan.isSmoke ? useTool(situation, 'smoke') : {}),
};
