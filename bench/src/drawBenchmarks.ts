import type { RandomSide } from '../../src/content/maps.ts';
import type { Scope } from './draw/ourPicture.ts';
import type { Sample } from './draw/page.ts';
import { inChromium } from './inChromium.ts';
import type { Benchmark } from './row.ts';

const RACES: readonly { name: string; scope: Scope; side: RandomSide; about: string }[] = [
  { name: 'draw.terrain', scope: 'terrain', side: 512, about: 'terrain and sun shadows' },
  { name: 'draw.terrain.1024', scope: 'terrain', side: 1024, about: 'the same on a random 1024² map' },
  {
    name: 'draw.frame',
    scope: 'frame',
    side: 512,
    about: 'with sky, water, glow and smoothed edges, which the peer lacks',
  },
];

export const DRAW_BENCHMARKS: Benchmark[] = RACES.map(({ name, scope, side, about }) => ({
  name,
  async measure(seed, _noa, tools) {
    const { ours, peer, wholePeer } = await inChromium(tools, tools.buildBenchPage('draw'), async (page, url) => {
      await page.goto(url);
      return page.evaluate((args) => window.raceDrawing(...args), [seed, scope, side] as const);
    });
    const work = (samples: Sample[]): string =>
      `${Math.round(mean(samples, 'drawCalls'))} draws and ${Math.round(mean(samples, 'triangles') / 1000)}k triangles`;
    const wholeRatio = (mean(wholePeer, 'ms') / mean(ours, 'ms')).toFixed(1);
    const whole = wholePeer.length > 0 ? `; ${wholeRatio}× if the peer shadows the whole map too` : '';
    return {
      unit: 'ms a frame',
      ours: mean(ours, 'ms'),
      peer: mean(peer, 'ms'),
      peerName: 'plain three.js',
      note: `${about}: ${work(ours)} against ${work(peer)}${whole}`,
    };
  },
}));

function mean(samples: readonly Sample[], figure: keyof Sample): number {
  return samples.reduce((sum, sample) => sum + sample[figure], 0) / samples.length;
}
