import type { BattleLoader } from '../battle/battleLoader.ts';

/** Keeps the renderer and the workers out of the title's first load. */
export class LazyLoader {
  private loader: Promise<BattleLoader> | null = null;

  get(): Promise<BattleLoader> {
    this.loader ??= import('../battle/battleLoader.ts').then(({ BattleLoader }) => new BattleLoader());
    return this.loader;
  }

  /** After a fault: the next battle gets new workers. */
  discard(): void {
    this.loader?.then(
      (loader) => loader.dispose(),
      () => {},
    );
    this.loader = null;
  }
}
