import type { Page } from 'playwright-core';
import { spreadOf } from '../../../src/core/percentile.ts';
import type { Benchmark, DrawingTools, Measurement } from '../row.ts';
import { inBlindGame } from './blindGame.ts';
import { openAndWaitForTank, tapMatchFrames, watchCraters } from './inPage.ts';
import { type ThreadTimes, traceThread } from './threadTrace.ts';

const TANKS = 16;
const FIGHT_S = 20;
const CRATERS = 40;
const MOST = { scriptMs: 4, taskMs: 50, craterFrames: 2, shopMs: 1000, splitMs: 1000 / 60 };
const peerName = 'the most allowed';

/** The page is still laid out, but the software compositor is spared it. */
function inUnseenGame<Result>(...[tools, link, use, prepare]: Parameters<typeof inBlindGame<Result>>): Promise<Result> {
  const hidden: typeof use = async (page, browser) => {
    await page.addStyleTag({ content: 'html { opacity: 0 }' });
    return use(page, browser);
  };
  return inBlindGame(tools, link, hidden, prepare);
}

/** Drives, turns and fires, and for the last part drills. */
async function fight(page: Page): Promise<void> {
  for (const key of ['KeyW', 'Space']) await page.keyboard.down(key);
  for (const key of ['KeyA', 'Tab', 'KeyD', 'ShiftLeft']) {
    await page.keyboard.down(key);
    await page.waitForTimeout(250 * FIGHT_S);
    await page.keyboard.up(key);
  }
}

function timeFight(tools: DrawingTools, seed: number, players: number, more = ''): Promise<ThreadTimes> {
  const link = `${more}bots=${TANKS - players}&players=${players}&seed=${seed}`;
  return inUnseenGame(tools, link, (page, browser) => traceThread(browser, page, () => fight(page)));
}

function scriptRow({ scriptMs, taskMs }: ThreadTimes, peer: number, about: string): Measurement {
  const { p50, p95, p99 } = spreadOf(scriptMs);
  const spread = `median ${p50.toFixed(1)}, p95 ${p95.toFixed(1)}, longest task ${spreadOf(taskMs).max.toFixed(0)} ms`;
  return {
    unit: 'ms of script, p99',
    ours: p99,
    peer,
    peerName,
    note: `${about}; ${scriptMs.length} frames; ${spread}`,
  };
}

/** Two rows read the same fight. */
let soloFight: Promise<ThreadTimes> | undefined;

export const PAGE_BENCHMARKS: Benchmark[] = [
  {
    name: 'page.script',
    async measure(seed, _noa, tools) {
      soloFight ??= timeFight(tools, seed, 1);
      return scriptRow(await soloFight, MOST.scriptMs, `${TANKS} tanks`);
    },
  },
  {
    name: 'page.task',
    async measure(seed, _noa, tools) {
      soloFight ??= timeFight(tools, seed, 1);
      const { taskMs } = await soloFight;
      const note = `the longest of ${taskMs.length} tasks in the same fight`;
      return { unit: 'ms', ours: spreadOf(taskMs).max, peer: MOST.taskMs, peerName, note };
    },
  },
  {
    name: 'page.large',
    isLong: true,
    measure: async (seed, _noa, tools) =>
      scriptRow(await timeFight(tools, seed, 1, 'map=random&size=2048&'), MOST.scriptMs, 'on a random 2048² map'),
  },
  {
    name: 'page.split',
    measure: async (seed, _noa, tools) => ({
      ...scriptRow(await timeFight(tools, seed, 4), MOST.splitMs, 'four players'),
      peerName: 'a frame',
    }),
  },
  {
    name: 'page.crater',
    async measure(seed, _noa, tools) {
      const watch = (page: Page) => page.evaluate(watchCraters, CRATERS);
      const delays = await inUnseenGame(tools, `bots=${TANKS - 1}&seed=${seed}`, watch, tapMatchFrames);
      const { p50, p95, max } = spreadOf(delays.map(({ afterMessage }) => afterMessage));
      const withBlast = delays.filter(({ afterBlast }) => afterBlast === 0).length;
      const note = `median ${p50}, worst ${max}; ${withBlast} of ${delays.length} in the frame that shows their blast`;
      return { unit: 'frames from message, p95', ours: p95, peer: MOST.craterFrames, peerName, note };
    },
  },
  {
    name: 'page.shop',
    measure: (seed, _noa, tools) =>
      inUnseenGame(tools, `mode=sandbox&seed=${seed}`, async (page, browser) => {
        await page.keyboard.press('Escape');
        const garage = await page.getByRole('button', { name: 'Garage' }).elementHandle();
        let openMs = 0;
        const { taskMs } = await traceThread(browser, page, async () => {
          openMs = await page.evaluate(openAndWaitForTank, garage as never);
        });
        const note = `from the press to its tank, the first time; longest task ${spreadOf(taskMs).max.toFixed(0)} ms`;
        return { unit: 'ms', ours: openMs, peer: MOST.shopMs, peerName: 'a second', note };
      }),
  },
];
