import type { ReplayCover } from '../../../workers/replayWriter.ts';
import { REPLAY_SHELF } from '../../content/replays.ts';
import { ticks } from '../../content/units.ts';
import { NO_CHANGES, type ShippedGround } from '../../protocol/recording.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { replayFault } from '../../ui/replay/unkeptReplay.tsx';
import type { BattleSession } from '../battle/battleSession.ts';
import { type BattlePlan, startHourOf } from '../flow/battlePlan.ts';
import type { LazyLoader } from '../flow/lazyLoader.ts';
import { changesFrom, packMap } from '../mapFiles.ts';
import { outcomeOf } from '../outcome.ts';

/** A shipped map is named, with what has been done to it since. Any other is embedded. */
async function groundOf(
  plan: BattlePlan,
  map: BattleMap,
  loader: LazyLoader,
): Promise<Pick<ReplayCover, 'ground' | 'changes'>> {
  const { basis } = plan;
  if (basis && plan.map.kind === 'shipped') return { ground: basis, changes: NO_CHANGES };
  if (basis) {
    const shipped = await (await loader.get()).prepare({ kind: 'shipped', ...basis }, basis.seed).map;
    const isUnscarred = shipped.world === map.world;
    const changes = isUnscarred ? { ...NO_CHANGES, starts: map.starts } : await changesFrom(shipped, map);
    if (changes) return { ground: basis, changes };
  }
  return { ground: plan.recalled?.ground ?? (await packMap(map)), changes: NO_CHANGES };
}

/** Decides when one battle's replay is saved. Its worker records it, and does the writing. */
export class ReplayKeeper {
  /** The shipped map that the battle's came from. */
  readonly basis: ShippedGround | undefined;
  private readonly prepared: Promise<void>;
  private saved: { readonly tick: number; readonly file: Promise<Uint8Array> } | null = null;
  private dueTick: number;
  private isComplete = false;

  constructor(
    private readonly session: BattleSession,
    plan: BattlePlan,
    loader: LazyLoader,
  ) {
    const { setup, client, view } = session;
    replayFault.value = null;
    this.dueTick = view.tick + ticks(REPLAY_SHELF.saveEveryS);
    this.basis = plan.map.kind === 'shipped' ? { id: plan.map.id, seed: plan.seed, side: plan.map.side } : plan.basis;
    this.prepared = groundOf({ ...plan, basis: this.basis }, setup.map, loader).then((ground) =>
      client.coverReplay({ ...ground, mapName: setup.map.name, hour: startHourOf(plan) }),
    );
    // A failure is met again by whoever asks for the file.
    this.prepared.catch(() => {});
  }

  /** After each frame: for a tab that is killed without warning. */
  keepUp(): void {
    if (this.session.view.tick >= this.dueTick) void this.save();
  }

  /** For a battle that ends with no winner, as a course does. */
  complete(): void {
    this.isComplete = true;
    this.saved = null;
  }

  /** The replay's file, once it is kept. The worker outlives its battle until then. */
  save(): Promise<Uint8Array> {
    const { setup, client, view } = this.session;
    if (this.saved?.tick === view.tick) return this.saved.file;
    this.dueTick = view.tick + ticks(REPLAY_SHELF.saveEveryS);
    const headline = view.winners ? outcomeOf(setup.roster, view).headline : this.isComplete ? 'Completed' : null;
    const file = client.outlive(this.prepared.then(() => client.saveReplay(headline))).then((written) => {
      replayFault.value = written.fault;
      return written.file;
    });
    file.catch((error) => console.warn('The replay could not be made.', error));
    this.saved = { tick: view.tick, file };
    return file;
  }
}
