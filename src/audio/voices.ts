import { type BusId, VOICES } from '../content/sound.ts';
import type { Recipe } from '../content/sounds/recipe.ts';
import { distance } from '../core/vec3.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { Channel } from './channel.ts';
import type { Cue } from './cues/cue.ts';
import { carry, type Ear, type Heard, hear, hearDirectly, nearestEar } from './hearing.ts';
import type { Mixer } from './mixer.ts';
import { takesOf } from './soundBank.ts';
import { VoiceLimit } from './voiceLimit.ts';

interface Ranked {
  readonly cue: Cue;
  readonly ear: Ear;
  readonly weight: number;
  /** Before muffling, which takes a ray. */
  readonly importance: number;
}

interface Loop {
  readonly recipe: Recipe;
  readonly channel: Channel;
}

function levelOf({ recipe, gain = 1 }: Cue): number {
  return recipe.level * gain;
}

function spread(share: number): number {
  return 1 + share * (2 * Math.random() - 1);
}

/** The audible cues, the most important first. */
function rank(cues: readonly Cue[], ears: readonly Ear[]): Ranked[] {
  const ranked: Ranked[] = [];
  for (const cue of cues) {
    const { position, recipe } = cue;
    const ear = position ? nearestEar(ears, position) : ears[0];
    const loudness = levelOf(cue) * (position ? carry(distance(position, ear.position), recipe.reachM) : 1);
    const weight = position ? 1 : VOICES.ownImportance;
    if (loudness >= VOICES.faintest) ranked.push({ cue, ear, weight, importance: loudness * weight });
  }
  return ranked.sort((a, b) => b.importance - a.importance);
}

/** Gives cues voices, as far as the limits allow. */
export class Voices {
  private readonly limit = new VoiceLimit(VOICES.shots);
  private readonly idle: Record<BusId, Channel[]> = { effects: [], engines: [], ambience: [] };
  private readonly lastPlayed = new Map<Recipe, { atS: number; importance: number; take: number }>();
  private loops = new Map<string, Loop>();
  private crowdedOut = 0;

  constructor(
    private readonly mixer: Mixer,
    private readonly world: VoxelWorld,
  ) {}

  stats(): { voices: number; drops: number } {
    const voices = this.limit.countAt(this.mixer.context.currentTime) + this.loops.size;
    return { voices, drops: this.limit.drops + this.crowdedOut };
  }

  start(cues: readonly Cue[], ears: readonly Ear[]): void {
    const nowS = this.mixer.context.currentTime;
    let room: number = VOICES.startsAFrame;
    for (const ranked of rank(cues, ears)) {
      const { recipe } = ranked.cue;
      const takes = takesOf(recipe);
      const last = this.lastPlayed.get(recipe);
      const isTooSoon =
        last && nowS - last.atS < (recipe.gapS ?? VOICES.gapS) && ranked.importance < 2 * last.importance;
      if (!takes || isTooSoon) continue;
      if (room-- <= 0) {
        this.crowdedOut++;
        continue;
      }
      const take = ((last?.take ?? 0) + 1) % takes.length;
      this.lastPlayed.set(recipe, { atS: nowS, importance: ranked.importance, take });
      this.startShot(ranked, takes[take], nowS);
    }
  }

  /** Plays the most important of these loops, and fades out all others. */
  sustain(cues: readonly Cue[], ears: readonly Ear[]): void {
    const playing = new Map<string, Loop>();
    let room: number = VOICES.startsAFrame;
    for (const ranked of rank(cues, ears)) {
      const { recipe, source = '', rate = 1, bus } = ranked.cue;
      const takes = takesOf(recipe);
      if (!takes || playing.has(source) || playing.size >= VOICES.loops) continue;
      let loop = this.loops.get(source);
      if (loop?.recipe !== recipe && room-- <= 0) continue;
      const heard = this.heard(ranked, 1);
      if (loop?.recipe !== recipe) {
        loop = { recipe, channel: this.channelOn(bus) };
        loop.channel.start(takes[0], heard, rate, 'loop');
      }
      loop.channel.follow(heard, rate);
      playing.set(source, loop);
    }
    for (const [source, loop] of this.loops) if (playing.get(source) !== loop) loop.channel.stop(VOICES.followS);
    this.loops = playing;
  }

  private startShot(ranked: Ranked, buffer: AudioBuffer, nowS: number): void {
    const { recipe, rate: baseRate = 1, afterS = 0, bus } = ranked.cue;
    const heard = this.heard(ranked, recipe.isTuned ? 1 : spread(VOICES.levelSpread));
    if (heard.gain < VOICES.faintest) return;
    const importance = heard.gain * ranked.weight;
    this.limit.admit(importance, nowS, () => {
      const rate = baseRate * (recipe.isTuned ? 1 : spread(VOICES.pitchSpread));
      const startS = nowS + heard.delayS + afterS;
      const channel = this.channelOn(bus);
      channel.start(buffer, heard, rate, { atS: startS });
      return { importance, startS, endS: startS + buffer.duration / rate, stop: () => channel.stop(VOICES.fadeS) };
    });
  }

  private heard({ cue, ear }: Ranked, gain: number): Heard {
    const heard = cue.position ? hear(this.world, ear, cue.position, cue.recipe.reachM) : hearDirectly(cue.pan);
    return { ...heard, gain: heard.gain * levelOf(cue) * gain };
  }

  private channelOn(bus: BusId = 'effects'): Channel {
    return this.idle[bus].pop() ?? new Channel(this.mixer, bus, (channel) => this.idle[bus].push(channel));
  }
}
