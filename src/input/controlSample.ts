export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Stick {
  /** Where the stick stands on the screen, in CSS pixels. */
  readonly centre: Point;
  /** Up to 1 long; +x is right and +y is down. */
  readonly push: Point;
}

/** What the player did since the last sample, on whatever device. */
export interface ControlSample {
  readonly throttle: number;
  readonly steer: number;
  readonly stick: Stick | null;
  /** A gamepad's right stick, for a camera under which it points and doesn't turn. */
  readonly aimPush: Point | null;
  /** How much help the device needs with aiming. */
  readonly assist: 'none' | 'near' | 'full';
  /** Radians to add to the look. */
  readonly turn: { readonly yaw: number; readonly pitch: number };
  /** Where a mouse that isn't captured points, 0 to 1 from the top left. */
  readonly cursor: Point | null;
  /** Keys and a free cursor turn the view slowly, so with them it also turns with the hull. */
  readonly lookFollowsHull: boolean;
  readonly fire: boolean;
  readonly dig: boolean;
  readonly build: boolean;
  /** The controls were taken away: a Build that was held has not been let go on purpose. */
  readonly interrupted: boolean;
  readonly tool: boolean;
  /** While digging, a press of the up or down arrow: 1 or -1. */
  readonly slopeStep: number;
  readonly slot: number | null;
  readonly slotSteps: number;
  /** A ready loadout that was tapped or clicked. */
  readonly kit: number | null;
  readonly nextKit: boolean;
  readonly nextTarget: boolean;
  /** In CSS pixels. */
  readonly tap: Point | null;
}

export function gapPx(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
