import { HULL } from '../../content/tank.ts';
import { wrapAngle } from '../../core/angle.ts';
import { addScaled, subtract, UP, type Vec3, yawOf } from '../../core/vec3.ts';
import type { TeamView } from '../../protocol/view.ts';
import type { Combatant, EnemyMark } from '../../ui/hud/hudState.ts';
import type { Pilot } from '../battle/pilot.ts';
import { seenEnemies } from '../battle/targeting.ts';

const MARK_HEIGHT_M = 3.6;
const SCREEN_MARGIN = 0.02;
/** The oval that the arrows stand on, as shares of the screen: inside the panels at its edges. */
const ARROW_OVAL = { x: 0.44, y: 0.28 };

/** Where a point lies round the tank, clockwise from the way that the player looks. */
export function screenBearing(pilot: Pilot, from: Vec3, point: Vec3): number {
  return wrapAngle(pilot.gaze.look.yaw - yawOf(subtract(point, from)));
}

export function enemyMarks(pilot: Pilot, view: TeamView, combatants: readonly Combatant[]): EnemyMark[] {
  const own = pilot.ownTank(view);
  if (!own) return [];
  return seenEnemies(view).map((tank) => {
    const mark = {
      enemy: combatants[tank.id],
      healthShare: tank.health / HULL.health,
      tracked: tank.id === pilot.gaze.trackedId,
    };
    const { x, y, inFront } = pilot.lens.project(addScaled(tank.position, UP, MARK_HEIGHT_M));
    const onScreen = inFront && Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) < 0.5 - SCREEN_MARGIN;
    if (onScreen) return { ...mark, at: { x, y }, arrowAngle: null };
    // An enemy in front leaves by the screen's edge, and its arrow has to appear near that place.
    const angle = inFront ? Math.atan2(x - 0.5, 0.5 - y) : screenBearing(pilot, own.position, tank.position);
    const at = { x: 0.5 + ARROW_OVAL.x * Math.sin(angle), y: 0.5 - ARROW_OVAL.y * Math.cos(angle) };
    return { ...mark, at, arrowAngle: angle };
  });
}
