import { actionOf, PAD_STICKS } from './bindings.ts';
import type { Controls } from './controls.ts';
import type { PadReading } from './gamepads.ts';
import { bindingsOf } from './preferences.ts';

const STICK_ACTIONS = Object.values(PAD_STICKS).flat();

/** Feeds one reading to `controls`. A player with several gamepads in reach has the one last touched. */
export function feedPad(controls: Controls, { index, scheme, drive, aim, pressed, released }: PadReading): void {
  if (drive || aim || pressed.length > 0) {
    controls.device = 'pad';
    controls.pad = index;
  }
  if (controls.pad === index) controls.padSticks = { drive, aim };
  for (const code of released) controls.release(`pad ${index} ${code}`);
  for (const code of pressed) {
    const action = actionOf(bindingsOf(scheme), code);
    if (action && !STICK_ACTIONS.includes(action)) controls.hold(`pad ${index} ${code}`, action);
  }
}
