import { expect, test } from 'vitest';
import { renderRecipe } from '../../src/audio/synth/renderRecipe.ts';
import { SYNTH_RATE_HZ } from '../../src/content/sound.ts';
import { BATTLE_RECIPES, WEAPON_SOUNDS } from '../../src/content/sounds/catalogue.ts';
import { MENU_SOUNDS } from '../../src/content/sounds/signals.ts';
import { TOOL_SOUNDS } from '../../src/content/sounds/tools.ts';

const recipes = [...new Set([...BATTLE_RECIPES, ...Object.values(MENU_SOUNDS)])];
const rendered = new Map(recipes.map((recipe) => [recipe, renderRecipe(recipe, 0)]));

const BANDS_HZ = [60, 120, 240, 480, 960, 1900, 3800, 7000];
const SLICE_ENDS_S = [0.04, 0.1, 0.2, 0.35, 0.6, 1];
const FLOOR_DB = -50;

/** The level in dB of each octave in each slice of the first second. */
function spectrum(samples) {
  return BANDS_HZ.map((hz) => {
    const tuning = 2 * Math.sin((Math.PI * hz) / SYNTH_RATE_HZ);
    let [low, band, at] = [0, 0, 0];
    return SLICE_ENDS_S.map((endS) => {
      const from = at;
      let power = 0;
      for (; at < endS * SYNTH_RATE_HZ; at++) {
        low += tuning * band;
        band += tuning * ((at < samples.length ? samples[at] : 0) - low - band / 2);
        power += (band * band) / 4;
      }
      return Math.max(FLOOR_DB, 10 * Math.log10(power / (at - from)));
    });
  });
}

function differenceDb(a, b) {
  const others = b.flat();
  return Math.sqrt(a.flat().reduce((sum, db, index) => sum + (db - others[index]) ** 2, 0) / others.length);
}

test('every recipe reaches full scale, and ends or loops without a click', () => {
  for (const [recipe, samples] of rendered) {
    let [peak, steepest] = [0, 0];
    for (let i = 1; i < samples.length; i++) {
      peak = Math.max(peak, Math.abs(samples[i]));
      steepest = Math.max(steepest, Math.abs(samples[i] - samples[i - 1]));
    }
    expect(peak).toBeCloseTo(1);
    // A saw's own edge falls on the seam, so that may be the steepest step by a little.
    if (recipe.loopS) expect(Math.abs(samples[0] - samples.at(-1))).toBeLessThan(steepest * 1.1);
    else expect(Math.abs(samples.at(-1))).toBeLessThan(0.01);
  }
});

test.each([
  ['shots', Object.entries(WEAPON_SOUNDS).map(([id, { fire }]) => [id, fire])],
  ['impacts', Object.entries(WEAPON_SOUNDS).map(([id, { impact }]) => [id, impact])],
  ['tools', Object.entries(TOOL_SOUNDS)],
])('any two %s differ by over 2.5 dB, across octaves and time', (_, sounds) => {
  const spectra = sounds.map(([id, recipe]) => [id, spectrum(rendered.get(recipe))]);
  const pairs = spectra.flatMap(([id, a], index) =>
    spectra.slice(0, index).map(([other, b]) => ({ pair: `${id} ${other}`, db: differenceDb(a, b) })),
  );
  expect(pairs.filter(({ db }) => db <= 2.5)).toEqual([]);
});

test('a cannon has a crack, a thump, a body that a small speaker plays, and a tail', () => {
  const [sub, , , middle, , , , top] = spectrum(rendered.get(WEAPON_SOUNDS.cannon.fire));
  expect(top[0] - top[3]).toBeGreaterThan(20);
  expect(sub[2]).toBeGreaterThan(-16);
  expect(middle[1]).toBeGreaterThan(-22);
  expect(middle[5]).toBeGreaterThan(FLOOR_DB);
});

test('takes of a recipe are alike but not the same', () => {
  const { fire } = WEAPON_SOUNDS.cannon;
  const difference = differenceDb(spectrum(renderRecipe(fire, 1)), spectrum(rendered.get(fire)));
  expect(difference).toBeGreaterThan(0.3);
  expect(difference).toBeLessThan(2.5);
});
