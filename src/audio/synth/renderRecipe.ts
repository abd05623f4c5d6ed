import { SYNTH_RATE_HZ } from '../../content/sound.ts';
import type { Layer, Recipe } from '../../content/sounds/recipe.ts';
import { TURN } from '../../core/angle.ts';
import { type RandomStream, randomBetween, randomStream } from '../../core/random.ts';
import { lerp, smoothstep } from '../../core/scalar.ts';
import { BLOCK, fillSource } from './sources.ts';

/** A layer falls by 46 dB, and is then faded out: what lies below would hold memory and a voice unheard. */
const DECAY = Math.log(200);
const SHORTEST_ATTACK_S = 0.0005;
const SEAM_S = 0.1;
/** No speaker plays what lies below this, and it would only use up headroom. */
const LOWEST_HZ = 28;

export type Samples = Float32Array<ArrayBuffer>;

/** Mono at `SYNTH_RATE_HZ`, with a peak of 1. The same take of a recipe is always the same. */
export function renderRecipe(recipe: Recipe, take: number): Samples {
  const chance = randomStream(take, JSON.stringify(recipe.layers));
  const out = new Float32Array(samplesIn(recipe.loopS ?? Math.max(...recipe.layers.map(endS))));
  for (const layer of recipe.layers) {
    const { count = 1, everyS = 0, fade = 1, step = 1, jitter = 0 } = layer.repeat ?? {};
    for (let n = 0; n < count; n++) {
      const stray = () => (n === 0 ? 0 : jitter * randomBetween(chance, -1, 1));
      const samples = renderLayer(layer, out.length, step ** n * (1 + stray() / 3), chance);
      const start = Math.round(((layer.atS ?? 0) + (n + stray()) * everyS) * SYNTH_RATE_HZ);
      const gain = layer.gain * fade ** n * (1 + stray());
      // What runs over a loop's end comes in at its start.
      for (let i = 0; i < samples.length; i++) out[(start + i) % out.length] += samples[i] * gain;
    }
  }
  saturate(out, recipe.drive);
  removeDrift(out, recipe.loopS !== undefined);
  saturate(out);
  return out;
}

function samplesIn(seconds: number): number {
  return Math.ceil((seconds * SYNTH_RATE_HZ) / BLOCK) * BLOCK;
}

function lengthS({ attackS = SHORTEST_ATTACK_S, holdS = 0, decayS = 0 }: Layer): number {
  return attackS + holdS + decayS;
}

function endS(layer: Layer): number {
  const { count = 1, everyS = 0, jitter = 0 } = layer.repeat ?? {};
  return (layer.atS ?? 0) + (count - 1 + jitter) * everyS + lengthS(layer) + BLOCK / SYNTH_RATE_HZ;
}

function renderLayer(layer: Layer, loopLength: number, pitchFactor: number, chance: RandomStream): Samples {
  const isSteady = layer.decayS === undefined;
  const out = new Float32Array(isSteady ? loopLength + samplesIn(SEAM_S) : samplesIn(lengthS(layer)));
  fillSource(out, layer, pitchFactor, chance);
  applyEnvelope(out, layer, chance);
  saturate(out, layer.drive);
  return isSteady ? closeLoop(out, loopLength, layer.kind === 'tone') : out;
}

function applyEnvelope(out: Samples, layer: Layer, chance: RandomStream): void {
  const { attackS = SHORTEST_ATTACK_S, holdS = 0, decayS, wobble, roughHz = 0 } = layer;
  const swells = Array.from({ length: (out.length / SYNTH_RATE_HZ) * roughHz + 2 }, () =>
    randomBetween(chance, 0.2, 1),
  );
  const levelAt = (timeS: number) => {
    const swell = Math.floor(timeS * roughHz);
    let level = lerp(swells[swell], swells[swell + 1], smoothstep(0, 1, timeS * roughHz - swell));
    if (wobble?.level) level *= 1 - (wobble.level * (1 - Math.cos(TURN * wobble.hz * timeS))) / 2;
    if (decayS === undefined) return level;
    const spent = Math.max(0, timeS - attackS - holdS) / decayS;
    return level * smoothstep(0, attackS, timeS) * Math.exp(-DECAY * spent) * smoothstep(1, 0.85, spent);
  };
  let from = levelAt(0);
  for (let start = 0; start < out.length; start += BLOCK) {
    const to = levelAt((start + BLOCK) / SYNTH_RATE_HZ);
    for (let i = 0; i < BLOCK; i++) out[start + i] *= lerp(from, to, i / BLOCK);
    from = to;
  }
}

/** Fades what follows the end into the start. A tone meets itself in phase; unrelated noise adds by power. */
function closeLoop(samples: Samples, length: number, isInPhase: boolean): Samples {
  const seam = samples.length - length;
  const weight = isInPhase ? (share: number) => share : Math.sqrt;
  for (let i = 0; i < seam; i++)
    samples[i] = samples[i] * weight(i / seam) + samples[length + i] * weight(1 - i / seam);
  return samples.subarray(0, length);
}

/** Brings the peak to 1, through a soft clip if there is any drive. */
function saturate(samples: Samples, drive?: number): void {
  let peak = 0;
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]));
  const ceiling = Math.tanh(drive ?? 1);
  for (let i = 0; i < samples.length; i++) {
    samples[i] = drive ? Math.tanh((samples[i] / peak) * drive) / ceiling : samples[i] / peak;
  }
}

function removeDrift(samples: Samples, isLoop: boolean): void {
  const share = (TURN * LOWEST_HZ) / SYNTH_RATE_HZ;
  let drift = 0;
  // A loop's filter starts as it will end, or the seam would click.
  if (isLoop) for (let i = 0; i < samples.length; i++) drift += (samples[i] - drift) * share;
  for (let i = 0; i < samples.length; i++) {
    drift += (samples[i] - drift) * share;
    samples[i] -= drift;
  }
}
