import type { JSX } from 'preact';
import { BENCHMARK } from '../../content/benchmark.ts';
import { MAPS } from '../../content/maps.ts';
import { rosterOf } from '../../match/roster.ts';
import { settings } from '../../platform/settings.ts';
import { keepScreenAwake } from '../../platform/wakeLock.ts';
import { BenchmarkProgress, BenchmarkResults } from '../../ui/benchmark/benchmarkScreens.tsx';
import { mapPicture } from '../../ui/mapPicture.ts';
import type { ScreenName } from '../../ui/screen.ts';
import { LoadingScreen, type LoadingStage } from '../../ui/screens/loadingScreen.tsx';
import type { BattlePlan } from '../flow/battlePlan.ts';
import type { Game } from '../game.ts';
import { timeBattle } from './timeBattle.ts';

const HIDDEN = 'The benchmark stopped, since the page was hidden. It has to stay in view.';
const LOST = 'The benchmark stopped, since the browser took the graphics away.';

const { map, mode, seed, hour, bots, skills } = BENCHMARK;
const PLAN: BattlePlan = {
  map: { kind: 'shipped', id: map },
  mode,
  seed,
  hour,
  roster: rosterOf({ mode, players: [], bots, skills }),
  stations: [],
};

/** Loads the benchmark's battle with the player's own settings, times it, and shows the result. */
export async function runBenchmark(game: Game, lengthS: number): Promise<void> {
  const leaving = new AbortController();
  const left = leaving.signal;
  const leaveFor = (next: () => void): void => {
    if (left.aborted) return;
    leaving.abort();
    next();
  };
  const quit = (notice?: string): void => leaveFor(() => game.showTitle(notice));
  const error = (cause: unknown): void => leaveFor(() => game.fail(cause));
  const show = (name: ScreenName, view: JSX.Element): void => {
    if (!left.aborted) game.screen.value = { name, view };
  };
  const about = { mapName: MAPS[map].name, picture: mapPicture(map), onCancel: () => quit() };
  const progress = (stage: LoadingStage, share: number): void =>
    show('loading', <LoadingScreen {...about} mode="benchmark" stage={stage} share={share} />);

  try {
    progress('terrain', 0);
    game.titleBattle.close();
    const loader = await game.loader.get();
    const session = await loader.open(PLAN, [], settings.value, { progress, error, left });
    if (left.aborted) return session.dispose();
    left.addEventListener('abort', () => session.dispose());
    const { canvas } = session.viewport;
    canvas.addEventListener('webglcontextlost', () => quit(LOST), { signal: left });
    game.venue.stage.prepend(canvas);
    await session.step(BENCHMARK.leadInTicks, left);
    if (left.aborted) return;

    const timing = new AbortController();
    left.addEventListener('abort', () => timing.abort());
    timing.signal.addEventListener('abort', keepScreenAwake());
    document.addEventListener('visibilitychange', () => document.hidden && quit(HIDDEN), { signal: timing.signal });
    const result = await timeBattle(session, lengthS, left, (leftS) =>
      show('benchmark', <BenchmarkProgress leftS={leftS} onCancel={() => quit()} />),
    );
    timing.abort();
    window.addEventListener('resize', () => session.redraw(), { signal: left });
    const again = (): void => leaveFor(() => runBenchmark(game, lengthS));
    show('results', <BenchmarkResults result={result} onAgain={again} onBack={() => quit()} />);
  } catch (cause) {
    error(cause);
  }
}
