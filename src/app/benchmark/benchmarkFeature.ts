import { BENCHMARK } from '../../content/benchmark.ts';
import type { MenuEntry } from '../../ui/menu/menuButton.tsx';
import type { Feature } from '../flow/flow.ts';
import type { Game } from '../game.ts';

/** The way in to the benchmark, whose code is fetched only when it is run. */
export class BenchmarkFeature implements Feature {
  constructor(private readonly game: Game) {}

  settingsEntries(): readonly MenuEntry[] {
    return [{ label: 'Benchmark', icon: 'hurry', onPress: () => this.run(BENCHMARK.lengthS.usual) }];
  }

  run(lengthS: number): void {
    const { game } = this;
    const askedOn = game.screen.peek();
    import('./runBenchmark.tsx').then(
      // A second press, or Back, may have come while it was fetched.
      ({ runBenchmark }) => (game.screen.peek() === askedOn ? runBenchmark(game, lengthS) : undefined),
      (error) => game.fail(error),
    );
  }
}
