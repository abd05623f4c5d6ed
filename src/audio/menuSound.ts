import type { Volumes } from '../content/settings.ts';
import { MENU_SOUNDS, type MenuSoundId } from '../content/sounds/signals.ts';
import { gainOfVolume } from './mixer.ts';
import { loadTakes } from './soundBank.ts';

/** An idle context keeps the audio hardware awake. */
const IDLE_MS = 6000;

/** Apart from the battle's, which is suspended while the pause menu shows. */
let context: AudioContext | undefined;
let idleTimer: number | undefined;
const playing = new Map<MenuSoundId, AudioBufferSourceNode>();

export function menuSound(name: MenuSoundId, volumes: Volumes): void {
  const recipe = MENU_SOUNDS[name];
  const gain = recipe.level * gainOfVolume(volumes.master) * gainOfVolume(volumes.effects);
  if (gain === 0 || !navigator.userActivation.hasBeenActive) return;
  context ??= new AudioContext();
  const output = context;
  window.clearTimeout(idleTimer);
  idleTimer = window.setTimeout(() => void output.suspend(), IDLE_MS);
  void Promise.all([loadTakes(recipe), output.resume()]).then(([[buffer]]) => {
    // A held key can't pile one sound on itself.
    playing.get(name)?.stop();
    const source = new AudioBufferSourceNode(output, { buffer });
    source.connect(new GainNode(output, { gain })).connect(output.destination);
    source.start();
    playing.set(name, source);
  });
}
