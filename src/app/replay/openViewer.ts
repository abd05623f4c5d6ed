import { InputError } from '../../core/inputError.ts';
import { otherRules } from '../../formats/replayFile.ts';
import { openingOf } from '../../formats/replayGround.ts';
import { RULES_FINGERPRINT } from '../../match/fingerprint.ts';
import type { Opening } from '../../match/replayer.ts';
import { settings } from '../../platform/settings.ts';
import type { Replay, ReplayBattle } from '../../protocol/recording.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { type BattleLoader, type LoadingEvents, TERRAIN_SHARE } from '../battle/battleLoader.ts';
import type { Venue } from '../flow/venue.ts';
import { unpackMap } from '../mapFiles.ts';
import { ProjectorClient } from './projectorClient.ts';
import { ReplayPicture } from './replayPicture.ts';
import { Viewer, type ViewerEvents } from './viewer.ts';

/** A replay that has been read, and what it is called in messages. */
export interface OpenReplay extends Replay {
  readonly name: string;
  readonly file: Uint8Array;
}

export function groundOf({ name, ground }: OpenReplay, loader: BattleLoader, on: LoadingEvents): Promise<BattleMap> {
  return ground instanceof Uint8Array
    ? unpackMap(`The map in ${name}`, ground)
    : loader.watchedMap({ kind: 'shipped', ...ground }, ground.seed, on);
}

/** All that it makes is disposed of when `on.left` aborts. */
export async function openViewer(
  venue: Venue,
  replay: OpenReplay,
  battle: ReplayBattle,
  on: LoadingEvents & ViewerEvents,
): Promise<{ viewer: Viewer; client: ProjectorClient; opening: Opening }> {
  const { left } = on;
  const loader = await venue.loader.get();
  const opening = openingOf(replay.name, replay, battle, await groundOf(replay, loader, on), RULES_FINGERPRINT);
  left.throwIfAborted();
  const client = new ProjectorClient(left);
  const picture = new ReplayPicture(opening, replay.hour, loader.watchedPool(on), settings.value);
  left.addEventListener('abort', () => picture.dispose());
  const { starts } = opening.map;
  const start = async (): Promise<void> => {
    if (await client.open(battle, opening)) return;
    const why = replay.rules === RULES_FINGERPRINT ? `${replay.name} is damaged` : otherRules(replay.name);
    throw new InputError(`${why}: the battle doesn’t begin as it did, so it can’t be played.`);
  };
  const onProgress = (share: number): void => on.progress('picture', TERRAIN_SHARE + share * (1 - TERRAIN_SHARE));
  const near = starts[(battle.players[0] ?? 0) % starts.length].position;
  await Promise.all([start(), picture.renderer.load(near, onProgress)]);
  const first = await client.ask((projector) => projector.landing(null));
  left.throwIfAborted();
  venue.stage.prepend(picture.viewport.canvas);
  return { viewer: new Viewer(venue, picture, client, battle, first, on), client, opening };
}
