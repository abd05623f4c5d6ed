import { DRIVES } from '../../src/content/parts.ts';
import { DEGREE, wrapAngle } from '../../src/core/angle.ts';
import { RESTING_LOOK_PITCH } from '../../src/render/camera/look.ts';

/** About where the chase camera turns, over the tracks. */
export const eyeHeightM = (depthM: number) => (depthM > 0 ? 3.7 : 5.2);

const ON_COURSE = 6 * DEGREE;

/**
 * What a player does about a prompt, going only by its keys and its mark: where to look, what to hold and for how long.
 * `player` is shaped as in the page's state.
 */
export function obey({ prompt, position: [x, y, z], heading, look, depth }, strideTicks: number) {
  const controls = prompt?.controls ?? [];
  const has = (control) => controls.includes(control);
  const mark = prompt?.mark?.position;
  const item = controls.find((control) => control.item)?.item;
  const isStop = /stop the drill|Let go/.test(prompt?.text);
  const drives = has('drive') || has('forward') || (has('dig') && !isStop);
  const yaw = mark ? Math.atan2(mark.x - x, mark.z - z) : look.yaw;
  const gapM = mark ? Math.hypot(mark.x - x, mark.z - z) : Infinity;
  let pitch = look.pitch;
  if (mark) pitch = has('drive') && !has('dig') ? RESTING_LOOK_PITCH : Math.atan2(mark.y - y - eyeHeightM(depth), gapM);
  else if (has('aimUp') || has('aimDown')) pitch += (has('aimUp') ? 8 : -8) * DEGREE;
  if (/hill/.test(prompt?.text)) pitch = RESTING_LOOK_PITCH;

  const held = ['reverse', 'fire', 'build', 'tool', 'nextTarget'].filter(has);
  if (has('dig') && !isStop) held.push('dig');
  let ticks = strideTicks;
  const error = drives && mark ? wrapAngle(yaw - heading) : 0;
  if (Math.abs(error) > ON_COURSE) {
    held.push(error > 0 ? 'left' : 'right');
    ticks = Math.max(3, Math.min(2 * ticks, Math.ceil((60 * Math.abs(error)) / DRIVES.tracks.turnRate)));
  }
  if (drives && Math.abs(error) < 3 * ON_COURSE) held.push('forward');
  // A tracked target is let go by a hand that moves, and a placed charge by nothing.
  const keepsLook = controls.length === 1 && has('fire');
  return { look: keepsLook ? look : { yaw, pitch }, held, item, ticks };
}
