import { STUCK } from '../../content/navigation.ts';
import { TICK_S } from '../../content/units.ts';
import { cos } from '../../core/angle.ts';
import { rotate } from '../../core/pose.ts';
import { length, normalize, UP } from '../../core/vec3.ts';
import { courseOf } from '../shortcuts/course.ts';
import { workInHand } from '../shortcuts/work.ts';
import type { Situation } from '../situation.ts';
import { SLOWEST_MPS, wayOutM } from './progress.ts';

/** Whether the tank, going on as it does, will still be near where it has long been when its time is up. */
export function isConfined(situation: Situation): boolean {
  const { mind, self, tick } = situation;
  const { progress } = mind;
  const work = workInHand(situation);
  if (tick < progress.excusedUntilTick || work?.phase === 'wait') return false;
  const isSettingOff = work && (work.phase === 'lineUp' || tick - work.sinceTick < STUCK.settingOff.ticks);
  const speedMps = Math.max(isSettingOff ? STUCK.settingOff.speedMps : SLOWEST_MPS, length(self.velocity));
  const along = isSettingOff ? courseOf(work.shortcut) : normalize(self.velocity);
  const hasteTicks = rotate(self.rotation, UP).y < cos(STUCK.rough.tilt) ? STUCK.rough.hasteTicks : 0;
  return progress.haunts.some(
    (haunt) =>
      tick - haunt.tick >= STUCK.confinedTicks - hasteTicks &&
      tick - haunt.tick + wayOutM(situation, haunt, along) / speedMps / TICK_S > STUCK.deadlineTicks - hasteTicks,
  );
}
