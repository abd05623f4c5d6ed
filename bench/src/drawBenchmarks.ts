import type { Browser } from 'playwright-core';
import { serveFolder } from '../../src/cli/server.ts';
import type { Scope } from './draw/ourPicture.ts';
import type { Sample, Samples } from './draw/page.ts';
import type { Benchmark, DrawingTools } from './row.ts';

const SCOPES: Readonly<Record<Scope, string>> = {
  terrain: 'terrain and sun shadows',
  frame: 'with sky, water, glow and smoothed edges, which the peer lacks',
};

export const DRAW_BENCHMARKS: Benchmark[] = (Object.keys(SCOPES) as Scope[]).map((scope) => ({
  name: `draw.${scope}`,
  async measure(seed, _noa, tools) {
    const { ours, peer } = await raceInChromium(tools, seed, scope);
    const work = (samples: Sample[]): string =>
      `${Math.round(mean(samples, 'drawCalls'))} draws and ${Math.round(mean(samples, 'triangles') / 1000)}k triangles`;
    return {
      unit: 'ms a frame',
      ours: mean(ours, 'ms'),
      peer: mean(peer, 'ms'),
      peerName: 'plain three.js',
      note: `${SCOPES[scope]}: ${work(ours)} against ${work(peer)}`,
    };
  },
}));

async function raceInChromium(tools: DrawingTools, seed: number, scope: Scope): Promise<Samples> {
  const server = await serveFolder(tools.buildDrawingPage(), '127.0.0.1', 0);
  let browser: Browser | undefined;
  try {
    browser = await tools.launchChromium();
    const page = await browser.newPage();
    const errors: string[] = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(server.url);
    const samples = await page.evaluate((args) => window.raceDrawing(...args), [seed, scope] as const);
    // A shader that failed would be very fast.
    if (errors.length > 0) throw new Error(`The drawing page reported: ${errors[0]}`);
    return samples;
  } finally {
    await browser?.close();
    server.close();
  }
}

function mean(samples: readonly Sample[], figure: keyof Sample): number {
  return samples.reduce((sum, sample) => sum + sample[figure], 0) / samples.length;
}
