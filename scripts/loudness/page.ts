import { preload } from '../../src/audio/soundBank.ts';
import { Soundscape } from '../../src/audio/soundscape.ts';
import { DEFAULT_CLIMATE } from '../../src/content/climates.ts';
import { DEFAULT_HOUR } from '../../src/content/daylight.ts';
import { BARE_LOADOUT } from '../../src/content/kits.ts';
import { CEILING_KNEE } from '../../src/content/sound.ts';
import { BATTLE_RECIPES } from '../../src/content/sounds/catalogue.ts';
import { TICK_S, ticks } from '../../src/content/units.ts';
import { WEAPON_IDS } from '../../src/content/weapons.ts';
import { TURN } from '../../src/core/angle.ts';
import { headingOf } from '../../src/core/pose.ts';
import { addScaled, direction, vec3 } from '../../src/core/vec3.ts';
import { Match } from '../../src/match/match.ts';
import { flatWorld, GROUND_M } from '../../tests/scenes/worlds.ts';

const TANKS = 16;
const RING_M = 26;
const MIDDLE = vec3(64, GROUND_M, 64);
const RATE_HZ = 48_000;
const FULL = { master: 1, effects: 1, engines: 1, ambience: 1 };

/** Sixteen bots in a ring on open ground, facing inward, with the whole arsenal dealt among them. */
function brawl(seed: number): Promise<Match> {
  const arsenal = WEAPON_IDS.filter((id) => id !== 'sentry' && id !== 'cannon');
  const yaws = Array.from({ length: TANKS }, (_, id) => (id * TURN) / TANKS);
  const starts = yaws.map((yaw) => ({ position: addScaled(MIDDLE, direction(yaw), -RING_M), yaw }));
  const roster = yaws.map((_, id) => ({
    name: `Tank ${id}`,
    team: id,
    skill: 'regular' as const,
    loadout: { ...BARE_LOADOUT, weapons: ['cannon' as const, ...arsenal.filter((_, index) => index % TANKS === id)] },
  }));
  return Match.create({ map: { name: 'Ring', world: flatWorld().snapshot(), starts }, mode: 'skirmish', seed, roster });
}

function levelsOf(sides: Float32Array[]) {
  let peak = 0;
  let power = 0;
  let clipped = 0;
  let rounded = 0;
  for (const side of sides) {
    for (const sample of side) {
      const size = Math.abs(sample);
      peak = Math.max(peak, size);
      power += size * size;
      if (size >= 1) clipped++;
      if (size > CEILING_KNEE) rounded++;
    }
  }
  const rmsDb = 10 * Math.log10(power / (sides.length * sides[0].length));
  return { peakDb: 20 * Math.log10(peak), rmsDb, clipped, rounded };
}

function wavBase64([left, right]: Float32Array[]): Promise<string> {
  const pcm = Int16Array.from({ length: left.length * 2 }, (_, i) => (i % 2 ? right : left)[i >> 1] * 0x7fff);
  const words = (...values: number[]) => new Uint32Array(values);
  // Two 16-bit fields a word: PCM with 2 channels, and 4 bytes a frame of 16 bits a sample.
  const format = words(16, 1 | (2 << 16), RATE_HZ, RATE_HZ * 4, 4 | (16 << 16));
  const wav = new Blob(['RIFF', words(36 + pcm.byteLength), 'WAVEfmt ', format, 'data', words(pcm.byteLength), pcm]);
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1]);
    reader.readAsDataURL(wav);
  });
}

/** Hears the brawl from one of its tanks, or from its middle while that is dead, with every volume at its top. */
async function renderBrawl({ seconds, seed, withWav }: { seconds: number; seed: number; withWav: boolean }) {
  const [match] = await Promise.all([brawl(seed), preload(BATTLE_RECIPES)]);
  const context = new OfflineAudioContext(2, seconds * RATE_HZ, RATE_HZ);
  const soundscape = new Soundscape(context, match.world, FULL, DEFAULT_CLIMATE);
  const frames = ticks(seconds) - 1;
  const framesMs: number[] = [];
  let peakVoices = 0;
  let shots = 0;
  const playFrame = () => {
    const { events } = match.step();
    const view = match.viewFor(0);
    const tank = view.tanks.find(({ id }) => id === 0);
    const listener = { position: { ...MIDDLE, y: GROUND_M + 4 }, yaw: tank ? headingOf(tank) : 0, tank: 0 };
    const startMs = performance.now();
    soundscape.play(events);
    soundscape.advance(view, [listener], DEFAULT_HOUR, TICK_S);
    framesMs.push(performance.now() - startMs);
    shots += events.filter(({ type }) => type === 'fired').length;
    peakVoices = Math.max(peakVoices, soundscape.voices.stats().voices);
  };
  const playing = Array.from({ length: frames }, (_, frame) =>
    context
      .suspend(frame * TICK_S)
      .then(playFrame)
      .finally(() => context.resume()),
  );
  const [buffer] = await Promise.all([context.startRendering(), ...playing]);
  match.dispose();
  const sides = [buffer.getChannelData(0), buffer.getChannelData(1)];
  return {
    ...levelsOf(sides),
    shots,
    peakVoices,
    drops: soundscape.voices.stats().drops,
    frameMs: framesMs.toSorted((a, b) => a - b),
    meanFrameMs: framesMs.reduce((sum, ms) => sum + ms) / frames,
    wav: withWav ? await wavBase64(sides) : null,
  };
}

export type RenderBrawl = typeof renderBrawl;

Object.assign(window, { renderBrawl });
