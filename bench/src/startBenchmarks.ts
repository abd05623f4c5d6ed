import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';
import type { MapChoice } from '../../src/app/loadMap.ts';
import { MAPS } from '../../src/content/maps.ts';
import { spreadOf } from '../../src/core/percentile.ts';
import { inChromium } from './inChromium.ts';
import { inBlindPage, onScreen } from './page/blindGame.ts';
import type { Benchmark, DrawingTools, Measurement } from './row.ts';
import type {} from './terrain/page.ts';

const MOST_START_MS = 2000;
/** About as long as it takes to read the title and choose. */
const READING_MS = 1500;

/** Runs in the page. Presses the buttons in turn, and returns the ms from the last until the battle's ticks are shown. */
async function pressAndWaitForBattle(labels: string[]): Promise<number> {
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  let pressedMs = 0;
  for (const label of labels) {
    const find = () =>
      [...document.querySelectorAll('button')].find(({ textContent }) => textContent.trim().startsWith(label));
    do await nextFrame();
    while (!find());
    pressedMs = performance.now();
    find()?.click();
  }
  const isUnderWay = ({ screen, tick, player } = window.overburden.state()): boolean =>
    screen === 'battle' && Boolean(tick && player);
  while (!isUnderWay()) await nextFrame();
  return performance.now() - pressedMs;
}

function timeStart(tools: DrawingTools, labels: string[], note: string): Promise<Measurement> {
  return inBlindPage(tools, '', async (page: Page) => {
    await onScreen(page, 'menu');
    // The battle behind the title.
    await page.waitForFunction(() => window.overburden.state().frames > 0);
    await page.waitForTimeout(READING_MS);
    const ours = await page.evaluate(pressAndWaitForBattle, labels);
    return { unit: 'ms', ours, peer: MOST_START_MS, peerName: 'the most allowed', note };
  });
}

async function twoWorkers(tools: DrawingTools, choice: MapChoice, seed: number): Promise<Measurement> {
  const [one, two] = await inChromium(tools, tools.buildBenchPage('terrain'), async (page, url) => {
    await page.goto(url);
    return page.evaluate((args) => window.raceWorkers(...args), [choice, seed] as const);
  });
  const note = `two workers make and mesh it; the plan, ${Math.round(two.planMs)} ms, is one worker's`;
  return { unit: 'ms a map', ours: two.totalMs, peer: one.totalMs, peerName: 'one worker', note };
}

export const START_BENCHMARKS: readonly Benchmark[] = [
  {
    name: 'start.play',
    measure: (_seed, _noa, tools) => timeStart(tools, ['Play'], 'from Play to the first tick shown'),
  },
  {
    name: 'start.fresh',
    measure: (_seed, _noa, tools) =>
      timeStart(tools, ['Set-up', MAPS.random.name, 'Start'], 'the same for a random map that is made after the click'),
  },
  {
    name: 'start.workers.drawn',
    measure: (seed, _noa, tools) => twoWorkers(tools, { kind: 'shipped', id: 'valley' }, seed),
  },
  {
    name: 'start.workers.random',
    measure: (seed, _noa, tools) => twoWorkers(tools, { kind: 'shipped', id: 'random' }, seed),
  },
  {
    name: 'start.workers.large',
    isLong: true,
    measure: (seed, _noa, tools) => twoWorkers(tools, { kind: 'shipped', id: 'random', side: 1024 }, seed),
  },
  {
    name: 'start.cli',
    async measure(_seed, _noa, tools) {
      const wallMs = (args: string[]): number => {
        const startMs = performance.now();
        execFileSync(process.execPath, args);
        return performance.now() - startMs;
      };
      const rounds = Array.from({ length: 7 }, () => [wallMs([tools.commandLine, 'list']), wallMs(['-e', ''])]);
      const [ours, peer] = [0, 1].map((side) => spreadOf(rounds.map((round) => round[side])).p50);
      return { unit: 'ms', ours, peer, peerName: 'Node doing nothing', note: 'overburden list, in a checkout' };
    },
  },
];
