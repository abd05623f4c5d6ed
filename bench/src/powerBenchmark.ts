import type { Browser, CDPSession, Page } from 'playwright-core';
import { serveFolder } from '../../src/cli/server.ts';
import { DEFAULT_MAP } from '../../src/content/maps.ts';
import { ALLOWANCES } from '../../src/content/power.ts';
import type { Quality } from '../../src/content/quality.ts';
import { TICKS_PER_S, ticks } from '../../src/content/units.ts';
import { PICTURE } from './draw/contender.ts';
import type { Benchmark } from './row.ts';

const BOTS = 7;
const BALANCED_FPS = 60;
/** By then the bots have met. */
const LEAD_IN_TICKS = ticks(12);
/** The second is played in turns of this many ticks, after one that isn't counted. */
const TURN_TICKS = 12;

interface Side {
  readonly page: Page;
  readonly devtools: CDPSession;
  readonly frameTicks: number;
  cpuMs: number;
}

/** The real game, in a browser to itself, whose processes together are its cost: page, workers, drawing and compositing. */
async function openSide(browser: Browser, link: string, quality: Quality): Promise<Side> {
  const page = await browser.newPage({ viewport: PICTURE, serviceWorkers: 'block' });
  await page.goto(`${link}&quality=${quality}`);
  await page.evaluate(() => window.overburden.step(0));
  await page.evaluate((count) => window.overburden.step(count), LEAD_IN_TICKS);
  for (const key of ['KeyW', 'Space']) await page.keyboard.down(key);
  const frameTicks = TICKS_PER_S / Math.min(BALANCED_FPS, ALLOWANCES[quality].capFps);
  return { page, devtools: await browser.newBrowserCDPSession(), frameTicks, cpuMs: 0 };
}

async function cpuMsOf({ devtools }: Side): Promise<number> {
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Returns the picture's width. Reading a pixel waits until the frame is finished. */
function playTurn({ page, frameTicks }: Side): Promise<number> {
  return page.evaluate(
    async ([frames, each]) => {
      const canvas = document.querySelector('#stage > canvas') as HTMLCanvasElement;
      const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
      for (let frame = 0; frame < frames; frame++) {
        await window.overburden.step(each);
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        await new Promise(requestAnimationFrame);
      }
      return canvas.width;
    },
    [TURN_TICKS / frameTicks, frameTicks],
  );
}

export const POWER_BENCHMARK: Benchmark = {
  name: 'power',
  async measure(seed, _noa, tools) {
    const server = await serveFolder(tools.buildGamePage(), '127.0.0.1', 0);
    const browsers: Browser[] = [];
    try {
      const link = `${server.url}?map=${DEFAULT_MAP}&bots=${BOTS}&seed=${seed}&clock=manual`;
      const sides: Side[] = [];
      const widthsPx: number[] = [];
      for (const quality of ['saver', 'balanced'] as const) {
        browsers.unshift(await tools.launchChromium());
        sides.push(await openSide(browsers[0], link, quality));
      }
      for (const side of sides) widthsPx.push(await playTurn(side));
      for (const side of sides) side.cpuMs = -(await cpuMsOf(side));
      for (let done = 0; done < TICKS_PER_S; done += TURN_TICKS) {
        for (const side of sides) await playTurn(side);
      }
      for (const side of sides) side.cpuMs += await cpuMsOf(side);
      const [saver, balanced] = await Promise.all(
        sides.map(({ page }) => page.evaluate(() => window.overburden.state())),
      );
      if (saver.tick !== balanced.tick || saver.terrainHash !== balanced.terrainHash)
        throw new Error('The two qualities did not play the same battle.');
      return {
        unit: 'CPU ms a second',
        ours: sides[0].cpuMs,
        peer: sides[1].cpuMs,
        peerName: `balanced at ${BALANCED_FPS} fps`,
        note: `saver at ${ALLOWANCES.saver.capFps} fps, ${widthsPx[0]} px wide against ${widthsPx[1]}; ${BOTS + 1} tanks, all processes`,
      };
    } finally {
      for (const browser of browsers) await browser.close();
      server.close();
    }
  },
};
