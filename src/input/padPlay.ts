import { actionOf, PAD_BINDINGS } from './bindings.ts';
import type { Controls } from './controls.ts';
import type { PadReading } from './gamepads.ts';

/** Feeds one reading to `controls`. A player with several gamepads in reach has the one last touched. */
export function feedPad(controls: Controls, { index, drive, aim, pressed, released }: PadReading): void {
  if (drive || aim || pressed.length > 0) {
    controls.device = 'pad';
    controls.pad = index;
  }
  if (controls.pad === index) controls.padSticks = { drive, aim };
  for (const button of released) controls.release(`pad ${index} ${button}`);
  for (const button of pressed) {
    const action = actionOf(PAD_BINDINGS, button);
    if (action) controls.hold(`pad ${index} ${button}`, action);
  }
}
