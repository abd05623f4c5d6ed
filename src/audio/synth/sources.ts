import { SYNTH_RATE_HZ } from '../../content/sound.ts';
import type { Layer } from '../../content/sounds/recipe.ts';
import { TURN } from '../../core/angle.ts';
import { type RandomStream, random, randomBetween } from '../../core/random.ts';

/** Pitch and level are worked out once in this many samples. */
export const BLOCK = 16;
const HIGHEST_HZ = SYNTH_RATE_HZ * 0.45;

type LayerOf<Kind> = Extract<Layer, { kind: Kind }>;
type Pitch = (sample: number) => number;

/** Fills `out` with a layer's raw sound, before its envelope, at `pitchFactor` times its pitch. */
export function fillSource(out: Float32Array, layer: Layer, pitchFactor: number, chance: RandomStream): void {
  const { hz, toHz = hz, glideS = 1, wobble } = layer;
  const pitch: Pitch = (sample) => {
    const timeS = sample / SYNTH_RATE_HZ;
    const swing = wobble?.pitch ? 1 + wobble.pitch * Math.sin(TURN * wobble.hz * timeS) : 1;
    return Math.min(HIGHEST_HZ, (toHz + (hz - toHz) * Math.exp(-timeS / glideS)) * swing * pitchFactor);
  };
  if (layer.kind === 'noise') fillNoise(out, layer, pitch, chance);
  else if (layer.kind === 'tone') fillTone(out, layer, pitch);
  else if (layer.kind === 'ring') fillRing(out, layer, pitch, chance);
  else fillGrains(out, layer, pitch, chance);
}

/** White noise through a state-variable filter, which stays stable while it is swept. */
function fillNoise(out: Float32Array, { pass, q }: LayerOf<'noise'>, pitch: Pitch, chance: RandomStream): void {
  let bandState = 0;
  let lowState = 0;
  for (let start = 0; start < out.length; start += BLOCK) {
    const tuning = Math.tan((Math.PI * pitch(start)) / SYNTH_RATE_HZ);
    const norm = 1 / (1 + tuning * (tuning + 1 / q));
    // A narrower band holds less of the noise; this keeps a sweep's loudness nearly level.
    const makeUp = pass === 'high' ? 1 : tuning ** -0.4;
    for (let i = start; i < start + BLOCK; i++) {
      const high = (random(chance) * 2 - 1 - (tuning + 1 / q) * bandState - lowState) * norm;
      const band = tuning * high + bandState;
      const low = tuning * band + lowState;
      bandState = band + tuning * high;
      lowState = low + tuning * band;
      out[i] = (pass === 'low' ? low : pass === 'band' ? band : high) * makeUp;
    }
  }
}

function fillTone(out: Float32Array, { overtones }: LayerOf<'tone'>, pitch: Pitch): void {
  let phase = 0;
  for (let start = 0; start < out.length; start += BLOCK) {
    const hz = pitch(start);
    const count = Math.min(overtones, HIGHEST_HZ / hz);
    for (let i = start; i < start + BLOCK; i++) {
      // sin((n + 1)x) = 2 cos x sin nx - sin((n - 1)x) gives each harmonic from the two before.
      const twiceCos = count < 2 ? 0 : 2 * Math.cos(phase);
      let before = 0;
      let harmonic = Math.sin(phase);
      let sum = 0;
      for (let n = 1; n <= count; n++) {
        sum += harmonic / n;
        const next = twiceCos * harmonic - before;
        before = harmonic;
        harmonic = next;
      }
      out[i] = sum;
      phase += (TURN * hz) / SYNTH_RATE_HZ;
    }
  }
}

function fillRing(out: Float32Array, layer: LayerOf<'ring'>, pitch: Pitch, chance: RandomStream): void {
  for (const ratio of layer.partials) {
    const fade = Math.exp((-1.6 * (ratio - 1)) / ((layer.decayS ?? 1) * SYNTH_RATE_HZ));
    let level = randomBetween(chance, 0.6, 1) / Math.sqrt(ratio);
    let phase = 0;
    for (let start = 0; start < out.length && pitch(start) * ratio < HIGHEST_HZ; start += BLOCK) {
      const step = (TURN * pitch(start) * ratio) / SYNTH_RATE_HZ;
      for (let i = start; i < start + BLOCK; i++) {
        out[i] += Math.sin(phase) * level;
        phase += step;
        level *= fade;
      }
    }
  }
}

function fillGrains(out: Float32Array, layer: LayerOf<'grains'>, pitch: Pitch, chance: RandomStream): void {
  const meanGap = SYNTH_RATE_HZ / layer.perS;
  for (let start = 0; start < out.length; start += Math.ceil(-Math.log(1 - random(chance)) * meanGap)) {
    const hz = Math.min(HIGHEST_HZ / 2, pitch(start) * 2 ** randomBetween(chance, -1, 1));
    const length = (layer.cycles * SYNTH_RATE_HZ) / hz;
    // Many small ones and a few large.
    const level = 0.12 + random(chance) ** 3;
    for (let i = 0; i < length && start + i < out.length; i++) {
      const age = i / length;
      out[start + i] += Math.sin(TURN * layer.cycles * age * (1 + (layer.rise * age) / 2)) * level * (1 - age) ** 2;
    }
  }
}
