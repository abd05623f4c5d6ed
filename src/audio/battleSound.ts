import { type ClimateId, DEFAULT_CLIMATE } from '../content/climates.ts';
import type { Volumes } from '../content/settings.ts';
import { BATTLE_RECIPES } from '../content/sounds/catalogue.ts';
import type { MatchEvent } from '../protocol/event.ts';
import type { TeamView } from '../protocol/view.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import type { Listener } from './hearing.ts';
import { menuSound } from './menuSound.ts';
import { preload } from './soundBank.ts';
import { Soundscape } from './soundscape.ts';

/** Safari starts a context only from inside one of these. */
const GESTURES = ['pointerup', 'keydown', 'touchend'] as const;

/** A battle's sound on the page. It does nothing before the first gesture, while paused, or while muted. */
export class BattleSound {
  private output: { readonly context: AudioContext; readonly soundscape: Soundscape } | null = null;
  private isPaused = false;
  private hasEnded = false;
  private readonly listening = new AbortController();

  constructor(
    private readonly world: VoxelWorld,
    private volumes: Volumes,
    private readonly climate: ClimateId = DEFAULT_CLIMATE,
  ) {
    const { signal } = this.listening;
    for (const gesture of GESTURES) window.addEventListener(gesture, () => this.settle(), { capture: true, signal });
  }

  play(events: readonly MatchEvent[]): void {
    this.audible()?.play(events);
  }

  advance(view: TeamView, listeners: readonly Listener[], hour: number, dtS: number): void {
    // The gesture may have come before the battle, or from a gamepad, which sends no event.
    if (!this.output) this.settle();
    this.audible()?.advance(view, listeners, hour, dtS);
    if (view.winners && !this.hasEnded) this.announce(view, view.winners, listeners);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.output?.soundscape.mixer.setVolumes(volumes);
    this.settle();
  }

  pause(): void {
    this.isPaused = true;
    this.settle();
  }

  resume(): void {
    this.isPaused = false;
    this.settle();
  }

  dispose(): void {
    this.listening.abort();
    void this.output?.context.close();
    this.output = null;
  }

  private get isWanted(): boolean {
    const { master, effects, engines, ambience } = this.volumes;
    return !this.isPaused && !this.listening.signal.aborted && master * (effects + engines + ambience) > 0;
  }

  private audible(): Soundscape | null {
    return this.isWanted && this.output?.context.state === 'running' ? this.output.soundscape : null;
  }

  /** Opens, resumes or suspends the context, as is wanted. */
  private settle(): void {
    if (this.output) {
      void (this.isWanted ? this.output.context.resume() : this.output.context.suspend());
    } else if (this.isWanted && navigator.userActivation.hasBeenActive) {
      const context = new AudioContext();
      this.output = { context, soundscape: new Soundscape(context, this.world, this.volumes, this.climate) };
      void preload(BATTLE_RECIPES);
    }
  }

  /** Through the menus' output, so that it rings on once the battle has stopped. */
  private announce(view: TeamView, winners: readonly number[], listeners: readonly Listener[]): void {
    this.hasEnded = true;
    const teams = listeners.filter(({ tank }) => tank !== null).map((listener) => (listener.view ?? view).team);
    if (teams.length > 0) menuSound(teams.some((team) => winners.includes(team)) ? 'victory' : 'defeat', this.volumes);
  }
}
