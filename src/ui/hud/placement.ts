import type { Point } from '../../input/controlSample.ts';

/** A style that moves an element from the HUD's top left to a screen point, with no new layout. */
export function placedAt({ x, y }: Point): { translate: string } {
  return { translate: `${(x * 100).toFixed(2)}cqw ${(y * 100).toFixed(2)}cqh` };
}
