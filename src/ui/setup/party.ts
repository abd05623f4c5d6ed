import { KIT_IDS, type KitId } from '../../content/kits.ts';
import { MAX_PLAYERS } from '../../content/modes.ts';
import { clash, padOf, type StationId } from '../../input/stations.ts';

export interface Player {
  readonly station: StationId;
  readonly kit: KitId;
}

const KEYBOARD_STATIONS: readonly StationId[] = ['desk', 'leftKeys', 'rightKeys'];

export function padStation(pad: number): StationId {
  return `pad${pad}`;
}

export function isStation(text: unknown): text is StationId {
  return typeof text === 'string' && (/^(any|pad\d)$/.test(text) || KEYBOARD_STATIONS.some((id) => id === text));
}

/** One to four players, no two of whom need the same keys or pad. */
export function isParty(players: readonly Player[]): boolean {
  const isApart = players.every((a, index) => players.slice(index + 1).every((b) => !clash(a.station, b.station)));
  return isApart && players.length >= 1 && players.length <= MAX_PLAYERS;
}

/** The part of the keyboard that one more player could have. */
export function spareKeys(players: readonly Player[]): StationId | undefined {
  const taken = players.map(({ station }) => (station === 'any' ? 'desk' : station));
  return KEYBOARD_STATIONS.find((id) => taken.every((station) => !clash(station, id)));
}

/** Whoever had every device keeps `leadStation`, or the desk if that is the one that joins. */
export function withPlayer(
  players: readonly Player[],
  station: StationId,
  leadStation: StationId = 'desk',
): readonly Player[] {
  const kept = leadStation === station ? 'desk' : leadStation;
  const seated = players.map((player) => (player.station === 'any' ? { ...player, station: kept } : player));
  const party = [...seated, { station, kit: KIT_IDS[players.length % KIT_IDS.length] }];
  return isParty(party) ? party : players;
}

/** A player who is left alone gets every device back, and there is always one. */
export function keeping(players: readonly Player[], stays: (player: Player) => boolean): readonly Player[] {
  const left = players.filter(stays);
  return left.length > 1 ? left : [{ ...(left[0] ?? players[0]), station: 'any' }];
}

export function isPluggedIn({ station }: Player, pads: readonly number[]): boolean {
  const pad = padOf(station);
  return pad === null || pads.includes(pad);
}

/** The next device that nobody else is using; the player's own if there is none. */
export function nextStation(players: readonly Player[], player: Player, pads: readonly number[]): StationId {
  const free = [...KEYBOARD_STATIONS, ...pads.map(padStation)].filter((id) =>
    players.every((other) => other === player || !clash(other.station, id)),
  );
  return free[(free.indexOf(player.station) + 1) % free.length] ?? player.station;
}
