import { expect, test } from 'vitest';
import { measureLoudness } from '../../scripts/loudness/measure.ts';
import { VOICES } from '../../src/content/sound.ts';

test('a fight of 16 tanks at full volume is loud, and never clips', async () => {
  const mix = await measureLoudness({ seconds: 5, seed: 1, withWav: false });
  expect(mix.shots).toBeGreaterThan(10);
  expect(mix.peakDb).toBeGreaterThan(-6);
  expect(mix.rmsDb).toBeGreaterThan(-24);
  expect(mix.clipped).toBe(0);
  // The ceiling can't pass full scale, so this is what shows that the limiter holds.
  expect(mix.rounded).toBe(0);
  expect(mix.peakVoices).toBeGreaterThan(VOICES.loops);
  expect(mix.peakVoices).toBeLessThanOrEqual(VOICES.shots + VOICES.loops);
});
