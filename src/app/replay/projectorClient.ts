import { type Remote, wrap } from 'comlink';
import type { MatchWorkerApi } from '../../../workers/match.ts';
import type { Projector, replayApi } from '../../../workers/replays.ts';
import { WORKER_PATIENCE_S } from '../../content/power.ts';
import { InputError } from '../../core/inputError.ts';
import type { Proof } from '../../match/proof.ts';
import type { Opening } from '../../match/replayer.ts';
import type { Recording, Replay } from '../../protocol/recording.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { MatchClient } from '../matchClient.ts';
import { unlessAborted } from '../unlessAborted.ts';

/** The page's end of a worker that plays a recording. */
export class ProjectorClient {
  private readonly watched = MatchClient.takeWorker();
  private projector: Remote<Projector> | null = null;
  /** Calls that are unanswered when the worker is stopped, or fails, reject. */
  private readonly stopped: AbortSignal;

  constructor(until: AbortSignal) {
    this.stopped = AbortSignal.any([until, this.watched.failed]);
    until.addEventListener('abort', () => this.watched.terminate());
  }

  /** False if not even the start is as it was recorded. */
  async open(recording: Recording, opening: Opening): Promise<boolean> {
    const api = await this.api();
    this.projector = (await this.answer(api.screen(recording, opening))) as Remote<Projector> | null;
    return this.projector !== null;
  }

  ask<Result>(call: (projector: Remote<Projector>) => Promise<Result>): Promise<Result> {
    return this.answer(call(this.projector as Remote<Projector>));
  }

  /** It takes as long as it takes. */
  async prove(name: string, replay: Replay, ground: BattleMap): Promise<Proof> {
    const api = await this.api();
    return this.answer(api.proveReplay(name, replay, ground), null).catch((error) => {
      throw error.name === 'InputError' ? new InputError(error.message) : error;
    });
  }

  private async api(): Promise<Pick<Remote<typeof replayApi>, keyof typeof replayApi>> {
    const api = await this.answer(wrap<MatchWorkerApi>(this.watched.worker).replays(), WORKER_PATIENCE_S.starting);
    return { screen: api.screen, proveReplay: api.proveReplay };
  }

  private answer<Result>(call: Promise<Result>, patienceS: number | null = WORKER_PATIENCE_S.terrain): Promise<Result> {
    this.watched.expect(patienceS);
    return unlessAborted(call, this.stopped).finally(() => this.watched.expect(null));
  }
}
