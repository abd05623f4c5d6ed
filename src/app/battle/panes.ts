import { type Pane, WHOLE_PICTURE } from '../../render/pane.ts';

/** Three players stand side by side on a screen this much wider than it is high. */
const ULTRAWIDE = 2.2;

function columns(count: number, y = 0, height = 1): Pane[] {
  return Array.from({ length: count }, (_, index) => ({ x: index / count, y, width: 1 / count, height }));
}

function turned({ x, y, width, height }: Pane): Pane {
  return { x: y, y: x, width: height, height: width };
}

/** A pane for each player, which together fill a screen of this shape. */
export function splitScreen(players: number, aspect: number): Pane[] {
  if (players <= 1) return [WHOLE_PICTURE];
  if (players === 2 || (players === 3 && aspect < 1)) return aspect < 1 ? columns(players).map(turned) : columns(2);
  if (players === 3 && aspect > ULTRAWIDE) return columns(3);
  const quarters = [...columns(2, 0, 0.5), ...columns(2, 0.5, 0.5)];
  // A half as wide as the screen would be too flat to show both the tank and its lob.
  return players === 3 ? [columns(2)[0], quarters[1], quarters[3]] : quarters;
}
