import type { JSX } from 'preact';
import { MODES } from '../../content/modes.ts';
import { InputError } from '../../core/inputError.ts';
import { checkReplaySize, decodeReplay, REPLAY_EXTENSION } from '../../formats/replayFile.ts';
import { RULES_FINGERPRINT } from '../../match/fingerprint.ts';
import type { Proof } from '../../match/proof.ts';
import { download } from '../../platform/download.ts';
import { bytesOf } from '../../platform/fileBytes.ts';
import { listReplays, readReplay, removeReplay } from '../../platform/replayStore.ts';
import { fileNameOf } from '../../ui/library/mapNames.ts';
import { mapPicture } from '../../ui/mapPicture.ts';
import { ReplayList } from '../../ui/replay/replayList.tsx';
import { ReplayScreen } from '../../ui/replay/replayScreen.tsx';
import type { ScreenName } from '../../ui/screen.ts';
import { LoadingScreen, type LoadingStage } from '../../ui/screens/loadingScreen.tsx';
import type { Flow } from '../flow/flow.ts';
import type { Venue } from '../flow/venue.ts';
import { groundOf, type OpenReplay, openViewer } from './openViewer.ts';
import { ProjectorClient } from './projectorClient.ts';
import { playOn } from './takeOver.tsx';
import type { Viewer } from './viewer.ts';

const NO_STORAGE = 'This browser keeps no replays: its storage is denied. A replay file can still be opened.';

function read(name: string, file: Uint8Array): OpenReplay {
  return { ...decodeReplay(name, file, RULES_FINGERPRINT), name, file };
}

function exportReplay(file: Uint8Array, modeName: string, mapName: string): void {
  download(fileNameOf(`${modeName} on ${mapName}`, REPLAY_EXTENSION), new Blob([file.slice()]));
}

/** The list of replays, and the one that is being watched. */
export class ReplayRoom {
  viewer: Viewer | null = null;
  /** Aborted when any other screen takes the page. */
  private showing = new AbortController();
  private ownView: JSX.Element | null = null;

  constructor(
    private readonly flow: Flow,
    private readonly venue: Venue,
    private readonly onOpening: () => void,
  ) {
    flow.screen.subscribe(({ view }) => view === this.ownView || this.close());
  }

  async showList(notice: string | null = null): Promise<void> {
    const { flow } = this;
    await flow.host.replaySaved;
    const replays = await listReplays().catch(() => null);
    const withFile = (id: string, use: (file: Uint8Array) => unknown): void => {
      const using = readReplay(id).then((file) => (file ? use(file) : this.showList('That replay has gone.')));
      this.track(using);
    };
    const onFile = (file: File): void => this.track(this.openFile(file));
    const view = (
      <ReplayList
        replays={replays ?? []}
        rules={RULES_FINGERPRINT}
        notice={notice ?? (replays ? null : NO_STORAGE)}
        onWatch={(id) => withFile(id, (file) => this.watch('This replay', file))}
        onExport={(id, { modeName, mapName }) => withFile(id, (file) => exportReplay(file, modeName, mapName))}
        onRemove={(id) => this.track(removeReplay(id).then(() => this.showList()))}
        onFile={onFile}
        onBack={() => flow.showTitle()}
      />
    );
    flow.host.leave();
    flow.screen.value = { name: 'replays', view, isOverTitleBattle: true, onFile };
  }

  async openFile(file: File): Promise<void> {
    try {
      await this.watch(file.name, await bytesOf(file, checkReplaySize));
    } catch (error) {
      await this.report(error);
    }
  }

  async watch(name: string, file: Uint8Array, back = () => this.track(this.showList())): Promise<void> {
    try {
      await this.watchRound(read(name, file), 0, back);
    } catch (error) {
      await this.report(error);
    }
  }

  /** As `overburden replay` does, with the page's own workers. */
  async prove(file: Uint8Array): Promise<Proof> {
    const replay = read('The replay', file);
    const done = new AbortController();
    const quiet = { progress: () => {}, error: () => {}, left: done.signal };
    const ground = await groundOf(replay, await this.venue.loader.get(), quiet);
    return new ProjectorClient(done.signal).prove(replay.name, replay, ground).finally(() => done.abort());
  }

  private async watchRound(replay: OpenReplay, round: number, back: () => void): Promise<void> {
    const { flow } = this;
    const { ground, mapName, battles } = replay;
    const battle = battles[round];
    this.close();
    flow.host.leave();
    const { signal: left } = this.showing;
    const error = (cause: unknown): Promise<void> | undefined => (left.aborted ? undefined : this.report(cause));
    const picture = ground instanceof Uint8Array ? undefined : mapPicture(ground.id);
    const about = { mapName, mode: battle.mode, picture, onCancel: back };
    const progress = (stage: LoadingStage, share: number): void => {
      if (!left.aborted && !this.viewer) this.show('loading', <LoadingScreen {...about} stage={stage} share={share} />);
    };
    const takeOver = (tick: number, tank: number): void => {
      this.viewer?.stop();
      this.viewer = null;
      progress('terrain', 0);
      flow.host.desk.captureMouse();
      const playing = opened.then(async ({ client, opening }) => {
        const taken = await client.ask((projector) => projector.takeOver(tick, tank));
        playOn(flow, { replay, battle, map: opening.map, tank, ...taken }, back);
        return flow.host.loading;
      });
      flow.host.loading = playing.catch(error);
    };
    progress('terrain', 0);
    this.onOpening();
    const opened = openViewer(this.venue, replay, battle, { progress, error, left, takeOver, leave: back });
    const { viewer } = (await opened.catch(error)) ?? {};
    if (!viewer || left.aborted) return;
    this.viewer = viewer;
    const view = (
      <ReplayScreen
        desk={viewer}
        battle={battle}
        mapName={mapName}
        hasOtherRules={replay.rules !== RULES_FINGERPRINT}
        rounds={{ at: round, count: battles.length, onChange: (to) => this.track(this.watchRound(replay, to, back)) }}
        onExport={() => exportReplay(replay.file, MODES[battle.mode].name, mapName)}
      />
    );
    this.show('replay', view);
  }

  private show(name: ScreenName, view: JSX.Element): void {
    this.ownView = view;
    this.flow.screen.value = { name, view, onFile: name === 'replay' ? (file) => this.flow.openFile(file) : undefined };
  }

  private close(): void {
    this.showing.abort();
    this.showing = new AbortController();
    this.viewer = null;
  }

  private async report(error: unknown): Promise<void> {
    if (error instanceof InputError) await this.showList(error.message);
    else this.flow.fail(error);
  }

  /** So that a script that steps the clock waits for it. */
  private track(work: Promise<unknown>): void {
    this.flow.host.loading = work.then(
      () => {},
      (error) => this.flow.fail(error),
    );
  }
}
