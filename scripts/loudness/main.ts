import { writeFileSync } from 'node:fs';
import { parseArguments, seedOption, wholeNumberOption } from '../../src/cli/arguments.ts';
import { InputError } from '../../src/core/inputError.ts';
import { measureLoudness } from './measure.ts';

const OPTIONS = {
  seconds: { type: 'string', default: '30' },
  seed: { type: 'string' },
  wav: { type: 'string' },
} as const;

const HELP = `Usage: npm run loudness -- [--seconds N] [--seed S] [--wav FILE]

Renders a fight of 16 bots offline, with every volume at its top, and measures it. Fails if a sample clips.`;

async function main(): Promise<void> {
  const { values } = parseArguments(process.argv.slice(2), OPTIONS);
  if (values.help) return console.log(HELP);
  const seconds = wholeNumberOption('seconds', values.seconds, 1, 180);
  const mix = await measureLoudness({ seconds, seed: seedOption(values.seed), withWav: values.wav !== undefined });
  console.log(`16 tanks, ${seconds} s, ${mix.shots} shots
Peak             ${mix.peakDb.toFixed(2)} dBFS
RMS              ${mix.rmsDb.toFixed(1)} dBFS
Clipped samples  ${mix.clipped} (${mix.rounded} rounded off by the soft ceiling)
Voices           ${mix.peakVoices} at most, ${mix.drops} dropped
Page's thread    ${mix.meanFrameMs.toFixed(2)} ms a frame, and under ${mix.frameMs[Math.floor(mix.frameMs.length * 0.9)].toFixed(1)} ms in 9 of 10`);
  if (values.wav && mix.wav) writeFileSync(values.wav, Buffer.from(mix.wav, 'base64'));
  if (mix.clipped > 0) process.exitCode = 1;
}

await main().catch((error: unknown) => {
  console.error(error instanceof InputError ? error.message : error);
  process.exitCode = 1;
});
