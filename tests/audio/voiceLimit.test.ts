import { expect, test } from 'vitest';
import { VoiceLimit } from '../../src/audio/voiceLimit.ts';

function limitOf(most) {
  const limit = new VoiceLimit(most);
  const playing = new Set();
  const offer = (name, importance, nowS = 0) =>
    limit.admit(importance, nowS, () => {
      playing.add(name);
      return { importance, startS: nowS, endS: nowS + 2, stop: () => playing.delete(name) };
    });
  return { limit, playing, offer };
}

test('when full, the least important sound goes, whether it is playing or new', () => {
  const { limit, playing, offer } = limitOf(2);
  offer('shot', 0.9);
  offer('pebble', 0.1);
  offer('splash', 0.5);
  offer('bird', 0.05);
  expect([...playing]).toEqual(['shot', 'splash']);
  expect(limit.drops).toBe(2);
});

test("a loud sound's tail gives way to a quiet new one, and an ended sound needs no dropping", () => {
  const { limit, playing, offer } = limitOf(1);
  offer('blast', 1);
  offer('click', 0.2, 1.5);
  expect([...playing]).toEqual(['click']);
  offer('bird', 0.01, 4);
  expect(playing.has('bird')).toBe(true);
  expect(limit.drops).toBe(1);
});
