import type { Proof } from '../match/proof.ts';
import type { TeamView } from '../protocol/view.ts';
import type { CameraRig } from '../render/camera/rig.ts';
import type { Game } from './game.ts';
import { editorOf, type PageState, pageState } from './pageState.ts';

/** `window.overburden`: for scripts and tests. */
interface PageApi {
  state(): PageState;
  /**
   * With `clock=manual`: runs the match on and draws once, unless `draw` is false. It waits for loading.
   * On the title it moves the bots' battle, and in the editor a held tool and the camera.
   */
  step(ticks?: number, options?: { draw?: boolean }): Promise<void>;
  /** A copy of all that the screen knows of the battle: tanks, shells, wrecks, falling pieces and so on. */
  view(): TeamView | null;
  /** The hash of the match worker's own terrain, to compare with the page's. */
  matchTerrainHash(): Promise<number | null>;
  /** Plays a replay file to its end with no picture, as `overburden replay` does. */
  replay(file: Uint8Array): Promise<Proof>;
  /** Puts the camera anywhere from the next frame on, for pictures; null gives it back. */
  placeCamera(place: Parameters<CameraRig['place']>[0]): void;
}

declare global {
  interface Window {
    overburden: PageApi;
  }
}

export function pageApi(game: Game): PageApi {
  let lastStep: Promise<unknown> = Promise.resolve();
  const shown = () => game.host.battle?.session ?? game.titleBattle.session;
  return {
    state: () => pageState(game),
    async step(ticks = 1, { draw = true } = {}) {
      if (!Number.isInteger(ticks) || ticks < 0)
        throw new RangeError(`step() takes a whole number of ticks, not ${ticks}.`);
      const step = lastStep
        .then(() => game.host.loading)
        .then(() =>
          (game.host.battle?.clock ?? game.replays.viewer ?? editorOf(game) ?? game.titleBattle).step(ticks, draw),
        );
      lastStep = Promise.allSettled([step]);
      await step;
    },
    view: () => structuredClone(game.replays.viewer?.reel.view ?? shown()?.view ?? null),
    matchTerrainHash: async () => (await game.host.battle?.session.client.debug())?.terrainHash ?? null,
    replay: (file) => game.replays.prove(file),
    placeCamera: (place) => (editorOf(game) ?? shown()?.viewport.renderer.rig)?.place(place),
  };
}
