import type { Proof } from '../../match/proof.ts';
import type { MenuEntry } from '../../ui/menu/menuButton.tsx';
import type { Feature, Flow } from '../flow/flow.ts';
import type { Venue } from '../flow/venue.ts';
import type { ReplayRoom } from './replayRoom.tsx';
import type { Viewer } from './viewer.ts';

/** A browser may have added to the name, as in `battle.obreplay (1)` or `battle.obreplay.bin`. */
const REPLAY_NAME = /\.obreplay\b/i;

/** The ways into replays, which keeps their code out of the title's first load. */
export class Replays implements Feature {
  private room: ReplayRoom | null = null;

  constructor(
    private readonly flow: Flow,
    private readonly venue: Venue,
    private readonly onOpening: () => void,
  ) {}

  get viewer(): Viewer | null {
    return this.room?.viewer ?? null;
  }

  titleEntries(): readonly MenuEntry[] {
    const onPress = (): void => this.enter((room) => room.showList());
    return [{ label: 'Replays', note: 'Watch, share, take over', icon: 'replay', onPress }];
  }

  takesFile(file: File): boolean {
    if (!REPLAY_NAME.test(file.name)) return false;
    this.enter((room) => room.openFile(file));
    return true;
  }

  /** For the screen after a battle, which is shown again when the replay is left. */
  watchEntry(): MenuEntry[] {
    const { host, screen } = this.flow;
    const file = host.battle?.replay?.save();
    const onPress = (): void => {
      const before = screen.peek();
      const back = (): void => {
        screen.value = before;
      };
      this.enter(async (room) => room.watch('This replay', (await file) as Uint8Array, back));
    };
    return file ? [{ label: 'Watch replay', icon: 'replay', onPress }] : [];
  }

  async prove(file: Uint8Array): Promise<Proof> {
    return (await this.load()).prove(file);
  }

  private async load(): Promise<ReplayRoom> {
    const { ReplayRoom } = await import('./replayRoom.tsx');
    this.room ??= new ReplayRoom(this.flow, this.venue, this.onOpening);
    return this.room;
  }

  private enter(use: (room: ReplayRoom) => Promise<void>): void {
    this.flow.host.loading = this.load()
      .then(use)
      .catch((error) => this.flow.fail(error));
  }
}
