import { type Remote, wrap } from 'comlink';
import { SYNTH_RATE_HZ } from '../content/sound.ts';
import type { Recipe } from '../content/sounds/recipe.ts';
import type { RenderTakes } from './synth/synthWorker.ts';

const rendered = new Map<Recipe, readonly AudioBuffer[]>();
const requests = new Map<Recipe, Promise<readonly AudioBuffer[]>>();
let renderTakes: Remote<RenderTakes> | undefined;

async function render(recipe: Recipe): Promise<readonly AudioBuffer[]> {
  renderTakes ??= wrap<RenderTakes>(new Worker(new URL('./synth/synthWorker.ts', import.meta.url), { type: 'module' }));
  const takes = (await renderTakes(recipe)).map((samples) => {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SYNTH_RATE_HZ });
    buffer.copyToChannel(samples, 0);
    return buffer;
  });
  rendered.set(recipe, takes);
  return takes;
}

/** A recipe is rendered once, in a worker, and kept for as long as the page lives. */
export function loadTakes(recipe: Recipe): Promise<readonly AudioBuffer[]> {
  const request = requests.get(recipe) ?? render(recipe);
  requests.set(recipe, request);
  return request;
}

/** Nothing if it isn't rendered yet; it then soon will be. */
export function takesOf(recipe: Recipe): readonly AudioBuffer[] | undefined {
  const takes = rendered.get(recipe);
  if (!takes) void loadTakes(recipe);
  return takes;
}

/** One at a time, so that a sound that is wanted now waits behind at most one of these. */
export async function preload(recipes: readonly Recipe[]): Promise<void> {
  for (const recipe of recipes) await loadTakes(recipe);
}
