import { MODES } from '../../content/modes.ts';
import { InputError } from '../../core/inputError.ts';
import type { Backup, Parts, StoredValue } from '../../formats/backupFile.ts';
import { decodeCard, encodeCard, type MapCard } from '../../formats/mapCard.ts';
import { decodeBattle } from '../../formats/suspendedBattle.ts';
import { decodeSave } from '../../formats/tournamentSave.ts';
import { randomId } from '../randomId.ts';
import { type Change, isSameValue, PLACES, type Place, RECORD_PREFIX } from './storedData.ts';

/** One line of what restoring would do. */
export interface RestoreStep {
  readonly name: string;
  readonly note: string;
  /** It would take the place of something that is here, and so needs the player's word. */
  readonly replaces: boolean;
  readonly changes: readonly Change[];
}

type Stored = ReadonlyMap<string, Parts>;

const NOTHING: Parts = new Map();
const SETTINGS_KEYS = ['settings', 'controls', 'setup'].map((name) => RECORD_PREFIX + name);

/** What there is only one of. The first place's `save` says what it is. */
const SINGLES = [
  {
    name: 'Tournament',
    places: ['overburden.tournament', 'overburden.suspended.round'],
    describe(save: unknown): string {
      const { tournament, mapName } = decodeSave(save);
      return `${mapName}, ${tournament.played} of ${tournament.rounds} rounds played`;
    },
  },
  {
    name: 'Suspended battle',
    places: ['overburden.suspended.single'],
    describe(save: unknown): string {
      const { mode, mapName } = decodeBattle(save);
      return `${MODES[mode].name} on ${mapName}`;
    },
  },
] as const;

/** null if `read` refuses what it is given. */
function readable<Result>(read: (stored: unknown) => Result, stored: unknown): Result | null {
  try {
    return read(stored);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

function isSame(a: Parts, b: Parts): boolean {
  return a.size === b.size && [...a].every(([key, value]) => isSameValue(value, b.get(key)));
}

/** Keys of the form `id/part`, by id and then by part. */
function byId(parts: Parts = NOTHING): Map<string, Map<string, StoredValue>> {
  const items = new Map<string, Map<string, StoredValue>>();
  for (const [key, value] of parts) {
    const [, id, part] = /^([^/]+)\/([^/]+)$/.exec(key) ?? [];
    if (id) items.set(id, (items.get(id) ?? new Map()).set(part, value));
  }
  return items;
}

function keyed(id: string, parts: Parts): [string, StoredValue][] {
  return [...parts].map(([part, value]) => [`${id}/${part}`, value]);
}

function counted(counts: Readonly<Record<string, number>>): string {
  return Object.entries(counts)
    .flatMap(([what, count]) => (count > 0 ? `${count} ${what}` : []))
    .join(', ');
}

function cardOf(map: Parts): MapCard | null {
  return readable(decodeCard, map.get('card'));
}

function isLive(map: Parts): boolean {
  return cardOf(map)?.deletedAt === null;
}

/** No map is ever written over: one that has changed since comes back beside the one that is here. */
function mapsStep(backup: Stored, here: Stored): RestoreStep {
  const place = 'overburden.maps';
  const mine = byId(here.get(place));
  const counts = { 'to add': 0, 'to add beside a changed one': 0, 'here already': 0 };
  const values = [...byId(backup.get(place))].flatMap(([id, parts]) => {
    const [card, namesake] = [cardOf(parts), mine.get(id)];
    const alike = [...mine.values()].filter((other) => isSameValue(other.get('file'), parts.get('file')));
    if (namesake && alike.some((other) => !isLive(parts) || isLive(other))) {
      counts['here already']++;
      return [];
    }
    // Its namesake, if it is alike, has been deleted since.
    if (!namesake || (alike.includes(namesake) && cardOf(namesake))) {
      counts['to add']++;
      return keyed(id, parts);
    }
    counts['to add beside a changed one']++;
    if (card) parts.set('card', encodeCard({ ...card, name: `${card.name} (backup)` }));
    return keyed(randomId(), parts);
  });
  return { name: 'Maps', note: counted(counts), replaces: false, changes: [{ place, values: new Map(values) }] };
}

function replaysStep(backup: Stored, here: Stored): RestoreStep {
  const place = 'overburden.replays';
  const [mine, theirs] = [byId(here.get(place)), byId(backup.get(place))];
  const missing = [...theirs].filter(([id]) => !mine.has(id));
  const note = counted({ 'to add': missing.length, 'here already': theirs.size - missing.length });
  const values = new Map(missing.flatMap(([id, parts]) => keyed(id, parts)));
  return { name: 'Replays', note, replaces: false, changes: [{ place, values }] };
}

function singleStep({ name, places, describe }: (typeof SINGLES)[number], backup: Stored, here: Stored): RestoreStep {
  const leaving = (note: string): RestoreStep => ({ name, note, replaces: false, changes: [] });
  const [theirs, mine] = [backup, here].map((stored) => stored.get(places[0])?.get('save'));
  if (theirs === undefined) return leaving('');
  if (places.every((place) => isSame(backup.get(place) ?? NOTHING, here.get(place) ?? NOTHING)))
    return leaving('Here already');
  const about = readable(describe, theirs);
  if (about === null) return leaving('Left out: it is damaged, or from a newer Overburden');
  const changes = places.map((place): Change => {
    const gone = ['exact', ...(here.get(place) ?? NOTHING).keys()].map((key) => [key, null] as const);
    return { place, values: new Map<string, StoredValue | null>([...gone, ...(backup.get(place) ?? NOTHING)]) };
  });
  if (mine === undefined) return { name, note: about, replaces: false, changes };
  const note = `Backup: ${about}. Here: ${readable(describe, mine) ?? 'one that this Overburden can’t open'}.`;
  return { name, note, replaces: true, changes };
}

function recordsStep(backup: Stored, here: Stored): RestoreStep {
  const mine = here.get('records') ?? NOTHING;
  const theirs = [...(backup.get('records') ?? NOTHING)].filter(
    ([key, text]) => key.startsWith(RECORD_PREFIX) && typeof text === 'string',
  );
  const differing = theirs.filter(([key, text]) => mine.get(key) !== text);
  // The rest are the game's own notes, such as which offers it has made, and those that are here stand.
  const values = new Map(differing.filter(([key]) => !mine.has(key) || SETTINGS_KEYS.includes(key)));
  const replaces = [...values.keys()].some((key) => mine.has(key));
  const note = replaces ? 'They differ from those here' : values.size > 0 ? 'To restore' : 'Here already';
  return {
    name: 'Settings and controls',
    note: theirs.length > 0 ? note : '',
    replaces,
    changes: [{ place: 'records', values }],
  };
}

/** A step for each kind of thing in the backup. Throws an InputError if it holds a kind that this build doesn't know. */
export function planRestore(name: string, { places: backup }: Backup, here: ReadonlyMap<Place, Parts>): RestoreStep[] {
  if (![...backup.keys()].every((place) => PLACES.includes(place as Place)))
    throw new InputError(`${name} is from a newer Overburden.`);
  const singles = SINGLES.map((single) => singleStep(single, backup, here));
  return [mapsStep(backup, here), replaysStep(backup, here), ...singles, recordsStep(backup, here)]
    .filter(({ note }) => note !== '')
    .map((step) => ({ ...step, changes: step.changes.filter(({ values }) => values.size > 0) }));
}
