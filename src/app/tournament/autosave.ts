import { signal } from '@preact/signals';
import { encodeSave } from '../../formats/tournamentSave.ts';
import { storageFaultOf } from '../../platform/database.ts';
import { type PartChanges, readParts, writeParts } from '../../platform/tournamentStore.ts';
import type { SaveState, Saving } from '../../ui/tournament/saveStatus.tsx';
import { packMap } from '../mapFiles.ts';
import type { Progress } from './progress.ts';

/** Keeps storage up with one tournament: a write at a time, of the newest progress, with only the maps that changed. */
export class Autosave implements Saving {
  readonly state = signal<SaveState>('saved');
  private wanted: Progress | null;
  private queue: Promise<void> = Promise.resolve();

  /** `stored` is what storage holds of this tournament, and `stamp` what it bore when it was last looked at. */
  constructor(
    private stamp: unknown,
    private stored: Progress | null,
    isOn = true,
  ) {
    this.wanted = stored;
    if (!isOn) this.state.value = 'off';
  }

  /** Settles once all that was asked for has been written, or has failed to be. */
  get settled(): Promise<void> {
    return this.queue;
  }

  keep(progress: Progress): void {
    this.wanted = progress;
    if (this.state.value !== 'off' && this.state.value !== 'overtaken') this.enqueue(false);
  }

  /** The player's word to try again, over whatever another tab has saved. */
  insist(): void {
    this.enqueue(this.state.value === 'overtaken');
  }

  private enqueue(replaces: boolean): void {
    this.state.value = 'saving';
    this.queue = this.queue.then(async () => {
      const progress = this.wanted;
      const state = await this.write(progress, replaces).catch(storageFaultOf);
      if (progress === this.wanted || state === 'overtaken') this.state.value = state;
    });
  }

  private async write(progress: Progress | null, replaces: boolean): Promise<SaveState> {
    if (replaces) {
      this.stored = null;
      this.stamp = (await readParts()).stamp;
    }
    if (!progress || progress === this.stored) return 'saved';
    const changes: PartChanges = { save: encodeSave(progress.save) };
    for (const name of ['ground', 'scars'] as const) {
      const map = progress[name];
      if (map !== this.stored?.[name]) changes[name] = map && (await packMap(map));
    }
    const stamp = await writeParts(this.stamp, changes);
    if (stamp === null) return 'overtaken';
    this.stamp = stamp;
    this.stored = progress;
    return 'saved';
  }
}
