import { atHeight, dot, normalize, subtract, type Vec3 } from '../../core/vec3.ts';
import type { Shortcut } from '../../nav/shortcuts.ts';
import type { Work } from '../driving/driver.ts';
import type { Situation } from '../situation.ts';
import type { Orders } from '../states/state.ts';

/** What one decision makes of a shortcut that is under way. */
export type Step = Orders | 'done' | 'failed';

export function enterPhase({ tick }: Situation, work: Work, phase: Work['phase'], allowedTicks: number): void {
  work.phase = phase;
  work.sinceTick = tick;
  work.untilTick = tick + allowedTicks;
}

/** The level unit direction in which a shortcut runs. */
export function courseOf({ mouth, exit }: Shortcut): Vec3 {
  return normalize(subtract(atHeight(exit, mouth.y), mouth));
}

/** How far the tank is beyond a point of a shortcut, along its course. */
export function beyondM({ self }: Situation, shortcut: Shortcut, point: Vec3): number {
  return dot(subtract(self.position, point), courseOf(shortcut));
}
