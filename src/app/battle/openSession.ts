import type { Frame } from '../../protocol/frame.ts';
import type { TeamView } from '../../protocol/view.ts';
import { BattleRenderer } from '../../render/battleRenderer.ts';
import { ShownGround } from '../../render/shownGround.ts';
import { VoxelWorld } from '../../voxel/world.ts';
import { MatchClient } from '../matchClient.ts';
import { BattleSession, type SessionOptions } from './battleSession.ts';
import { Playback } from './playback.ts';
import { pictureOf, Viewport } from './viewport.ts';

/** Starts the match, paused, and loads its picture meanwhile. */
export async function openSession(options: SessionOptions): Promise<BattleSession> {
  const { setup, from, players, settings, hour } = options;
  const world = new VoxelWorld(from?.world ?? setup.map.world);
  const ground = new ShownGround(world);
  const canvas = document.createElement('canvas');
  const renderer = new BattleRenderer(canvas, ground.world, options.meshes, {
    ...pictureOf(settings),
    hour,
    climate: setup.map.climate,
  });
  const heard: { playback?: Playback } = {};
  const frames = (arrived: Frame[]): void => {
    if (heard.playback) heard.playback.receive(arrived);
    else heard.playback = new Playback(arrived[0]);
  };
  // A spectator has the first tank's view, and sends it no commands.
  const tanks = players.length > 0 ? players.map(({ tank }) => tank) : [0];
  const starting = MatchClient.start(setup, from, tanks, { frames, error: options.onError });
  const { starts } = setup.map;
  try {
    const [client] = await Promise.all([
      starting,
      renderer.load(starts[tanks[0] % starts.length].position, options.onProgress),
    ]);
    const playback = heard.playback as Playback;
    const firstViews = await withOwnTanks(playback.shown.views, tanks, client);
    const viewport = new Viewport(canvas, renderer, players.length);
    return new BattleSession(options, { world, ground, viewport, client, playback, firstViews });
  } catch (error) {
    renderer.dispose();
    starting.then(
      (client) => client.dispose(),
      () => {},
    );
    throw error;
  }
}

/** A pilot starts from its tank. One that is continued while it is dead starts from where its first tank stood. */
async function withOwnTanks(
  views: readonly TeamView[],
  tanks: readonly number[],
  client: MatchClient,
): Promise<readonly TeamView[]> {
  const isAlive = (view: TeamView, player: number): boolean => view.tanks.some(({ id }) => id === tanks[player]);
  if (views.every(isAlive)) return views;
  const opening = await client.openingViews();
  return views.map((view, player) => (isAlive(view, player) ? view : { ...view, tanks: opening[player].tanks }));
}
