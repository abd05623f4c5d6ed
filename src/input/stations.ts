/**
 * What one player plays with. 'any' is for a player alone: keyboard, mouse, touch and every gamepad. 'desk' is the
 * same without gamepads.
 */
export type StationId = 'any' | 'desk' | 'leftKeys' | 'rightKeys' | `pad${number}`;

const NAMES: Readonly<Record<string, string>> = {
  any: 'Any device',
  desk: 'Keyboard and mouse',
  leftKeys: 'Keyboard, left half',
  rightKeys: 'Keyboard, right half',
};

/** The gamepad's index, if the station is one. */
export function padOf(station: StationId): number | null {
  return station.startsWith('pad') ? Number(station.slice('pad'.length)) : null;
}

export function stationName(station: StationId): string {
  const pad = padOf(station);
  return pad === null ? NAMES[station] : `Gamepad ${pad + 1}`;
}

/** Two players can't have these at once. A mouse player leaves the arrows to the right half, but needs the left. */
export function clash(a: StationId, b: StationId): boolean {
  const pair = [a, b];
  return a === b || pair.includes('any') || (pair.includes('desk') && pair.includes('leftKeys'));
}
