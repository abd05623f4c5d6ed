import type { Page } from 'playwright-core';
import { loadMap } from '../../src/cli/loadMap.ts';
import { DEFAULT_MAP, MAP_SIDE, RANDOM_SIZES, type RandomSide } from '../../src/content/maps.ts';
import { ticks, VOXEL_M } from '../../src/content/units.ts';
import { add, vec3 } from '../../src/core/vec3.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { digCraters } from '../../tests/scenes/landscapes.ts';
import { blastOurs } from './ourTerrain.ts';
import { inBlindGame, inBlindPage, onScreen } from './page/blindGame.ts';
import { type Footprint, footprintOf } from './page/footprint.ts';
import { type Runner, race } from './race.ts';
import type { Benchmark, Measurement } from './row.ts';

const CRATERS = 200;
const MOST_MB = 1024;
const RESTARTS = 20;
/** By then every shader, sound and cache has been made once. */
const SETTLING = { restarts: 5, minutes: 10 };
const BATTLE_MINUTES = 30;

const totalOf = ({ tab, gpu }: Footprint): number => tab + gpu;
const wordsFor = ({ tab, gpu }: Footprint): string => `tab ${tab.toFixed(0)} + GPU ${gpu.toFixed(0)}`;

function step(page: Page, seconds: number): Promise<unknown> {
  return page.evaluate((count) => window.overburden.step(count), ticks(seconds));
}

function levelRow(early: Footprint, late: Footprint, peerName: string): Measurement {
  const note = `${wordsFor(late)}, against ${wordsFor(early)}; near 1 when memory is level`;
  return { unit: 'MB', ours: totalOf(late), peer: totalOf(early), peerName, note };
}

/** A large map has the standard one of its seed in its middle, so the same craters are dug in the same land. */
async function editTime(seed: number): Promise<Measurement> {
  const mapOf = async (side: RandomSide) => (await loadMap('random', seed, RANDOM_SIZES[side])).world;
  const craters = digCraters(new VoxelWorld(await mapOf(MAP_SIDE)), seed, CRATERS, 3, 3);
  const runnerOn = async (side: RandomSide): Promise<Runner> => {
    const map = await mapOf(side);
    const asideM = ((side - MAP_SIDE) / 2) * VOXEL_M;
    const volumes = craters.map((crater) => ({ ...crater, centre: add(crater.centre, vec3(asideM, 0, asideM)) }));
    return () => {
      const world = new VoxelWorld(map);
      return () => blastOurs(world, volumes);
    };
  };
  const { ours, peer } = race(await runnerOn(2048), await runnerOn(MAP_SIDE));
  const note = 'on a 2048 × 256 × 2048 map; near 1 when the cost does not follow the map';
  return { unit: 'µs a crater', ours: ours / CRATERS, peer: peer / CRATERS, peerName: 'a 512² map', note };
}

export const GROWTH_BENCHMARKS: readonly Benchmark[] = [
  { name: 'growth.edit', measure: editTime },
  {
    name: 'growth.memory',
    measure: (seed, _noa, tools) =>
      inBlindPage(tools, `map=random&size=2048&bots=15&seed=${seed}&clock=manual`, async (page, browser) => {
        const samples: Footprint[] = [];
        let isPlayed = false;
        const sample = async (): Promise<void> => {
          for (; !isPlayed; await page.waitForTimeout(500)) samples.push(await footprintOf(browser, false));
        };
        const play = async (): Promise<void> => {
          await onScreen(page, 'battle');
          for (let second = 0; second < 30; second++) await step(page, 1);
          isPlayed = true;
        };
        await Promise.all([sample(), play()]);
        const [peak] = samples.sort((a, b) => totalOf(b) - totalOf(a));
        const note = `the peak of loading and 30 s of battle, ${wordsFor(peak)}; then ${wordsFor(await footprintOf(browser, true))}`;
        return { unit: 'MB', ours: totalOf(peak), peer: MOST_MB, peerName: 'the most allowed', note };
      }),
  },
  {
    name: 'growth.restarts',
    isLong: true,
    measure: (seed, _noa, tools) =>
      inBlindGame(tools, `map=${DEFAULT_MAP}&bots=7&seed=${seed}&clock=manual`, async (page, browser) => {
        const restart = async (times: number): Promise<Footprint> => {
          for (let done = 0; done < times; done++) {
            await page.keyboard.press('Escape');
            await page.getByRole('button', { name: 'Restart' }).click();
            await onScreen(page, 'battle');
            await step(page, 5);
          }
          return footprintOf(browser, true);
        };
        const early = await restart(SETTLING.restarts);
        return levelRow(early, await restart(RESTARTS), `${RESTARTS} restarts before`);
      }),
  },
  {
    name: 'growth.battle',
    isLong: true,
    measure: (seed, _noa, tools) =>
      inBlindGame(tools, `map=${DEFAULT_MAP}&mode=sandbox&bots=7&seed=${seed}&clock=manual`, async (page, browser) => {
        const play = async (minutes: number): Promise<Footprint> => {
          for (let second = 0; second < 60 * minutes; second += 5) await step(page, 5);
          await onScreen(page, 'battle');
          return footprintOf(browser, true);
        };
        const early = await play(SETTLING.minutes);
        return levelRow(
          early,
          await play(BATTLE_MINUTES - SETTLING.minutes),
          `minute ${SETTLING.minutes} of ${BATTLE_MINUTES}`,
        );
      }),
  },
];
