import type { ClimateId } from '../content/climates.ts';
import type { Volumes } from '../content/settings.ts';
import { VOICES } from '../content/sound.ts';
import type { MatchEvent } from '../protocol/event.ts';
import type { TeamView } from '../protocol/view.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { Ambience } from './cues/ambience.ts';
import { CrewCues } from './cues/crewCues.ts';
import type { Cue } from './cues/cue.ts';
import { eventCues } from './cues/eventCues.ts';
import { fieldCues } from './cues/fieldCues.ts';
import { TankCues } from './cues/tankCues.ts';
import { earOf, type Listener } from './hearing.ts';
import { Mixer } from './mixer.ts';
import { Voices } from './voices.ts';

/** All that a battle sounds like, on any audio context: the page's, or an offline one that measures it. */
export class Soundscape {
  readonly mixer: Mixer;
  readonly voices: Voices;
  private readonly tanks: TankCues;
  private readonly crews = new CrewCues();
  private readonly ambience: Ambience;
  private events: MatchEvent[] = [];
  private sinceFollowedS = 0;

  constructor(
    context: BaseAudioContext,
    private readonly world: VoxelWorld,
    volumes: Volumes,
    climate: ClimateId,
  ) {
    this.mixer = new Mixer(context, volumes);
    this.voices = new Voices(this.mixer, world);
    this.tanks = new TankCues(world);
    this.ambience = new Ambience(world, climate);
  }

  /** They sound at the next `advance`, which knows where the listeners are. */
  play(events: readonly MatchEvent[]): void {
    for (const event of events) this.events.push(event);
  }

  advance(view: TeamView, listeners: readonly Listener[], hour: number, dtS: number): void {
    const { events, world } = this;
    this.sinceFollowedS += dtS;
    const isFollowing = this.sinceFollowedS >= VOICES.followS;
    if (events.length === 0 && !isFollowing) return;
    this.events = [];
    const ears = listeners.map((listener) => earOf(world, listener, view));
    if (ears.length === 0) {
      this.voices.sustain([], ears);
      return;
    }

    const cues: Cue[] = [];
    for (const event of events) {
      cues.push(...eventCues(event, ears, world));
      this.tanks.notice(event);
      this.ambience.notice(event, ears);
    }
    if (isFollowing) {
      const elapsedS = this.sinceFollowedS;
      this.sinceFollowedS = 0;
      cues.push(
        ...this.tanks.follow(ears, elapsedS),
        ...this.crews.follow(ears),
        ...fieldCues(ears),
        ...this.ambience.follow(ears, hour, elapsedS),
      );
      this.voices.sustain(
        cues.filter(({ source }) => source),
        ears,
      );
      this.mixer.setEnclosure(ears.filter(({ medium }) => medium === 'earth').length / ears.length);
    }
    this.voices.start(
      cues.filter(({ source }) => !source),
      ears,
    );
  }
}
